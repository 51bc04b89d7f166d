#include "stages/fabric/overhangs.h"

namespace seedmap {

Overhangs::Overhangs(const Stacks& stacks, const Grid<int>& sheet, const TileLooks& looks,
                     bool wraps)
    : cells(sheet.rect(), 0) {
  constexpr std::size_t highest_pile = 8;
  const Rect area = sheet.rect();
  // For a pile and one more part, the pile that they make.
  std::map<std::tuple<int, TileId, Cell>, int> higher;
  const auto lay = [&](Cell cell, Overhang part) {
    if (wraps) cell = {floor_mod(cell.x, area.width), floor_mod(cell.y, area.height)};
    if (!area.contains(cell)) return;
    int& pile = cells(cell.x, cell.y);
    if (looks.is_opaque(part)) pile = 0;
    const auto [entry, is_new] = higher.try_emplace({pile, part.tile, part.cell}, piles.size());
    if (is_new) {
      std::vector<Overhang> parts = piles[pile] + std::vector{part};
      if (parts.size() > highest_pile) parts.erase(parts.begin());
      piles.push_back(std::move(parts));
    }
    pile = entry->second;
  };
  for (std::size_t layer = 0; layer < stacks.layers.size(); ++layer) {
    const auto has_slab = [&](const Stack& stack) { return looks.is_slab(stack.tiles[layer]); };
    if (!stacks.is_scenery[layer] ||
        (higher.empty() && std::ranges::none_of(stacks.stacks, has_slab)))
      continue;
    for_each_in(area, [&](int x, int y) {
      const TileId tile = sheet(x, y) == no_stack ? 0 : stacks.stacks[sheet(x, y)].tiles[layer];
      const Rect extent = looks.extent(tile);
      const bool lies_on_slab = tile != 0 && extent.area() == 1 && cells(x, y) != 0;
      if (!looks.is_slab(tile) && !lies_on_slab) return;
      for_each_in(extent, [&](int across, int down) {
        lay({x + across, y + down}, {tile, {across, down}});
      });
    });
  }
}

}  // namespace seedmap
