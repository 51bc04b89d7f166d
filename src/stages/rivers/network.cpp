#include "stages/rivers/network.h"

namespace seedmap::rivers {
namespace {

/// In nodes. Smaller squares waste more on their margins, and larger ones slow the first chunk.
constexpr BlockGrid squares{48};

Rect nodes_of(Subject square) { return squares.cells_of({square[0], square[1]}); }

drainage::Land seeded(drainage::Land land, const Survey& survey) {
  land.seed = label(survey.seed, "diagonals");
  return land;
}

}  // namespace

Network::Network(PassId height, Lattice lattice, drainage::Land land, int reach,
                 StageBuilder& builder) {
  const auto find_heights = [=](const Survey& survey, Subject square) {
    return survey.sample(height, nodes_of(square), lattice.step);
  };
  const auto heights = add_finder({height}, find_heights, builder);

  const auto find_levels = [=](const Survey& survey, Subject square) {
    const Rect area = nodes_of(square);
    return drainage::water_levels(
        seeded(land, survey),
        gathered(heights, squares, area.padded(drainage::level_reach), survey), area);
  };
  const auto levels = add_finder({heights.pass}, find_levels, builder);

  const auto find_nodes = [=](const Survey& survey, Subject square) {
    const Rect area = nodes_of(square);
    const auto ground = heights(survey, square);
    Grid<Node> nodes(area);
    const Cells water = gathered(levels, squares, area.padded(reach + 1), survey);
    const Grid<drainage::Flow> flows = drainage::flows(seeded(land, survey), water, area, reach);
    for_each_in(area, [&](int x, int y) {
      nodes(x, y) = {(*ground)(x, y), static_cast<std::uint16_t>(water(x, y) - (*ground)(x, y)),
                     flows(x, y)};
    });
    return nodes;
  };
  // Each square is drained, and needs the heights of the two squares on every side.
  const auto work = [lattice](Rect window, Tick /*tick*/) {
    const Rect drained = squares.blocks_over(lattice.nodes_over(window));
    return Work{170'000 * drained.area() + 15'000 * drained.padded(2).area()};
  };
  nodes_ = add_finder({heights.pass, levels.pass}, find_nodes, builder, false, work);
}

Grid<Node> Network::nodes(Rect area, const Survey& survey) const {
  return gathered(nodes_, squares, area, survey);
}

}  // namespace seedmap::rivers
