#include "catalog/picture_map.h"

#include <bit>

#include "core/error.h"

namespace seedmap {

TiledMap read_picture_map(const fs::path& path, Assets& assets) {
  const Image picture = assets.image(path);
  const Rect area{0, 0, picture.size().width, picture.size().height};
  TiledMap map;
  Tileset& colors = map.tilesets.emplace_back();
  colors.name = path.stem().string();
  map.layers.push_back({"colors", Grid(area, no_laid_tile)});
  std::map<std::uint32_t, std::uint16_t> indexes;
  for_each_in(area, [&](int x, int y) {
    const Rgba color = picture(x, y);
    if (color.alpha == 0) return;
    const auto [entry, is_new] =
        indexes.emplace(std::bit_cast<std::uint32_t>(color), indexes.size());
    if (is_new) colors.tiles.push_back({color_text(color), Image({1, 1}, color)});
    if (indexes.size() > max_picture_colors) {
      refuse("{} has more than {} colours; an example has one pixel a cell and no smoothing",
             path.string(), max_picture_colors);
    }
    map.layers[0].tiles(x, y) = {0, entry->second, 0};
  });
  return map;
}

}  // namespace seedmap
