#include "draw/hidden_layers.h"

#include <set>

#include "draw/tile_box.h"

namespace seedmap {
namespace {

using MapLayers = std::vector<const MapLayer*>;

bool fills_cell(TileId id, const Recipe& recipe) {
  const Tileset& tileset = recipe.catalog.tileset_of(id);
  const Tile& tile = recipe.catalog.tile(id);
  const Size size = recipe.cell.size;
  const Rect cell{0, -size.height, size.width, size.height};
  if (tileset.has_art() && drawn_box(tile, tileset, size).overlap(cell) != cell) return false;
  return !tile.picture.pixels().empty() &&
         std::ranges::all_of(tile.picture.pixels(), [](Rgba pixel) { return pixel.alpha == 255; });
}

/// The layers of `above` that hide `layer` in its first `count` cells, or nothing if it shows
/// there. `hides` judges a tile.
template <class Hides>
std::optional<std::set<std::string>> cover_of(const MapLayer& layer, std::size_t count,
                                              const MapLayers& above, Hides hides) {
  const auto& values = layer.cells.values();
  const auto first_over = [&](std::size_t at) {
    return std::ranges::find_if(above, [&](const MapLayer* other) {
      const TileId id = other->cells.values()[at];
      return id != 0 && hides(id);
    });
  };
  std::vector<bool> is_cover(above.size());
  std::size_t bare = 0;
  for (std::size_t at = 0; at < count; ++at) {
    const auto over = first_over(at);
    if (over == above.end() && (values[at] != 0 || 2 * ++bare > values.size())) return std::nullopt;
    if (values[at] != 0) is_cover[over - above.begin()] = true;
  }
  std::set<std::string> names;
  for (std::size_t i = 0; i < above.size(); ++i) {
    if (is_cover[i]) names.insert(json_string(above[i]->stage->name));
  }
  return names;
}

}  // namespace

Names hidden_layers(const Map& map) {
  const Recipe& recipe = *map.recipe;
  std::vector<std::optional<bool>> is_opaque(recipe.catalog.tile_count() + 1);
  const auto hides = [&](TileId id) {
    if (!is_opaque[id]) is_opaque[id] = fills_cell(id, recipe);
    return *is_opaque[id];
  };
  Names lines;
  MapLayers above;
  for (auto index = recipe.exported.rbegin(); index != recipe.exported.rend(); ++index) {
    const Stage& stage = recipe.graph.stages[*index];
    const auto layer = std::ranges::find(map.layers, &stage, &MapLayer::stage);
    if (layer == map.layers.end() || !has_tiles(stage.layer.type) ||
        stage.layer.style != LayerStyle{})
      continue;
    // A first look, as if all tiles were opaque, spares most maps the decoding of their art. It
    // stops before it has cost as much.
    const std::size_t count = layer->cells.values().size();
    const std::size_t glance = std::min<std::size_t>(count, 1 << 18);
    if (cover_of(*layer, glance, above, [](TileId /*id*/) { return true; })) {
      if (const auto cover = cover_of(*layer, count, above, hides); cover && !cover->empty())
        lines.push_back(fmt::format(
            R"({}: all of it is hidden under {}; put it later in "layers", or give what hides it a "where")",
            stage.name, join(Names(cover->begin(), cover->end()), " and ")));
    }
    above.insert(above.begin(), &*layer);
  }
  return lines;
}

}  // namespace seedmap
