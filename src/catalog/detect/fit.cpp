#include "catalog/detect/fit.h"

#include <numeric>

namespace seedmap::detect {
namespace {

using autotiles::is_inside;
using autotiles::Joins;

/// Which of the three places along a side are inside, as bits from the left or from the top.
using Profile = int;
constexpr Profile wholly_outside = 0;
constexpr Profile wholly_inside = 7;

Profile profile_of(autotiles::Mask mask, Side side, Joins joins) {
  if (!is_inside(mask, 2 * side)) return wholly_outside;
  if (joins == Joins::Edges) return wholly_inside;
  const int step = side == Top || side == Right ? 1 : -1;
  return (is_inside(mask, 2 * side - step) ? 1 : 0) + 2 +
         (is_inside(mask, 2 * side + step) ? 4 : 0);
}

/// The mean of the sides, by Side and by Profile.
using TypicalSides = std::array<std::array<Strip, 8>, 4>;

TypicalSides typical_sides(const std::vector<PlacedLook>& tiles, Joins joins) {
  std::array<std::array<MeanStrip, 8>, 4> sums;
  for (const PlacedLook& tile : tiles) {
    for (const Side side : all_sides)
      sums[side][profile_of(tile.mask, side, joins)].add(tile.look->sides[side]);
  }
  TypicalSides typical{};
  for_each_in({0, 0, 8, 4}, [&](int profile, int side) {
    if (!sums[side][profile].empty()) typical[side][profile] = sums[side][profile].mean();
  });
  return typical;
}

int misfit_of_tile(const PlacedLook& tile, const TypicalSides& typical, Joins joins) {
  int sum = 0;
  int worst = 0;
  for (const Side side : all_sides) {
    const Profile profile = profile_of(tile.mask, side, joins);
    const int unlike_its_kind = misfit(tile.look->sides[side], typical[side][profile]);
    const int gap = misfit(tile.look->sides[side], typical[opposite(side)][profile]);
    // Outer sides need not fit each other, since an outline may differ from side to side. Nor need
    // bricks, which end in mortar; but then all tiles end alike.
    const int seam = profile == wholly_outside ? unlike_its_kind * 2 / 3
                                               : std::min(gap, 2 * unlike_its_kind + gap / 4);
    sum += seam;
    worst = std::max(worst, seam);
  }
  return (sum / 4 + worst) / 2;
}

/// What enters a tile on one side and leaves on the other runs straight through it. That tells a
/// rim from the arc of a round treetop.
int bend_of_tile(const PlacedLook& tile, Joins joins) {
  int bend = 0;
  for (const Side side : {Top, Left}) {
    const Profile profile = profile_of(tile.mask, side, joins);
    const bool is_straight = joins == Joins::Corners && profile != wholly_outside &&
                             profile == profile_of(tile.mask, opposite(side), joins);
    const auto& [middle, ends] = side == Top ? tile.look->rows : tile.look->columns;
    if (is_straight) bend = std::max(bend, misfit(middle, ends));
  }
  return bend;
}

}  // namespace

Fit fit_of(const std::vector<PlacedLook>& tiles, Joins joins) {
  const TypicalSides typical = typical_sides(tiles, joins);
  Fit fit;
  MeanStrip inside;
  MeanStrip outside;
  int contrasts = 0;
  for (const Side side : all_sides) {
    fit.outer_sides[side] = typical[side][wholly_outside];
    inside.add(typical[side][wholly_inside]);
    outside.add(fit.outer_sides[side]);
    const int contrast = misfit(fit.outer_sides[side], typical[side][wholly_inside]);
    contrasts += contrast;
    fit.contrast = side == Top ? contrast : std::min(fit.contrast, contrast);
  }
  fit.inside = tone_of(inside.mean());
  fit.outside = tone_of(outside.mean());
  for (const Strip& side : fit.outer_sides)
    fit.outside_spread = std::max(fit.outside_spread, misfit(side, even_strip(fit.outside)));

  std::vector<int> misfits;
  misfits.reserve(tiles.size());
  for (const PlacedLook& tile : tiles) {
    int found = std::max(misfit_of_tile(tile, typical, joins), bend_of_tile(tile, joins) * 2 / 3);
    if (tile.mask == autotiles::all_inside) found = std::max(found, tile.look->unevenness());
    misfits.push_back(found);
  }
  std::ranges::sort(misfits);
  const int mean =
      std::accumulate(misfits.begin(), misfits.end(), 0) / static_cast<int>(misfits.size());
  // A large layout may have an odd tile.
  const int worst = misfits[misfits.size() - 1 - misfits.size() / 40];
  fit.doubt = 50 * (worst + mean + 2) / std::max(1, (2 * fit.contrast + contrasts / 4) / 3);
  return fit;
}

}  // namespace seedmap::detect
