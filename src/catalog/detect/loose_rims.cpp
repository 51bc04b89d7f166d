#include "catalog/detect/loose_rims.h"

#include "catalog/detect/grounds.h"

namespace seedmap::detect {
namespace {

/// In tiles.
constexpr int rim_reach = 12;

/// The nearby tile of least cost, if that is within the limit. Distance decides among near equals.
template <class Cost>
std::optional<int> cheapest(const std::vector<int>& near, int from, int limit,
                            const SheetLooks& sheet, Cost cost_of) {
  std::optional<std::pair<int, int>> best;
  for (const int index : near) {
    if (sheet[index].is_blank()) continue;
    const int cost = cost_of(sheet[index]);
    const std::pair ranked(2 * cost + sheet.distance(index, from), index);
    if (cost <= limit && (!best || ranked < *best)) best = ranked;
  }
  return best ? std::optional(best->second) : std::nullopt;
}

/// The tiles of one rim share their colours, as scraps of different pictures do not.
bool is_of_one_piece(const std::vector<int>& rim, const SheetLooks& sheet) {
  return std::ranges::all_of(rim, [&](int index) {
    Palette others;
    for (const int other : rim) {
      if (other != index) others.add(sheet.picture(other));
    }
    return others.share_of(sheet.picture(index)) >= 96;
  });
}

}  // namespace

std::optional<autotiles::Autotile> follow_rim(int upper_rim, const SheetLooks& sheet) {
  const Strip outside = even_strip(tone_of(sheet[upper_rim].sides[Top]));
  const Strip inside = even_strip(tone_of(sheet[upper_rim].sides[Bottom]));
  const int limit = misfit(outside, inside) / 3;
  if (misfit(outside, sheet[upper_rim].sides[Top]) > limit) return std::nullopt;
  const std::vector<int> near = sheet.around(upper_rim, rim_reach);
  const std::optional<int> middle = cheapest(near, upper_rim, limit, sheet, [&](const Look& look) {
    return difference(look.tone, inside[0]) <= limit && is_ground(look)
               ? std::max(look.unevenness(), misfit(look.sides[Top], inside))
               : limit + 1;
  });
  if (!middle) return std::nullopt;

  autotiles::Autotile box{"box", *middle};
  box.rim.assign(8, upper_rim);
  // Odd steps are sides, and even ones the corners after them.
  for (int step = 2; step <= 8; ++step) {
    const auto outer = static_cast<Side>((step - 1) / 2);
    const auto ahead = static_cast<Side>((outer + 1) % 4);
    const Look& last = sheet[box.rim[step - 1]];
    const std::optional<int> next =
        cheapest(near, box.rim[step - 1], limit, sheet, [&](const Look& look) {
          const int bareness = misfit(look.sides[outer], outside);
          if (bareness > limit) return bareness;
          const int far_side = step % 2 == 0 ? misfit(look.sides[ahead], outside)
                                             : misfit(look.sides[opposite(outer)], inside);
          return std::max(
              {bareness, far_side, misfit(look.sides[opposite(ahead)], last.sides[ahead])});
        });
    if (!next) return std::nullopt;
    box.rim[step % 8] = *next;
  }
  return is_of_one_piece(box.rim, sheet) ? std::optional(box) : std::nullopt;
}

}  // namespace seedmap::detect
