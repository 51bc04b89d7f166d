#include "world/census.h"

#include "world/world_surveyor.h"

namespace seedmap {

Census take_census(const StageGraph& graph, PassId pass, Size window, WorldKey key, int side) {
  constexpr int wide_side = 128;
  // A prime, so that it keeps step with no period.
  constexpr int wide_step = 100'003;
  // Of a larger window it takes the corner, since every cell may have to be made.
  constexpr int most_cells = 4096;
  const bool is_worldwide = graph.nodes[pass].is_even;
  const Size taken{std::min(window.width, most_cells), std::min(window.height, most_cells)};
  const Lattice lattice{is_worldwide ? wide_step
                                     : std::max(1, std::max(taken.width, taken.height) / side)};
  const Rect nodes =
      is_worldwide ? square_around({}, wide_side / 2)
                   : Rect{0, 0, lattice.steps_over(taken.width), lattice.steps_over(taken.height)};
  const Cells cells = WorldSurveyor(graph, key).sample(pass, nodes, lattice.step);
  Census census{{cells.values().begin(), cells.values().end()}, is_worldwide};
  std::ranges::sort(census.values);
  return census;
}

}  // namespace seedmap
