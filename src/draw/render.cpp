#include "draw/render.h"

#include <algorithm>
#include <array>
#include <forward_list>
#include <map>

#include "core/error.h"
#include "core/parallel.h"
#include "draw/class_colors.h"
#include "draw/projection.h"
#include "draw/sprite.h"
#include "draw/tile_box.h"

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

/// Each thread paints a band of so many rows of pixels at a time.
int band_height(const Projection& view) {
  return view.cell.size.height * (1 + 32 / view.cell.size.height);
}

/// The tiles at one scale. Each is made once, when a layer first needs it.
class TileSprites {
 public:
  TileSprites(const Recipe& recipe, int scale, std::int64_t most_pixels)
      : recipe_(recipe), scale_(scale), spare_pixels_(most_pixels) {}

  const Sprite& of(TileId id, Rgba tint) {
    const std::pair key(id, std::array{tint.red, tint.green, tint.blue, tint.alpha});
    const auto known = sprites_.find(key);
    return known != sprites_.end() ? known->second : sprites_[key] = make(id, tint);
  }

 private:
  Sprite make(TileId id, Rgba tint) {
    const Tileset& tileset = recipe_.catalog.tileset_of(id);
    const Tile& tile = recipe_.catalog.tile(id);
    if (tile.picture.is_clear()) return {};
    if (!tileset.has_art()) return {tinted(tile.picture(0, 0), tint), scaled_cell(recipe_, scale_)};
    const Rect box = drawn_box(tile, tileset, recipe_.cell.size);
    const Size size = scaled(box.size(), recipe_, scale_);
    spare_pixels_ -= size.area();
    if (spare_pixels_ < 0) {
      refuse(
          R"(at --scale {} the tiles would be far larger than the picture; lower the scale, or raise "cell")",
          scale_);
    }
    Image picture = resized(tile.picture, size);
    if (tint != LayerStyle{}.tint) {
      for (Rgba& pixel : picture.pixels()) pixel = tinted(pixel, tint);
    }
    return Sprite(std::move(picture),
                  {scaled(box.x, recipe_, scale_), scaled(box.bottom(), recipe_, scale_)});
  }

  const Recipe& recipe_;
  int scale_;
  std::int64_t spare_pixels_;
  std::map<std::pair<TileId, std::array<std::uint8_t, 4>>, Sprite> sprites_;
};

/// One layer, with sprites for the values that it uses.
class LayerPainter {
 public:
  LayerPainter(const MapLayer& layer, const Recipe& recipe, int scale, TileSprites& tiles)
      : layer_(layer),
        shift_(layer.stage->layer.type == LayerType::Field ? 8 : 0),
        offset_{scaled(layer.stage->layer.style.offset.x, recipe, scale),
                scaled(layer.stage->layer.style.offset.y, recipe, scale)} {
    std::vector<std::uint8_t> used(field_max + 1);
    for (const std::uint16_t value : layer.cells.values()) used[value >> shift_] = 1;
    for (const Object& object : layer.objects) used[object.tile] = 1;
    while (!used.back()) used.pop_back();

    const Layer& about = layer.stage->layer;
    const std::vector<Rgba> colors = layer_colors(about);
    static const Sprite nothing;
    sprites_.resize(used.size(), &nothing);
    for (int value = 0; value < std::ssize(used); ++value) {
      const int color = color_index(about, value << shift_);
      if (!used[value] || color < 0) continue;
      sprites_[value] = has_tiles(about.type)
                            ? &tiles.of(static_cast<TileId>(value), about.style.tint)
                            : &swatches_.emplace_front(colors[color], scaled_cell(recipe, scale));
      if (!sprites_[value]->extent().empty()) reach_ = reach_.joined(sprites_[value]->extent());
    }
    // In a world of plain colours, a site without a tile should still show.
    if (about.has_sites && std::ranges::none_of(recipe.catalog.tilesets(), &Tileset::has_art)) {
      sprites_[0] = &swatches_.emplace_front(Rgba{214, 58, 48, 255}, scaled_cell(recipe, scale));
      reach_ = reach_.joined(sprites_[0]->extent());
    }
    reach_.y += offset_.y;
  }

  /// Lists each object under the band of rows in which its foot lies, so that no band looks at all.
  void sort_objects(const Projection& view) {
    const Rect window = layer_.cells.rect();
    for (std::uint32_t order = 0; const Object& object : layer_.objects) {
      if (sprites_[object.tile]->extent().empty()) continue;
      const Pixel foot = view.foot({object.cell.x - window.x, object.cell.y - window.y});
      objects_[floor_div(foot.y, band_height(view))].push_back({foot, order++, object.tile});
    }
  }

  void paint(const Projection& view, Rect band, Image& canvas) const {
    const Rect window = layer_.cells.rect();
    for (const PlacedObject& object : objects_near(band, band_height(view)))
      sprites_[object.tile]->draw(object.foot, band, canvas);
    if (layer_.stage->layer.type == LayerType::Objects) return;
    view.for_each_between(band.y - reach_.bottom() + 1, band.bottom() - reach_.y - 1,
                          [&](int x, int y) {
                            const Pixel foot = view.foot({x, y});
                            sprites_[layer_.cells(window.x + x, window.y + y) >> shift_]->draw(
                                {foot.x + offset_.x, foot.y + offset_.y}, band, canvas);
                          });
  }

 private:
  struct PlacedObject {
    Pixel foot;
    std::uint32_t order;
    TileId tile;
  };

  /// At least those that touch the band, in the layer's order.
  std::vector<PlacedObject> objects_near(Rect band, int height) const {
    std::vector<PlacedObject> found;
    const auto end = objects_.upper_bound(floor_div(band.bottom() - reach_.y, height));
    for (auto row = objects_.lower_bound(floor_div(band.y - reach_.bottom(), height)); row != end;
         ++row)
      found.insert(found.end(), row->second.begin(), row->second.end());
    std::ranges::sort(found, {}, &PlacedObject::order);
    return found;
  }

  const MapLayer& layer_;
  int shift_;
  Pixel offset_;
  std::forward_list<Sprite> swatches_;
  /// By value.
  std::vector<const Sprite*> sprites_;
  /// What all the sprites cover, around a cell's foot.
  Rect reach_;
  /// By band.
  std::map<int, std::vector<PlacedObject>> objects_;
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
  const Rect whole{0, 0, static_cast<int>(view.picture_size().first),
                   static_cast<int>(view.picture_size().second)};
  TileSprites tiles(*map.recipe, scale, std::max(2 * max_image_pixels, whole.area()));
  std::vector<LayerPainter> painters;
  painters.reserve(map.layers.size());
  for (const MapLayer& layer : map.layers) {
    if (!layer.stage->layer.style.is_hidden)
      painters.emplace_back(layer, *map.recipe, scale, tiles);
  }

  Image picture(whole.size());
  for (LayerPainter& painter : painters) painter.sort_objects(view);
  const int height = band_height(view);
  parallel_for((whole.height + height - 1) / height, threads, [&](std::size_t index) {
    const Rect band = whole.overlap({0, static_cast<int>(index) * height, whole.width, height});
    for (const LayerPainter& painter : painters) painter.paint(view, band, picture);
  });
  return picture;
}

}  // namespace seedmap
