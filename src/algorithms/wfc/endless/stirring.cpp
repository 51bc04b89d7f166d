#include "algorithms/wfc/endless/stirring.h"

namespace seedmap::wfc {
namespace {

/// Much less, and a long street would meet itself, and repeat for all to see.
constexpr int least_stirred_side = 120;
constexpr int stirs_each_way = 4;
constexpr int stir_side = 56;

/// An odd number of copies, so that it does not keep step with the blocks.
int stirred_side(int period) { return period * ((least_stirred_side + period - 1) / period | 1); }

}  // namespace

Background stirred(const Background& background, const StaggeredFiller& filler) {
  const int width = stirred_side(background.period.width);
  const int height = stirred_side(background.period.height);
  Background torus{{width, height}, {}};
  for_each_in({0, 0, width, height},
              [&](int x, int y) { torus.shapes.push_back(background.at(x, y)); });

  Stream stream(1);
  for_each_in({0, 0, stirs_each_way, stirs_each_way}, [&](int column, int row) {
    // Each row starts a little further right, so that the joins do not line up.
    const int left = (column * stirs_each_way + row) * width / (stirs_each_way * stirs_each_way);
    const Rect block{left, row * height / stirs_each_way, stir_side, stir_side};
    Cells cells(block.padded(1));
    torus.fill(cells.rect(), cells);
    filler.fill(block, stream, nullptr, cells);
    for_each_in(block,
                [&](int x, int y) { torus.shapes[y % height * width + x % width] = cells(x, y); });
  });
  return torus;
}

}  // namespace seedmap::wfc
