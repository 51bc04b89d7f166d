#include "algorithms/quilt/shares.h"

#include <bit>
#include <numeric>

namespace seedmap::quilt {
namespace {

constexpr int unit_worth = 4;

int halvings(std::int64_t from, std::int64_t to) {
  return std::countl_zero(static_cast<std::uint64_t>(to)) -
         std::countl_zero(static_cast<std::uint64_t>(from));
}

}  // namespace

Shares::Shares(const Fabric& fabric, const Cells& square)
    : sorts_(2 * fabric.kin.size()),
      bins_across_(square.rect().width / bin_side),
      counts_(sorts_.size() * bins_across_ * bins_across_) {
  for (const auto& [edges, stack] : fabric.motifs) {
    const bool is_rim = edges[Left] != edges[Right] || edges[Top] != edges[Bottom];
    by_motif_.push_back(2 * fabric.kin[stack] + is_rim);
  }
  std::vector<std::int64_t> wanted(sorts_.size());
  for (std::size_t stack = 0; stack < fabric.kin.size(); ++stack)
    wanted[2 * static_cast<std::size_t>(fabric.kin[stack])] += fabric.wanted[stack];
  const std::int64_t all = std::accumulate(wanted.begin(), wanted.end(), std::int64_t{0});
  // Not all of the sheets counts as drawn, so they only tell what part of each stack is rim.
  std::vector<std::int64_t> cells(sorts_.size());
  for (const Cells& sheet : fabric.sheets) {
    for (const MotifId motif : sheet.values()) cells[by_motif_[motif]] += motif != 0;
  }
  for (std::size_t rim = 1; rim < sorts_.size(); rim += 2) {
    if (cells[rim] == 0) continue;
    wanted[rim] = wanted[rim - 1] * cells[rim] / (cells[rim - 1] + cells[rim]);
    wanted[rim - 1] -= wanted[rim];
  }
  const std::int64_t most = std::ranges::max(wanted);
  for (std::size_t sort = 0; sort < sorts_.size(); ++sort)
    sorts_[sort] = {
        unit_worth + halvings(most, std::max<std::int64_t>(wanted[sort], Fabric::whole_cell / 2)),
        static_cast<int>(wanted[sort] * stretch_area * unit_price / all)};
  for_each_in(square.rect(), [&](int x, int y) { count({x, y}, square(x, y), 1); });
}

std::size_t Shares::first_count(Cell near) const {
  const auto bin = [&](int along) { return floor_mod(floor_div(along, bin_side), bins_across_); };
  return (bin(near.y) * bins_across_ + bin(near.x)) * sorts_.size();
}

void Shares::count(Cell cell, MotifId motif, int change) {
  for_each_in({-1, -1, 3, 3}, [&](int across, int down) {
    std::int16_t& own =
        counts_[first_count({cell.x + across * bin_side, cell.y + down * bin_side}) +
                by_motif_[motif]];
    own = static_cast<std::int16_t>(own + change);
  });
}

void Shares::replace(Cell cell, MotifId old, MotifId motif) {
  if (by_motif_[old] == by_motif_[motif]) return;
  count(cell, old, -1);
  count(cell, motif, 1);
}

bool Shares::is_crowding(Cell near, MotifId motif) const {
  const int wanted = sorts_[by_motif_[motif]].wanted / unit_price;
  return counts_near(near)[by_motif_[motif]] - wanted >
         std::min(stretch_area / 5, (stretch_area - wanted) / 4);
}

int Shares::price_of(const std::int16_t* counts, int sort) const {
  const int wanted = sorts_[sort].wanted;
  const int surplus = counts[sort] * unit_price + unit_price / 2 - wanted;
  const int price =
      static_cast<int>(std::int64_t{surplus} * unit_price / (wanted + unit_price / 4));
  // One too many of a landmark makes twins.
  const bool is_twin = price > 0 && wanted < 3 * unit_price;
  return std::clamp(is_twin ? 2 * price : price, -unit_price, 4 * unit_price);
}

std::int64_t Shares::price(Cell near, const Cells& canvas, Patch patch,
                           const std::vector<Cell>& cells) {
  std::int16_t* counts = &counts_[first_count(near)];
  std::int64_t sum = 0;
  for (const Cell cell : cells) {
    const int old = by_motif_[canvas(cell.x, cell.y)];
    const int sort = by_motif_[patch.at(cell)];
    if (old == sort) continue;
    sum += std::int64_t{price_of(counts, sort)} * sorts_[sort].worth;
    ++counts[sort];
    --counts[old];
    sum -= std::int64_t{price_of(counts, old)} * sorts_[old].worth;
  }
  for (const Cell cell : cells) {
    --counts[by_motif_[patch.at(cell)]];
    ++counts[by_motif_[canvas(cell.x, cell.y)]];
  }
  return sum / unit_worth;
}

}  // namespace seedmap::quilt
