#include "formats/tiled/atlas.h"

#include "catalog/tiled/tileset_reader.h"
#include "codecs/png.h"
#include "core/file_names.h"
#include "draw/class_colors.h"

namespace seedmap {
namespace {

Tileset with_swatches(Tileset colors, CellLayout cell) {
  colors.tile_size = cell.size;
  for (Tile& tile : colors.tiles) tile.picture = swatch(tile.picture(0, 0), cell);
  return colors;
}

Tileset colors_of(const Stage& stage) {
  Tileset colors;
  colors.name = stage.name;
  for (std::size_t i = 0; const Rgba color : layer_colors(stage.layer)) {
    const bool named = stage.layer.type == LayerType::Classes;
    Tile& tile = colors.tiles.emplace_back(
        Tile{named ? stage.layer.classes[i] : std::to_string(i), Image({1, 1}, color)});
    if (named) tile.details.set("type", tile.name);
    ++i;
  }
  colors.details.push_back({"properties"});
  colors.details[0]
      .add("property")
      .set("name", drawn_layer_property)
      .set("value", name_of(stage.layer.type));
  return colors;
}

Element tile_element(const Tile& tile, int index) {
  Element element = tile.details;
  element.name = "tile";
  if (tile.weight != unit_weight)
    element.set("probability", static_cast<double>(tile.weight) / unit_weight);

  Element properties = element.child("properties");
  std::erase_if(element.children, [](const Element& child) { return child.name == "properties"; });
  std::erase_if(properties.children, [](const Element& property) {
    return find_name({"name", "tags"}, property["name"]).has_value();
  });
  properties.name = "properties";
  const Names implied = tiled_tags({"tile", element.attributes, {properties}});
  Names tags = tile.tags;
  std::erase_if(tags, [&](const std::string& tag) { return find_name(implied, tag).has_value(); });
  if (tile.name != std::to_string(index))
    properties.add("property").set("name", "name").set("value", tile.name);
  if (!tags.empty()) properties.add("property").set("name", "tags").set("value", join(tags, ", "));
  if (!properties.children.empty()) element.children.insert(element.children.begin(), properties);
  return element.set("id", index);
}

Image packed(const Tileset& tileset, int columns, int extrusion) {
  const Size tile = tileset.tile_size;
  const Size slot{tile.width + 2 * extrusion, tile.height + 2 * extrusion};
  Image sheet(
      {columns * slot.width, (tileset.original_count() + columns - 1) / columns * slot.height});
  for (int index = 0; index < tileset.original_count(); ++index) {
    const Image& picture = tileset.tiles[index].picture;
    if (picture.pixels().empty()) continue;
    for_each_in({0, 0, slot.width, slot.height}, [&](int x, int y) {
      sheet(index % columns * slot.width + x, index / columns * slot.height + y) =
          picture(std::clamp(x - extrusion, 0, tile.width - 1),
                  std::clamp(y - extrusion, 0, tile.height - 1));
    });
  }
  return sheet;
}

/// Tiles of different sizes stay separate images.
bool fits_one_sheet(const Tileset& tileset) {
  return std::all_of(tileset.tiles.begin(), tileset.tiles.begin() + tileset.original_count(),
                     [&](const Tile& tile) {
                       return tile.picture.pixels().empty() ||
                              tile.picture.size() == tileset.tile_size;
                     });
}

int columns_for(const Tileset& tileset) {
  int columns = std::max(1, tileset.columns);
  while (tileset.columns == 0 && columns * columns < tileset.original_count()) ++columns;
  return columns;
}

}  // namespace

Atlases::Atlases(const Recipe& recipe, int extrusion) {
  Names names = recipe.catalog.tileset_names();
  for (const int stage : recipe.exported) names.push_back(recipe.graph.stages[stage].name);
  const Names stems = file_stems(names);
  auto stem = stems.begin();
  for (const Tileset& tileset : recipe.catalog.tilesets()) {
    const std::uint32_t first = tileset.has_art()
                                    ? add(tileset, *stem++, extrusion)
                                    : add(with_swatches(tileset, recipe.cell), *stem++, extrusion);
    for (std::uint32_t index = 0; const Tile& tile : tileset.tiles) {
      tile_ids_.push_back(tile.original ? (first + *tile.original) | tiled_flags(tile.orientation)
                                        : first + index);
      ++index;
    }
  }
  for (const int exported : recipe.exported) {
    const Stage& stage = recipe.graph.stages[exported];
    const std::string& own_stem = *stem++;
    if (has_tiles(stage.layer.type)) continue;
    first_colors_[&stage] = add(with_swatches(colors_of(stage), recipe.cell), own_stem, extrusion);
  }
}

std::uint32_t Atlases::add(const Tileset& tileset, const std::string& stem, int extrusion) {
  Element& element = elements_.emplace_back(Element{"tileset"});
  const auto add_image = [&](Element& owner, const std::string& path, const Image& image) {
    owner.add("image")
        .set("source", path)
        .set("width", image.size().width)
        .set("height", image.size().height);
    write_png(image, [&](std::string_view bytes) { images_[path] += bytes; });
  };
  if (tileset.offset.x != 0 || tileset.offset.y != 0) {
    element.add("tileoffset").set("x", tileset.offset.x).set("y", tileset.offset.y);
  }
  if (const auto [size, isometric] = tileset.layout; isometric) {
    element.add("grid")
        .set("orientation", "isometric")
        .set("width", size.width)
        .set("height", size.height);
  }
  const int columns = fits_one_sheet(tileset) ? columns_for(tileset) : 0;
  int count = tileset.original_count();
  if (columns > 0) {
    add_image(element, fmt::format("atlas/{}.png", stem), packed(tileset, columns, extrusion));
    count += floor_mod(-count, columns);
  }
  element.set("firstgid", next_id_).set("name", tileset.name).set("tilecount", count);
  element.set("tilewidth", tileset.tile_size.width).set("tileheight", tileset.tile_size.height);
  const int margin = columns > 0 ? extrusion : 0;
  element.set("columns", columns).set("margin", margin).set("spacing", 2 * margin);

  for (int index = 0; index < tileset.original_count(); ++index) {
    const Tile& tile = tileset.tiles[index];
    if (tile.picture.pixels().empty()) continue;
    Element entry = tile_element(tile, index);
    if (columns == 0) add_image(entry, fmt::format("atlas/{}/{}.png", stem, index), tile.picture);
    if (entry.attributes.size() > 1 || !entry.children.empty())
      element.children.push_back(std::move(entry));
  }
  element.children.insert(element.children.end(), tileset.details.begin(), tileset.details.end());
  return std::exchange(next_id_, next_id_ + count);
}

void Atlases::write_images(const FileSink& files) const {
  for (const auto& image : images_) {
    files(image.first, [&](const Sink& sink) { sink(image.second); });
  }
}

std::uint32_t Atlases::global_id(const Stage& stage, int value) const {
  if (has_tiles(stage.layer.type)) return tile_ids_[value];
  const int color = color_index(stage.layer, value);
  return color < 0 ? 0 : first_colors_.at(&stage) + color;
}

}  // namespace seedmap
