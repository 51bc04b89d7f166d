#include "stages/wfc/bounded/crowding.h"

#include <algorithm>

namespace seedmap::wfc {
namespace {

BitRow shapes_counted_by(const CountRule& rule, const Model& model) {
  return model.shapes_where([&](const Shape& shape) { return rule.tiles[shape.tiles[0]] != 0; });
}

bool share_a_tile(const CountRule& first, const CountRule& second) {
  for (std::size_t tile = 0; tile < first.tiles.size(); ++tile) {
    if (first.tiles[tile] != 0 && second.tiles[tile] != 0) return true;
  }
  return false;
}

/// Rules of which no cell can serve two, the most demanding first.
std::vector<const CountRule*> rivals_among(const std::vector<CountRule>& rules) {
  std::vector<const CountRule*> sorted;
  for (const CountRule& rule : rules) {
    if (rule.least > 0) sorted.push_back(&rule);
  }
  std::ranges::stable_sort(sorted, std::greater(), &CountRule::least);
  std::vector<const CountRule*> rivals;
  for (const CountRule* rule : sorted) {
    if (std::ranges::none_of(rivals,
                             [&](const CountRule* rival) { return share_a_tile(*rule, *rival); }))
      rivals.push_back(rule);
  }
  return rivals;
}

/// The fewest cells that must lie between a shape of `from` and one of `to`, up to a few.
int cells_between(BitRow from, const BitRow& to, const Model& model) {
  constexpr int most = 8;
  for (int between = 0; between < most; ++between) {
    const BitRow reached = from;
    for (int shape = 0; shape < model.count(); ++shape) {
      if (!contains(reached, shape)) continue;
      for (const Side side : all_sides) {
        for (int word = 0; word < model.words(); ++word)
          from[word] |= model.neighbours(shape, side)[word];
      }
    }
    for (int word = 0; word < model.words(); ++word) {
      if ((from[word] & to[word]) != 0) return between;
    }
  }
  return most;
}

}  // namespace

Work weigh_counts(const Constraints& constraints, const Model& model) {
  const std::vector<const CountRule*> rivals = rivals_among(constraints.counts);
  if (rivals.size() < 2) return {};
  const std::int64_t cells = constraints.size.area();
  std::int64_t wanted = 0;
  for (const CountRule* rule : rivals) wanted += rule->least;
  if (wanted > cells) {
    rivals[1]->rule.fail(fmt::format(
        "with the other counts this asks for {} cells, but the map has only {}", wanted, cells));
  }
  // Measured: a wanted cell costs about this much for each cell that must part the two largest
  // rivals, divided by the share of the map that is left free.
  constexpr std::int64_t steps_per_cell = 4000;
  const int gap = cells_between(shapes_counted_by(*rivals[0], model),
                                shapes_counted_by(*rivals[1], model), model);
  const std::int64_t free_thousandths = std::max<std::int64_t>(50, 1000 * (cells - wanted) / cells);
  return {wanted * steps_per_cell * gap * 1000 / free_thousandths, rivals[1]->rule,
          fmt::format("the counts ask for {}% of the map in tiles that cannot touch; lower them or "
                      "the \"size\", or steer the shares with \"follow\"",
                      100 * wanted / cells)};
}

}  // namespace seedmap::wfc
