#include "export/render.h"

#include "core/error.h"
#include "core/parallel.h"
#include "export/class_colors.h"
#include "export/sprite.h"

namespace seedmap {
namespace {

Size natural_cell(const Recipe& recipe) {
  for (const Tileset& tileset : recipe.catalog.tilesets()) {
    if (tileset.tile_size.width > 0) return tileset.tile_size;
  }
  return {4, 4};
}

Size cell_pixels(const Recipe& recipe, int scale) {
  const Size natural = natural_cell(recipe);
  return {scale, std::max(1, scale * natural.height / natural.width)};
}

/// The sprites of one layer. Only those that the map uses are prepared.
class Palette {
 public:
  Palette(const MapLayer& layer, const Catalog& catalog, Size cell)
      : shift_(layer.stage->layer.type == LayerType::Field ? 8 : 0) {
    std::vector<std::uint8_t> used(field_max + 1);
    for (const std::uint16_t value : layer.cells.values()) used[value >> shift_] = 1;
    while (!used.back()) used.pop_back();

    const LayerType type = layer.stage->layer.type;
    const std::vector<Rgba> colors = class_colors(layer.stage->layer.classes);
    sprites_.resize(used.size());
    for (std::size_t value = 0; value < used.size(); ++value) {
      if (!used[value]) continue;
      if (type == LayerType::Field) {
        const auto grey = static_cast<std::uint8_t>(value);
        sprites_[value] = {Image({1, 1}, {grey, grey, grey, 255}), cell};
      } else if (value > 0) {
        sprites_[value] = type == LayerType::Classes
                              ? Sprite(Image({1, 1}, colors[value - 1]), cell)
                              : Sprite(catalog.tile(static_cast<TileId>(value)).picture, cell);
      }
    }
  }

  const Sprite& operator[](std::uint16_t value) const { return sprites_[value >> shift_]; }

 private:
  int shift_;
  std::vector<Sprite> sprites_;
};

}  // namespace

int natural_scale(const Recipe& recipe) { return natural_cell(recipe).width; }

int fitting_scale(const Recipe& recipe, Size window) {
  const Size natural = natural_cell(recipe);
  const int across = usual_picture_side / window.width;
  const int down = usual_picture_side / window.height * natural.width / natural.height;
  return std::clamp(std::min(across, down), 1, natural.width);
}

void check_scale(const Recipe& recipe, Size window, int scale) {
  const Size cell = cell_pixels(recipe, scale);
  if (window.area() * cell.area() > max_picture_pixels) {
    refuse(
        "at --scale {} the picture would be {} x {} pixels, past the limit of {} in all; lower "
        "the scale or use --format json",
        scale, std::int64_t{window.width} * cell.width, std::int64_t{window.height} * cell.height,
        max_picture_pixels);
  }
}

Image render(const Map& map, int scale, int threads) {
  const Rect window = map.window;
  const Size cell = cell_pixels(*map.recipe, scale);
  std::vector<Palette> palettes;
  for (const MapLayer& layer : map.layers) palettes.emplace_back(layer, map.recipe->catalog, cell);

  Image picture({window.width * cell.width, window.height * cell.height});
  parallel_for(window.height, threads, [&](std::size_t index) {
    const auto row = static_cast<int>(index);
    for (std::size_t layer = 0; layer < palettes.size(); ++layer) {
      Rgba* corner = &picture(0, row * cell.height);
      for (const std::uint16_t value :
           std::span(&map.layers[layer].cells(window.x, window.y + row), window.width)) {
        palettes[layer][value].draw(corner, picture.size().width);
        corner += cell.width;
      }
    }
  });
  return picture;
}

}  // namespace seedmap
