// Drawn maps, cell by cell. A stack is all that one cell holds, in every layer.
#pragma once

#include "stages/named_layers.h"
#include "stages/object.h"

namespace seedmap {

constexpr int max_stacked_side = 1024;
constexpr int max_stack_height = 64;
constexpr std::int64_t max_stacked_cells = 1 << 20;

struct DrawnMap {
  const Drawing* layers;
  const std::vector<DrawnObject>* objects;
};

struct StackedObject {
  int layer;
  /// At 0,0.
  Object object;
  /// An area, such as a nameless box of collision, is in the stack of each cell that it covers, and
  /// may be cut anywhere. Any other object is in that of its anchor.
  bool is_area;
  /// Whether it is a rectangle, and not a point or a tile.
  bool is_box;
};

struct Stack {
  /// By layer.
  std::vector<TileId> tiles;
  std::vector<int> objects{};
  auto operator<=>(const Stack&) const = default;
};

constexpr int no_stack = -1;

struct Stacks {
  /// Those of all the maps, matched by name, bottom first.
  std::vector<NamedLayer> layers;
  /// By layer: whether it is part of the picture, and not a note for the game such as its
  /// collision.
  std::vector<bool> is_scenery;
  CellLayout cell;
  std::vector<StackedObject> objects;
  std::vector<Stack> stacks;
  /// The stacks of each map, from 0,0. A cell may be `no_stack`, as if it lay past the border.
  std::vector<Grid<int>> sheets;
};

/// An object of some stacks, in its place.
struct PlacedObject {
  const StackedObject* sort;
  Rect cells;
};

/// The objects of one layer. Areas are joined to rectangles.
std::vector<PlacedObject> objects_in(const Stacks& stacks, int layer, const Grid<int>& sheet);

/// Whether the object says nothing but where something holds.
bool is_area(const DrawnObject& object);

/// Refuses maps that are past the limits, or whose cells differ in size.
Stacks stacks_of(const std::vector<DrawnMap>& maps);

}  // namespace seedmap
