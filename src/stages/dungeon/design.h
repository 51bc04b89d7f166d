// A dungeon's settings, checked and ready to make floors from.
#pragma once

#include "stages/stage.h"

namespace seedmap::dungeon {

/// The values of the plan's first classes. The legend may add more.
enum Plan : std::uint16_t { Outside, Wall, Floor, Corridor, Door };

inline bool is_walkable(std::uint16_t value) { return value > Wall; }

/// A place in a template's wall where a corridor may come in.
struct Doorway {
  Cell cell;
  /// The way out.
  Side side;
};

/// A template in one orientation, with walls all round, from 0,0.
struct Pattern {
  Cells cells;
  Objects objects{};
  std::vector<Doorway> doorways{};
  /// The room that a corridor needs around it, if some side has no doorway.
  int margin = 0;
  /// Whether every side has a doorway and all lie on the rim, so that no corridors can meet.
  bool plain = true;

  Size footprint() const { return cells.rect().padded(margin).size(); }
};

struct RoomType {
  enum class Form { Hall, Cavern, Drawn };

  std::string kind;
  Form form;
  Weight weight;
  /// With the walls; for a template, those of its first pattern with its margin.
  Size least{};
  Size most{};
  std::vector<std::shared_ptr<const Pattern>> patterns{};
};

/// Objects that need only a cell.
struct Lock {
  /// In a wall that runs across, and in one that runs down.
  std::array<Object, 2> doors;
  Object key{};
};

struct Design {
  Size size;
  int least_rooms = 0;
  int most_rooms = 0;
  std::vector<RoomType> types{};
  /// Any area of this size takes some room.
  Size smallest{};
  Probability loops = 0;
  Probability doors = 0;
  Object entrance{};
  Object exit{};
  Lock unlocked{};
  std::vector<Lock> locks{};
  Names special{};
  int slot_count = 0;
};

}  // namespace seedmap::dungeon
