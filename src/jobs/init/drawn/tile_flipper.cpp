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
    : looks_(looks), catalog_(catalog), is_fill_(catalog.tile_count() + 1) {
  for (const Grid<int>& sheet : stacks.sheets) {
    for_each_in({0, 0, sheet.rect().width - 1, sheet.rect().height - 1}, [&](int x, int y) {
      const std::array block = {sheet(x, y), sheet(x + 1, y), sheet(x, y + 1), sheet(x + 1, y + 1)};
      if (std::ranges::count(block, no_stack) > 0) return;
      for (std::size_t layer = 0; layer < stacks.layers.size(); ++layer) {
        const auto tile_of = [&](int stack) { return stacks.stacks[stack].tiles[layer]; };
        if (std::ranges::all_of(block,
                                [&](int stack) { return tile_of(stack) == tile_of(block[0]); }))
          is_fill_[tile_of(block[0])] = true;
      }
    });
  }
  std::set<TileId> used;
  for (const Stack& stack : stacks.stacks) used.insert(stack.tiles.begin(), stack.tiles.end());
  for (const TileId tile : used) {
    if (tile != 0 && stands_alone(tile) && loners_.size() < most_loners)
      loners_.emplace_back(tile, detect::Look(catalog.tile(tile).picture));
  }
}

TileId TileFlipper::flipped(TileId tile) {
  if (tile == 0 || is_fill_[tile]) return tile;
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
