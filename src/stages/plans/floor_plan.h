// What all kinds that make a floor have in common: its classes, stairs, locks and passes.
#pragma once

#include "core/sides.h"
#include "stages/object_tiles.h"
#include "stages/plans/room.h"

namespace seedmap::plans {

constexpr int max_side = 1024;
/// With the stairs, that many keys fit into the smallest hall.
constexpr int max_locks = 7;

/// The values of a plan's first classes. A kind may add more.
enum Plan : std::uint16_t { Outside, Wall, Floor, Corridor, Door };

inline Names first_classes() { return {"wall", "floor", "corridor", "door"}; }
inline bool is_walkable(std::uint16_t value) { return value > Wall; }
Grid<bool> walkable_cells(const Cells& plan);

/// Refuses an empty name, and one that is there twice.
Names distinct_names(const Value& list);

/// A floor in the making.
struct FloorPlan {
  Cells cells;
  Objects objects{};
  Interior interior{};
  /// Where an entrance, an exit or a key should stand, if its room gets one.
  Objects marks{};
  /// A line for each thing that the file asks for and that this floor lacks.
  Names shortfalls{};

  void put(const Object& object, Cell cell) { objects.emplace_back(object).cell = cell; }
  /// Whether some object has its anchor there, for each cell.
  Grid<bool> cells_with_objects() const;
  /// Those, and the cells with a template's furniture.
  Grid<bool> furnished_cells() const;
  /// Adds a room and its object. `free_cells` are shuffled.
  void add_room(Room room, const std::vector<Cell>& free_cells, int slot_count);
};

/// Objects that need only a cell.
struct Lock {
  /// In a wall that runs across, and in one that runs down.
  std::array<Object, 2> doors;
  Object key{};
};

/// The objects that any floor may have, and how its free cells are shared.
struct Fittings {
  Fittings(const Value& settings, const Names& lock_names, ObjectTiles& tiles);

  /// With a room of each kind.
  Objects sorts(const Names& kinds) const;
  /// What a player must see to finish the floor.
  Objects essentials() const;
  int slot_count() const { return static_cast<int>(slots.size()); }

  Object entrance;
  Object exit;
  Lock unlocked;
  std::vector<Lock> locks;
  Names slots;
};

Field size_field(int least_side);
Field slots_field();
Field locks_field();
Field stairs_field();

/// The stage's "size", or else the file's.
Size floor_size(const Value& settings, const StageBuilder& builder);

struct Stairs {
  Cell entrance;
  Cell exit;
};

/// The cell of the stairs below floor `floor`. Those of one floor lie at its opposite ends, and
/// the draws say where.
Cell stairwell(Size size, int floor, Draw along, Draw across);

/// They depend on no stage, so they line up between floors that different stages make.
Stairs aligned_stairs(Size size, const Survey& survey);

struct FloorMaking {
  Size size;
  std::function<FloorPlan(const Survey&)> make;
  bool may_fall_short = true;
  std::vector<PassId> lookups{};
};

/// Completes `plan` with the passes that make the floor, and adds the layer "objects".
Layer add_floor(const FloorMaking& making, Layer plan, const Value& settings,
                StageBuilder& builder);

/// Gives the stage the layer "objects", with those of `plan`.
void offer_objects(const Layer& plan, StageBuilder& builder);

}  // namespace seedmap::plans
