// Wave function collapse on one small rectangle whose border is already decided.
#pragma once

#include <functional>

#include "algorithms/wfc/model/model.h"
#include "codecs/json.h"
#include "core/grid.h"
#include "random/stream.h"

namespace seedmap::wfc {

/// Marks a cell for the solver to decide.
constexpr ShapeId open_cell = 0xFFFF;
/// Marks a cell that anything may touch: one past a map's edge, or one that a stamp covers.
constexpr ShapeId wild_cell = 0xFFFE;

/// By Side: from a cell to its neighbour, where a puzzle's cells are numbered in row order.
constexpr std::array<int, 4> side_offsets(int width) { return {-width, 1, width, -1}; }

/// How unwelcome a shape is in a cell. The solver draws among the least unwelcome that fit.
using Preference = std::function<int(Cell, int shape)>;

/// The only shapes that the cells of an area may take.
struct Limit {
  Rect area;
  BitRow allowed;
  /// Who asks for this, to be named if it cannot be met.
  JsonPath rule{};
};

using Limits = std::vector<Limit>;

/// A cell narrows its neighbours once it has no more shapes left than the solver's foresight.
/// Larger sets seldom rule out anything that matters, and cost most of the work.
constexpr int full_foresight = max_shapes;
/// Only decided cells narrow others. Such a solver knows neither limits nor preferences.
constexpr int no_foresight = 0;
/// Enough for most rules that need any.
constexpr int short_foresight = 3;

/// Peeling looks up what fits beside every set that it meets, which is dear if the sets are long.
constexpr int most_peeled_shapes = 128;

/// How `Rules::solve_locally` goes about a puzzle.
struct Tactics {
  int foresight = full_foresight;
  /// Whether to decide the outer cells a line at a time, and search only for the rest. It takes
  /// some foresight, and at most `most_peeled_shapes`.
  bool peels = false;
};

struct Attempt {
  bool is_solved;
  /// Counts the solver's steps, so it is the same on every machine. It is 0 without foresight.
  std::int64_t effort = 0;
};

/// A model with its solver, which refers to it.
class Rules {
 public:
  explicit Rules(const Adjacency& adjacency);
  Rules(const Rules&) = delete;

  /// Fills the open cells of a puzzle, none of which lies on its border. If it finds no solution
  /// within its budget, which is small without full foresight, it returns false and leaves the
  /// puzzle as it was.
  bool solve(Cells& puzzle, Stream& stream, const Limits& limits, const Preference& preference,
             int foresight = full_foresight) const {
    return solver_(puzzle, stream, limits, preference, foresight);
  }

  /// The same by another way, which has no limits or preferences and is quicker on hard rules.
  Attempt solve_locally(Cells& puzzle, Stream& stream, Tactics tactics) const {
    if (tactics.foresight == no_foresight)
      return {solve(puzzle, stream, {}, nullptr, no_foresight)};
    return local_solver_(puzzle, stream, tactics);
  }

  Model model;

 private:
  std::function<bool(Cells&, Stream&, const Limits&, const Preference&, int foresight)> solver_;
  std::function<Attempt(Cells&, Stream&, Tactics)> local_solver_;
};

}  // namespace seedmap::wfc
