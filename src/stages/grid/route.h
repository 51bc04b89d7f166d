// Which slots of a grid have a room, and on which sides each opens to its neighbours.
#pragma once

#include <vector>

#include "algorithms/paths/maze.h"

namespace seedmap::grid {

/// Where a room lies, with respect to the way from the entrance to the exit.
enum class Place { Way, Aside, Entrance, Exit };
constexpr int place_count = 4;

/// One without links is solid.
struct Slot {
  Links links = 0;
  Place place = Place::Aside;
  /// In rooms, from the entrance. Only a grid with an edge has it.
  int distance = 0;
};

struct Route {
  bool is_side_view;
  bool is_endless;
  /// An endless grid uses only its columns, and only in a side view.
  Size count;
  Probability branches;
  Probability loops;

  /// For an area in slots. If the grid has an edge, that must hold the whole of it.
  Grid<Slot> slots(Rect area, Seed seed) const;

  /// All the links that a room at this place may have together.
  std::vector<Links> demands(Place place) const;
};

}  // namespace seedmap::grid
