// Wave function collapse on one small rectangle whose border is already decided.
#pragma once

#include <functional>

#include "core/grid.h"
#include "random/stream.h"
#include "stages/wfc/model.h"

namespace seedmap::wfc {

/// Marks a cell for the solver to decide.
constexpr ShapeId open_cell = 0xFFFF;

/// How unwelcome a shape is in a cell. The solver draws among the least unwelcome that fit.
using Preference = std::function<int(Cell, int shape)>;

/// Fills the open cells of a puzzle, none of which lies on its border. If it finds no solution
/// within its budget, it returns false and leaves the puzzle as it was.
using Solver = std::function<bool(Cells& puzzle, Stream& stream, const Preference& preference)>;

/// The model must outlive the solver.
Solver make_solver(const Model& model);

}  // namespace seedmap::wfc
