#include "catalog/godot/atlas.h"

#include <cmath>
#include <set>

namespace seedmap::godot {
namespace {

/// The row, column and alternative in a key such as "3:2/0/terrain".
std::optional<std::array<int, 3>> tile_of_key(const std::string& key) {
  const Names parts = split(key, ":/");
  if (parts.size() < 3) return std::nullopt;
  const std::array numbers = {parse_number<int>(parts[1]).value_or(-1),
                              parse_number<int>(parts[0]).value_or(-1),
                              parse_number<int>(parts[2]).value_or(-1)};
  return std::ranges::min(numbers) < 0 ? std::nullopt : std::optional(numbers);
}

void tint(Image& picture, const std::vector<double>& color) {
  const auto times = [&](std::uint8_t& channel, int which) {
    channel = static_cast<std::uint8_t>(std::min(255L, std::lround(channel * color[which])));
  };
  for (Rgba& pixel : picture.pixels()) {
    times(pixel.red, 0);
    times(pixel.green, 1);
    times(pixel.blue, 2);
    times(pixel.alpha, 3);
  }
}

}  // namespace

Size Atlas::grid() const {
  const auto count = [&](int Size::*side) {
    return std::max(0, texture.part.size().*side - margins.*side + separation.*side) /
           (region.*side + separation.*side);
  };
  return {count(&Size::width), count(&Size::height)};
}

Image Atlas::picture(const AtlasTile& tile, Rect places) const {
  const Size pitch{region.width + separation.width, region.height + separation.height};
  Image cut = texture.image->crop({texture.part.x + margins.width + places.x * pitch.width,
                                   texture.part.y + margins.height + places.y * pitch.height},
                                  {places.width * pitch.width - separation.width,
                                   places.height * pitch.height - separation.height});
  if (source.find(tile.keys + "modulate"))
    tint(cut, source.numbers(tile.keys + "modulate", 0, 1000, {1, 1, 1, 1}));
  const auto flag = [&](const char* key) { return source.flag(tile.keys + key); };
  return oriented(std::move(cut),
                  flipped_orientation(flag("flip_h"), flag("flip_v"), flag("transpose")));
}

Pixel Atlas::offset(const AtlasTile& tile, Size size, Size cell) const {
  // It centres the picture on the cell, and moves it against its origin.
  const Size origin = source.size(tile.keys + "texture_origin", -(1 << 16), 1 << 16, {});
  return {(cell.width - size.width) / 2 - origin.width,
          (size.height - cell.height) / 2 - origin.height};
}

std::optional<Atlas> read_atlas(int id, const Resource& source) {
  std::set<std::array<int, 3>> defined;
  for (const auto& property : source.properties()) {
    if (const auto tile = tile_of_key(property.first)) defined.insert(*tile);
  }
  const Written* texture = source.find("texture");
  if (!texture || defined.empty()) return std::nullopt;

  Atlas atlas{id,
              source,
              source.texture(*texture),
              source.size("margins", 0, 1 << 16, {}),
              source.size("separation", 0, 1 << 16, {}),
              source.size("texture_region_size", 1, max_tile_side, {16, 16})};
  const Size grid = atlas.grid();
  for (const auto& [y, x, alternative] : defined) {
    const Size size = source.size(fmt::format("{}:{}/size_in_atlas", x, y), 1, 1 << 16, {1, 1});
    if (x > grid.width - size.width || y > grid.height - size.height) continue;
    atlas.tiles.push_back({{x, y, size.width, size.height},
                           alternative,
                           fmt::format("{}:{}/{}/", x, y, alternative)});
  }
  if (atlas.tiles.empty()) return std::nullopt;
  return atlas;
}

}  // namespace seedmap::godot
