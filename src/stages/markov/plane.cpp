#include "stages/markov/plane.h"

#include "stages/lattice_noise.h"

namespace seedmap {
namespace {

/// A state for each region of one level, addressed by region coordinates.
using Regions = Grid<int>;

/// The largest regions have no parent. Each walks far enough from the start to forget it.
int unrelated_state(const PlaneChain& plane, Stream& stream) {
  int state = plane.start;
  for (auto steps = stream.between(32, 63); steps > 0; --steps) {
    state = plane.chain.step(state, stream.next());
  }
  return state;
}

Regions region_states(const PlaneChain& plane, Seed seed, int level, Rect regions) {
  const bool has_parents = level < plane.levels;
  const Regions parents = has_parents ? region_states(plane, seed, level + 1,
                                                      BlockGrid{2}.blocks_over(regions.padded(1)))
                                      : Regions();
  const Seed level_seed = label(seed, fmt::format("regions:{}", level));
  Regions states(regions);
  for_each_in(regions, [&](int x, int y) {
    Stream stream(block_seed(level_seed, {x, y}));
    if (!has_parents) {
      states(x, y) = unrelated_state(plane, stream);
      return;
    }
    // An even region lies on its parent. An odd one lies between two and takes either.
    const int parent_x = floor_div(x + static_cast<int>(stream.below(2)), 2);
    const int parent_y = floor_div(y + static_cast<int>(stream.below(2)), 2);
    states(x, y) = plane.chain.step(parents(parent_x, parent_y), stream.next());
  });
  if (regions.contains({0, 0})) states(0, 0) = plane.start;
  return states;
}

/// Positions are measured in 4096ths of a region's side.
constexpr int bits = 12;

/// A region's centre, moved off its lattice point by up to 0.3 of a side. That is little enough
/// for the nearest centre to be one of the four around a cell.
struct Centre {
  int x;
  int y;
  int state;
};

Grid<Centre> region_centres(const PlaneChain& plane, Seed seed, Rect regions) {
  const Regions states = region_states(plane, seed, 0, regions);
  const Seed centre_seed = label(seed, "centres");
  constexpr int most = 3 * (1 << bits) / 10;
  Grid<Centre> centres(regions);
  for_each_in(regions, [&](int x, int y) {
    Stream stream(cell_value(centre_seed, x, y));
    const auto shift = [&] {
      return x == 0 && y == 0 ? 0 : static_cast<int>(stream.between(-most, most));
    };
    centres(x, y) = {shift(), shift(), states(x, y)};
  });
  return centres;
}

int nearest_state(const Centre* upper, const Centre* lower, int past_x, int past_y) {
  if (upper[0].state == upper[1].state && upper[0].state == lower[0].state &&
      upper[0].state == lower[1].state) {
    return upper[0].state;
  }
  // The state rides in the low bits of the distance, so that a minimum picks it without branches.
  const auto ranked = [&](const Centre& centre, int column, int row) {
    const std::int64_t dx = centre.x + (column << bits) - past_x;
    const std::int64_t dy = centre.y + (row << bits) - past_y;
    return (dx * dx + dy * dy) * max_classes + centre.state;
  };
  const std::int64_t nearest = std::min(std::min(ranked(upper[0], 0, 0), ranked(upper[1], 1, 0)),
                                        std::min(ranked(lower[0], 0, 1), ranked(lower[1], 1, 1)));
  return static_cast<int>(nearest & (max_classes - 1));
}

}  // namespace

void PlaneChain::operator()(const Job& job) const {
  const BlockGrid lattice{step};
  const Rect regions = lattice.blocks_over(job.area).padded(2);
  const Grid<Centre> centres = region_centres(*this, job.seed, regions);
  const Warp warp({.period = 2 * step, .octaves = 4, .gain = 36000}, 1 << bits, job.seed, job.area);

  const Rect first = lattice.cells_of({regions.x, regions.y});
  const auto position = [&](int cells) {
    return static_cast<int>((std::int64_t{cells} << bits) / step);
  };
  std::vector<int> columns;
  for (int x = job.area.x; x < job.area.right(); ++x) columns.push_back(position(x - first.x));

  for (int y = job.area.y; y < job.area.bottom(); ++y) {
    const int row = position(y - first.y);
    for (int x = job.area.x; x < job.area.right(); ++x) {
      const int across = columns[x - job.area.x] + warp.shift_x(x, y);
      const int down = row + warp.shift_y(x, y);
      const Centre* upper = &centres(regions.x + (across >> bits), regions.y + (down >> bits));
      constexpr int fraction = (1 << bits) - 1;
      job.out(x, y) = static_cast<std::uint16_t>(
          1 + nearest_state(upper, upper + regions.width, across & fraction, down & fraction));
    }
  }
}

}  // namespace seedmap
