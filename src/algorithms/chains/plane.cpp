#include "algorithms/chains/plane.h"

#include <fmt/format.h>

#include "algorithms/noise/regions.h"

namespace seedmap {
namespace {

constexpr int longest_first_walk = 63;

/// The largest regions have no parent. Each walks far enough from the start to forget it.
int unrelated_state(const PlaneChain& plane, Stream& stream) {
  int state = plane.start;
  for (auto steps = stream.between(32, longest_first_walk); steps > 0; --steps) {
    state = plane.chain.step(state, stream.next());
  }
  return state;
}

int inherited_state(const Chain& chain, const Regions::Values& parents, Block region,
                    Stream& stream) {
  // An even region lies on its parent. An odd one lies between two and takes either.
  const int parent_x = floor_div(region.x + static_cast<int>(stream.below(2)), 2);
  const int parent_y = floor_div(region.y + static_cast<int>(stream.below(2)), 2);
  return chain.step(parents(parent_x, parent_y), stream.next());
}

Regions::Values region_states(const PlaneChain& plane, Seed seed, int level, Rect regions) {
  const bool has_parents = level < plane.levels;
  const Regions::Values parents =
      has_parents
          ? region_states(plane, seed, level + 1, BlockGrid{2}.blocks_over(regions.padded(1)))
          : Regions::Values();
  const Seed level_seed = label(seed, fmt::format("regions:{}", level));
  Regions::Values states(regions);
  for_each_in(regions, [&](int x, int y) {
    Stream stream(block_seed(level_seed, {x, y}));
    states(x, y) = static_cast<std::uint8_t>(
        has_parents ? inherited_state(plane.chain, parents, {x, y}, stream)
                    : unrelated_state(plane, stream));
  });
  if (regions.contains({0, 0})) states(0, 0) = static_cast<std::uint8_t>(plane.start);
  return states;
}

}  // namespace

int PlaneChain::most_steps() const { return longest_first_walk + levels; }

void PlaneChain::fill(Seed seed, Rect area, Cells& out) const {
  const Regions regions(seed, step, area);
  regions.paint(region_states(*this, seed, 0, regions.rect()), out);
}

}  // namespace seedmap
