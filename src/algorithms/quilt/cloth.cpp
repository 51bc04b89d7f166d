#include "algorithms/quilt/cloth.h"

#include "algorithms/quilt/landmarks.h"
#include "algorithms/quilt/weaver.h"
#include "core/parallel.h"

namespace seedmap::quilt {

namespace {

/// Large enough for the seas and towns of a drawing to lie anywhere in it, so that no grid shows.
constexpr int block_side = 192;
constexpr int most_blocks = 4;
constexpr std::int64_t least_work_per_block = 8'000'000;

}  // namespace

int cloth_block(Block place, int blocks, Seed seed) {
  // The even blocks and the odd ones take turns, as the squares of a chessboard do.
  const int first = blocks > 1 ? (place.x + place.y) & 1 : 0;
  const auto choices = static_cast<std::uint64_t>(blocks + 1 - first) / 2;
  return first + 2 * static_cast<int>(cell_value(seed, place.x, place.y) * choices >> 32);
}

int unlike_percent(const Fabric& fabric, const Cells& cloth) {
  const int width = cloth.rect().width;
  const int side = cloth.rect().height;
  int unlike = 0;
  for (int left = 0; left < width; left += side) {
    for_each_on_rim({left, 0, side, side}, [&](Cell cell, Side facing) {
      const Cell next = neighbour_of(cell, facing);
      unlike +=
          fabric.edge(cloth(cell.x, cell.y), facing) !=
          fabric.edge(cloth(floor_mod(next.x, side), floor_mod(next.y, side)), opposite(facing));
    });
  }
  return 100 * unlike / (4 * width);
}

Cells weave_cloth(const Fabric& fabric, std::int64_t work, Seed seed, int threads) {
  const auto blocks =
      static_cast<int>(std::clamp<std::int64_t>(work / least_work_per_block, 1, most_blocks));
  const Loom loom(fabric);
  Stream first_stream(seed);
  const Cells first =
      with_plain_rim(weave_wrapped(block_side, {loom, first_stream, work / blocks}), loom.free);
  Cells cloth({0, 0, blocks * block_side, block_side});
  const auto lay = [&](const Cells& block, int index) {
    for_each_in(block.rect(), [&](int x, int y) {
      cloth(index * block_side + x, y) = loom.tied.untied[block(x, y)];
    });
  };
  lay(first, 0);
  parallel_for(blocks - 1, threads, [&](std::size_t other) {
    const int index = static_cast<int>(other) + 1;
    Stream stream(cell_value(seed, index, 0));
    lay(weave_within(first, {loom, stream, work / blocks}), index);
  });
  return cloth;
}

}  // namespace seedmap::quilt
