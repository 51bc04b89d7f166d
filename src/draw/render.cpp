#include "draw/render.h"

#include "core/error.h"
#include "core/parallel.h"
#include "draw/class_colors.h"
#include "draw/projection.h"
#include "draw/sprite.h"

namespace seedmap {
namespace {

int scaled(int pixels, const Recipe& recipe, int scale) {
  return pixels * scale / recipe.cell.size.width;
}

Size scaled(Size size, const Recipe& recipe, int scale) {
  return {std::max(1, scaled(size.width, recipe, scale)),
          std::max(1, scaled(size.height, recipe, scale))};
}

CellLayout scaled_cell(const Recipe& recipe, int scale) {
  return {scaled(recipe.cell.size, recipe, scale), recipe.cell.isometric};
}

Sprite tile_sprite(TileId id, const Recipe& recipe, int scale) {
  const Tileset& tileset = recipe.catalog.tileset_of(id);
  const Image& picture = recipe.catalog.tile(id).picture;
  if (picture.is_clear()) return {};
  if (!tileset.has_art()) return Sprite(swatch(picture(0, 0), scaled_cell(recipe, scale)));
  const Size size = scaled(picture.size(), recipe, scale);
  if (size.area() > max_picture_pixels)
    refuse("at --scale {} a single tile is past the limit", scale);
  return Sprite(resized(picture, size),
                {scaled(tileset.offset.x, recipe, scale), scaled(tileset.offset.y, recipe, scale)});
}

/// One layer, with sprites for the values that it uses.
class LayerPainter {
 public:
  LayerPainter(const MapLayer& layer, const Recipe& recipe, int scale)
      : layer_(layer), shift_(layer.stage->layer.type == LayerType::Field ? 8 : 0) {
    std::vector<std::uint8_t> used(field_max + 1);
    for (const std::uint16_t value : layer.cells.values()) used[value >> shift_] = 1;
    for (const Object& object : layer.objects) used[object.tile] = 1;
    while (!used.back()) used.pop_back();

    const Layer& about = layer.stage->layer;
    const std::vector<Rgba> colors = layer_colors(about);
    sprites_.resize(used.size());
    for (int value = 0; value < std::ssize(used); ++value) {
      const int color = color_index(about, value << shift_);
      if (!used[value] || color < 0) continue;
      sprites_[value] = has_tiles(about.type)
                            ? tile_sprite(static_cast<TileId>(value), recipe, scale)
                            : Sprite(swatch(colors[color], scaled_cell(recipe, scale)));
      if (!sprites_[value].extent().empty()) reach_ = reach_.joined(sprites_[value].extent());
    }
  }

  void paint(const Projection& view, Rect band, Image& canvas) const {
    const Rect window = layer_.cells.rect();
    for (const auto& [type, cell, tile, size, properties] : layer_.objects) {
      sprites_[tile].draw(view.foot({cell.x - window.x, cell.y - window.y}), band, canvas);
    }
    if (layer_.stage->layer.type == LayerType::Objects) return;
    view.for_each_between(band.y - reach_.bottom() + 1, band.bottom() - reach_.y - 1,
                          [&](int x, int y) {
                            sprites_[layer_.cells(window.x + x, window.y + y) >> shift_].draw(
                                view.foot({x, y}), band, canvas);
                          });
  }

 private:
  const MapLayer& layer_;
  int shift_;
  std::vector<Sprite> sprites_;
  /// What all the sprites cover, around a cell's foot.
  Rect reach_;
};

}  // namespace

int natural_scale(const Recipe& recipe) { return recipe.cell.size.width; }

int fitting_scale(const Recipe& recipe, Size window) {
  const auto [width, height] = Projection{recipe.cell, window}.picture_size();
  const std::int64_t natural = natural_scale(recipe);
  const std::int64_t fitting =
      usual_picture_side * natural / std::max({width, height, std::int64_t{1}});
  return static_cast<int>(std::clamp<std::int64_t>(fitting, 1, natural));
}

void check_scale(const Recipe& recipe, Size window, int scale) {
  const auto [width, height] = Projection{scaled_cell(recipe, scale), window}.picture_size();
  if (width > max_picture_pixels / height) {
    refuse(
        "at --scale {} the picture would be {} x {} pixels, past the limit of {} in all; lower "
        "the scale or use --format json",
        scale, width, height, max_picture_pixels);
  }
}

Image render(const Map& map, int scale, int threads) {
  const Projection view{scaled_cell(*map.recipe, scale), map.window.size()};
  std::vector<LayerPainter> painters;
  painters.reserve(map.layers.size());
  for (const MapLayer& layer : map.layers) painters.emplace_back(layer, *map.recipe, scale);

  const Rect whole{0, 0, static_cast<int>(view.picture_size().first),
                   static_cast<int>(view.picture_size().second)};
  Image picture(whole.size());
  const int band_height = view.cell.size.height * (1 + 32 / view.cell.size.height);
  parallel_for((whole.height + band_height - 1) / band_height, threads, [&](std::size_t index) {
    const Rect band =
        whole.overlap({0, static_cast<int>(index) * band_height, whole.width, band_height});
    for (const LayerPainter& painter : painters) painter.paint(view, band, picture);
  });
  return picture;
}

}  // namespace seedmap
