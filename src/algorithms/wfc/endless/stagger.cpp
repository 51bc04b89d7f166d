#include "algorithms/wfc/endless/stagger.h"

#include "random/stream.h"

namespace seedmap::wfc {

// Two patches of one phase, each with two cells of ring, must not overlap.
Stagger::Stagger(Phases phases, PhaseOrder order)
    : side_(phases.block),
      order_(order),
      overlap_(phases.margin),
      wobble_(std::min(4 * phases.margin - 3, side_ - 2 - overlap_)),
      drift_(std::min(9 + 3 * phases.margin, side_ - 2 - overlap_ - wobble_)),
      offset_((side_ - 2 - overlap_ - wobble_ - drift_) / 2) {}

PatchGrid Stagger::patches(int phase) const {
  const int side = side_ + drift_ + wobble_ + overlap_ + 2;
  const Block first = order_[phase];
  return {2 * side_, {first.x * side_ + offset_, first.y * side_ + offset_, side, side}};
}

Rect Stagger::cells_of(Block block, Seed seed) const {
  const auto shift = [&](std::string_view purpose, int x, int y, int most) {
    return static_cast<int>(scale_draw(cell_value(label(seed, purpose), x, y), most + 1));
  };
  Rect cells;
  for_each_in({block.x, block.y, 2, 2}, [&](int x, int y) {
    const int across = shift("column", x, 0, drift_) + shift("across", x, y, wobble_);
    const int down = shift("row", 0, y, drift_) + shift("down", x, y, wobble_);
    cells = cells.joined(
        {x * side_ + offset_ + 1 + across, y * side_ + offset_ + 1 + down, overlap_, overlap_});
  });
  return cells;
}

}  // namespace seedmap::wfc
