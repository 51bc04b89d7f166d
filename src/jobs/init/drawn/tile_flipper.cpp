#include "jobs/init/drawn/tile_flipper.h"

#include <set>

namespace seedmap::init {
namespace {

/// On the scale of `detect::misfit`.
constexpr int most_unlike_sides = 20;
constexpr int most_unlike_middles = 45;
constexpr std::size_t most_loners = 1024;

}  // namespace

TileId upright(TileId tile, const Catalog& catalog) {
  return tile == 0 ? tile : catalog.tileset_of(tile).id(catalog.original_index(tile));
}

TileFlipper::TileFlipper(const Stacks& stacks, const TileLooks& looks, const Catalog& catalog)
    : looks_(looks), catalog_(catalog) {
  std::set<TileId> used;
  for (const Stack& stack : stacks.stacks) used.insert(stack.tiles.begin(), stack.tiles.end());
  for (const TileId tile : used) {
    if (tile != 0 && stands_alone(tile) && loners_.size() < most_loners)
      loners_.emplace_back(tile, detect::Look(catalog.tile(tile).picture));
  }
}

TileId TileFlipper::flipped(TileId tile) {
  if (tile == 0 || looks_.is_fill(tile)) return tile;
  const auto [entry, is_new] = chosen_.try_emplace(tile);
  if (is_new) entry->second = choose(tile);
  return entry->second;
}

bool TileFlipper::stands_alone(TileId tile) const {
  return !catalog_.tile(tile).picture.pixels().empty() && looks_.extent(tile).area() == 1 &&
         !looks_.has_partner(tile);
}

TileId TileFlipper::choose(TileId tile) const {
  const TileId copy = catalog_.oriented(tile, mirror);
  if (!stands_alone(tile)) return copy;
  const detect::Look wanted(catalog_.tile(copy).picture);
  std::pair<int, TileId> best{most_unlike_middles, copy};
  for (const auto& loner : loners_) {
    const detect::Look& look = loner.second;
    const auto fits = [&](Side side) {
      return detect::misfit(look.sides[side], wanted.sides[side]) <= most_unlike_sides;
    };
    if (!std::ranges::all_of(all_sides, fits)) continue;
    if (loner.first == tile) return tile;
    if (&catalog_.tileset_of(loner.first) == &catalog_.tileset_of(tile))
      best = std::min(best, {std::max(detect::misfit(look.rows[0], wanted.rows[0]),
                                      detect::misfit(look.columns[0], wanted.columns[0])),
                             loner.first});
  }
  return best.second;
}

}  // namespace seedmap::init
