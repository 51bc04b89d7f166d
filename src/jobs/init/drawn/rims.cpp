#include "jobs/init/drawn/rims.h"

#include <set>

#include "catalog/detect/search.h"

namespace seedmap::init {

std::vector<Rims> declared_rims(const Tileset& tileset) {
  std::vector<Rims> found;
  for (const Adjacency& rules : tileset.rules) {
    std::map<std::pair<int, int>, Rims> by_pair;
    for (const Shape& shape : rules.shapes) {
      std::set<int> terrains;
      for (const Corner corner : autotiles::listed_corners) terrains.insert(shape.terrains[corner]);
      if (terrains.size() != 2) continue;
      autotiles::Mask mask = 0;
      for (const Corner corner : autotiles::listed_corners)
        mask |= shape.terrains[corner] == *terrains.rbegin() ? 1 << corner : 0;
      by_pair[{*terrains.begin(), *terrains.rbegin()}].emplace(mask, shape.tiles.front());
    }
    for (auto& [terrains, rims] : by_pair) found.push_back(std::move(rims));
  }
  return found;
}

std::vector<Rims> detected_rims(const Tileset& tileset) {
  std::vector<Rims> found;
  for (const detect::Sighting& sighting : detect::search_sheet(detect::SheetLooks(tileset))) {
    if (layout_of(sighting.autotile).joins == autotiles::Joins::Edges) continue;
    Rims& rims = found.emplace_back();
    for (const auto [index, mask] : drawn_places(sighting.autotile, tileset.columns)) {
      const autotiles::Mask corners = mask & autotiles::corner_bits;
      if (mask == corners || mask == autotiles::with_edges(corners))
        rims.emplace(corners, tileset.id(index));
    }
  }
  return found;
}

bool is_rim(const Rims& rims, TileId tile) {
  return std::ranges::any_of(rims, [&](const auto& entry) {
    return entry.second == tile && entry.first != 0 && entry.first != autotiles::corner_bits;
  });
}

}  // namespace seedmap::init
