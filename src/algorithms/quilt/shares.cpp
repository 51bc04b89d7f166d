#include "algorithms/quilt/shares.h"

#include <numeric>

namespace seedmap::quilt {

Shares::Shares(const Fabric& fabric)
    : fabric_(fabric),
      drawn_(fabric.kin.size()),
      counts_(fabric.kin.size()),
      wanted_(fabric.kin.size()) {
  for (std::size_t stack = 0; stack < drawn_.size(); ++stack)
    drawn_[fabric.kin[stack]] += fabric.drawn[stack];
}

void Shares::add(const Cells& canvas, Rect area) {
  for_each_in(area, [&](int x, int y) { ++counts_[stack_of(canvas(x, y))]; });
  area_ += area.area();
  const std::int64_t all = std::accumulate(drawn_.begin(), drawn_.end(), std::int64_t{0});
  for (std::size_t stack = 0; stack < drawn_.size(); ++stack)
    wanted_[stack] = static_cast<int>(drawn_[stack] * area_ * unit_price / all);
}

bool Shares::is_crowding(MotifId motif) const {
  const int wanted = wanted_[stack_of(motif)] / unit_price;
  return counts_[stack_of(motif)] - wanted > std::min(area_ / 5, (area_ - wanted) / 4);
}

int Shares::price(MotifId motif) const {
  const int stack = stack_of(motif);
  const int surplus = counts_[stack] * unit_price + unit_price / 2 - wanted_[stack];
  return std::min(4 * unit_price, surplus / (wanted_[stack] / unit_price + 1));
}

std::int64_t Shares::price(const Cells& canvas, Patch patch, const std::vector<Cell>& cells) {
  std::int64_t sum = 0;
  for (const Cell cell : cells) {
    const MotifId old = canvas(cell.x, cell.y);
    const MotifId motif = patch.at(cell);
    if (stack_of(old) == stack_of(motif)) continue;
    sum += price(motif);
    replace(old, motif);
    sum -= price(old);
  }
  for (const Cell cell : cells) replace(patch.at(cell), canvas(cell.x, cell.y));
  return sum;
}

}  // namespace seedmap::quilt
