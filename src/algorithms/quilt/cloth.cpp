#include "algorithms/quilt/cloth.h"

#include <map>

#include "algorithms/quilt/landmarks.h"
#include "algorithms/quilt/weaver.h"
#include "core/parallel.h"

namespace seedmap::quilt {

namespace {

/// The sort of the top left corner of each block.
int corner_sort(int x, int y) {
  constexpr std::array<std::array<int, blocks_across>, blocks_across> sorts = {
      {{0, 1, 0, 0}, {0, 1, 1, 1}, {1, 1, 1, 0}, {0, 0, 1, 0}}};
  return sorts[y % blocks_across][x % blocks_across];
}

/// Each quarter comes from the square that lies around the nearest corner.
Cells between_corners(const std::array<Cells, 2>& corners, Block block) {
  const int side = corners[0].rect().width;
  const int half = side / 2;
  Cells square(corners[0].rect());
  for_each_in(square.rect(), [&](int x, int y) {
    square(x, y) = corners[corner_sort(block.x + x / half, block.y + y / half)]((x + half) % side,
                                                                                (y + half) % side);
  });
  return square;
}

}  // namespace

Block cloth_block(Block place, Seed seed) {
  int wanted = 0;
  for_each_in({0, 0, 2, 2}, [&](int x, int y) {
    wanted = 2 * wanted + static_cast<int>(cell_value(seed, place.x + x, place.y + y) >> 31);
  });
  Block found;
  for_each_in({0, 0, blocks_across, blocks_across}, [&](int left, int top) {
    int sorts = 0;
    for_each_in({left, top, 2, 2}, [&](int x, int y) { sorts = 2 * sorts + corner_sort(x, y); });
    if (sorts == wanted) found = {left, top};
  });
  return found;
}

int unlike_percent(const Fabric& fabric, const Cells& cloth) {
  const int side = cloth.rect().width / blocks_across;
  // By a side's direction and the sorts at its ends, the first block that has it.
  std::map<std::array<int, 3>, Block> firsts;
  int unlike = 0;
  for_each_in({0, 0, blocks_across, blocks_across}, [&](int x, int y) {
    for (const Side facing : {Top, Left}) {
      const Cell along = neighbour_of({}, facing == Top ? Right : Bottom);
      const Block first =
          firsts
              .try_emplace({facing, corner_sort(x, y), corner_sort(x + along.x, y + along.y)},
                           Block{x, y})
              .first->second;
      const auto edge = [&](Block block, int step) {
        return fabric.edge(cloth(block.x * side + step * along.x, block.y * side + step * along.y),
                           facing);
      };
      for (int step = 0; step < side; ++step) unlike += edge(first, step) != edge({x, y}, step);
    }
  });
  return 100 * unlike / (2 * blocks_across * blocks_across * side);
}

Cells weave_cloth(const Fabric& fabric, int block_side, std::int64_t work, Seed seed, int threads) {
  const Loom loom(fabric);

  // Every block has parts of the corners, so a flaw there would show most.

  Shares corner_shares(loom.free);
  Stream corner_stream(seed);
  std::array<Cells, 2> corners;
  for (int sort = 0; sort < 2; ++sort) {
    std::int64_t own = work / 8;
    work -= own;
    const Weaving weaving{loom, corner_shares, corner_stream, own};
    corners[sort] = sort == 0 ? with_plain_middle(weave_wrapped(block_side, weaving), loom.free)
                              : weave_within(corners[0], weaving);
    clear_middle(corners[sort], loom.free);
    work += own;
  }

  Cells cloth({0, 0, blocks_across * block_side, blocks_across * block_side});
  parallel_for(blocks_across, threads, [&](std::size_t index) {
    const auto row = static_cast<int>(index);
    Shares shares(loom.free);
    Stream stream(cell_value(seed, 0, row));
    std::int64_t own = 0;
    for (int column = 0; column < blocks_across; ++column) {
      own += work / (blocks_across * blocks_across);
      const Cells block =
          weave_within(between_corners(corners, {column, row}), {loom, shares, stream, own});
      for_each_in(block.rect(), [&](int x, int y) {
        cloth(column * block_side + x, row * block_side + y) = loom.tied.untied[block(x, y)];
      });
    }
  });
  return cloth;
}

}  // namespace seedmap::quilt
