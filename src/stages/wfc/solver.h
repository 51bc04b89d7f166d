// Wave function collapse on one small rectangle whose border is already decided.
#pragma once

#include <functional>

#include "core/grid.h"
#include "params/json.h"
#include "random/stream.h"
#include "stages/wfc/model.h"

namespace seedmap::wfc {

/// Marks a cell for the solver to decide.
constexpr ShapeId open_cell = 0xFFFF;
/// Marks a cell that anything may touch: one past a map's edge, or one that a stamp covers.
constexpr ShapeId wild_cell = 0xFFFE;

/// How unwelcome a shape is in a cell. The solver draws among the least unwelcome that fit.
using Preference = std::function<int(Cell, int shape)>;

/// The only shapes that the cells of an area may take.
struct Limit {
  Rect area;
  BitRow allowed;
  /// The key of the parameter file that asks for this.
  JsonPath rule{};
};

using Limits = std::vector<Limit>;

/// Fills the open cells of a puzzle, none of which lies on its border. If it finds no solution
/// within its budget, it returns false and leaves the puzzle as it was.
using Solver = std::function<bool(Cells& puzzle, Stream&, const Limits&, const Preference&)>;

/// A model with its solver, which refers to it.
struct Rules {
  explicit Rules(const Adjacency& adjacency);
  Rules(const Rules&) = delete;

  Model model;
  Solver solve;
};

}  // namespace seedmap::wfc
