// A dungeon's settings, checked and ready to make floors from.
#pragma once

#include "stages/plans/template_reader.h"

namespace seedmap::dungeon {

using namespace plans;

constexpr bool is_upright(Side side) { return side == Left || side == Right; }

/// A place in a room's wall where a corridor may come in.
struct Doorway {
  /// Its topmost or leftmost.
  Cell cell;
  /// The way out.
  Side side;

  Rect cells(int width) const {
    return {cell.x, cell.y, is_upright(side) ? 1 : width, is_upright(side) ? width : 1};
  }
  /// Its place along the wall.
  int along() const { return is_upright(side) ? cell.y : cell.x; }
};

/// A template in one orientation, with walls all round, from 0,0.
struct Pattern : Template {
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
  /// Whether it occurs only where the graph names it.
  bool is_reserved = false;

  Weight side_room_weight() const { return is_reserved ? 0 : weight; }
};

/// One room of a graph. Its numbers index the design's types and locks, and earlier nodes.
struct Node {
  /// It is one of these. Without any, it is one of all that have a weight.
  std::vector<int> types{};
  /// It is reached from one of these.
  std::vector<int> parents{};
  std::optional<int> loop{};
  std::optional<int> lock{};
  std::optional<int> key{};
  bool is_secret = false;
  std::string label{};
};

/// What a floor must be like, if it is grown room by room and not packed into plots.
struct Direction {
  /// Without one, each floor has a way of its own, with locks and loops by chance.
  std::vector<Node> graph{};
  /// The special and the secret rooms.
  std::vector<Node> dead_ends{};
  /// A floor with fewer is thrown away.
  int needed_rooms = 0;
  bool aligns_stairs = false;
  /// How often a floor is tried, and a seed that is known to give one at once.
  int attempts = 0;
  Seed spare = 0;
};

struct Design {
  Size size;
  Fittings fittings;
  Object secret_door{};
  int least_rooms = 0;
  int most_rooms = 0;
  std::vector<RoomType> types{};
  /// Any area of this size takes some room.
  Size smallest{};
  /// Of doors and corridors.
  int width = 1;
  Probability loops = 0;
  Probability doors = 0;
  /// Halls of a packed floor that only get another name.
  Names renamed{};
  std::optional<Direction> direction{};
};

}  // namespace seedmap::dungeon
