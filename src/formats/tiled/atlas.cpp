#include "formats/tiled/atlas.h"

#include "catalog/tiled/map_reader.h"
#include "catalog/tiled/properties.h"
#include "core/error.h"
#include "draw/class_colors.h"
#include "formats/exported.h"
#include "formats/tile_shapes.h"
#include "formats/tiled/elements.h"

namespace seedmap {
namespace {

/// Plain colours are drawn at the size of a cell, so that is what they cost.
void check_swatches(const Recipe& recipe) {
  std::size_t count = 0;
  for (const Tileset& tileset : recipe.catalog.tilesets())
    count += tileset.has_art() ? 0 : tileset.tiles.size();
  for (const int stage : recipe.exported)
    count += layer_colors(recipe.graph.stages[stage].layer).size();
  const Size cell = recipe.cell.size;
  if (static_cast<std::int64_t>(count) * cell.area() > max_image_pixels) {
    refuse(
        "a Tiled map draws its {} plain colours at {} x {} pixels each, past the limit of {} in "
        "all; lower \"cell\", or leave fields out of \"layers\"",
        count, cell.width, cell.height, max_image_pixels);
  }
}

Tileset sized_to_cell(Tileset colors, CellLayout cell) {
  colors.tile_size = cell.size;
  return colors;
}

/// Marked, so that they can be read back as classes or a field.
Tileset marked_colors_of(const Stage& stage) {
  Tileset colors = colors_of(stage);
  for (Tile& tile : colors.tiles) {
    if (stage.layer.type == LayerType::Classes) tile.details.set("type", tile.name);
  }
  colors.details.push_back({"properties"});
  colors.details[0]
      .add("property")
      .set("name", drawn_layer_property)
      .set("value", name_of(stage.layer.type));
  return colors;
}

Element tile_element(const Tile& tile, int index, const Element& shapes) {
  Element element = tile.details;
  if (shapes && !element.child("objectgroup"))
    element.children.insert(element.children.begin(), shapes);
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

Size sheet_size(const Tileset& tileset, int columns, int extrusion) {
  const int rows = (tileset.original_count() + columns - 1) / columns;
  return {columns * (tileset.tile_size.width + 2 * extrusion),
          rows * (tileset.tile_size.height + 2 * extrusion)};
}

/// If the tiles are plain `colors`, each is drawn as a cell of that layout.
Image packed(const Tileset& tileset, std::optional<CellLayout> colors, int columns, int extrusion) {
  const Size tile = tileset.tile_size;
  const Size slot{tile.width + 2 * extrusion, tile.height + 2 * extrusion};
  Image sheet(sheet_size(tileset, columns, extrusion));
  for (int index = 0; index < tileset.original_count(); ++index) {
    const Image& own = tileset.tiles[index].picture;
    if (own.pixels().empty()) continue;
    const Image picture = colors ? swatch(own(0, 0), *colors) : own;
    for_each_in({0, 0, slot.width, slot.height}, [&](int x, int y) {
      sheet(index % columns * slot.width + x, index / columns * slot.height + y) =
          picture(std::clamp(x - extrusion, 0, tile.width - 1),
                  std::clamp(y - extrusion, 0, tile.height - 1));
    });
  }
  return sheet;
}

/// Those of its own sheet, unless that would be too long to be read; else about a square.
int columns_for(const Tileset& tileset, int extrusion) {
  const Size own = sheet_size(tileset, std::max(1, tileset.columns), extrusion);
  if (tileset.columns > 0 && std::max(own.width, own.height) <= max_image_side)
    return tileset.columns;
  int columns = 1;
  while (columns * columns < tileset.original_count() ||
         sheet_size(tileset, columns, extrusion).height > max_image_side)
    ++columns;
  return std::min(columns, max_image_side / (tileset.tile_size.width + 2 * extrusion));
}

bool has_one_tile_size(const Tileset& tileset) {
  return std::all_of(tileset.tiles.begin(), tileset.tiles.begin() + tileset.original_count(),
                     [&](const Tile& tile) {
                       return tile.picture.pixels().empty() ||
                              tile.picture.size() == tileset.tile_size;
                     });
}

std::int64_t own_pixels(const Tileset& tileset) {
  std::int64_t pixels = 0;
  for (int index = 0; index < tileset.original_count(); ++index)
    pixels += tileset.tiles[index].picture.size().area();
  return pixels;
}

/// With a sheet wherever there can be one. Indexes that lie far apart make that mostly empty.
std::int64_t pixels_in_sheets(const Recipe& recipe, int extrusion) {
  std::int64_t pixels = 0;
  for (const Tileset& tileset : recipe.catalog.tilesets()) {
    pixels += tileset.has_art() && has_one_tile_size(tileset)
                  ? sheet_size(tileset, columns_for(tileset, extrusion), extrusion).area()
                  : own_pixels(tileset);
  }
  return pixels;
}

void move_images(Element& element, const std::string& folder) {
  if (element.name == "image") element.set("source", folder + '/' + element["source"]);
  for (Element& child : element.children) move_images(child, folder);
}

}  // namespace

std::string linked_name_property(const Tileset& tileset) {
  return "tileset " + fs::path(tileset.origin.file).filename().string();
}

Atlases::Atlases(const Recipe& recipe, int extrusion, bool links)
    : extrusion_(extrusion),
      links_(links),
      spares_room_(pixels_in_sheets(recipe, extrusion) > max_image_pixels),
      images_(extrusion > 0 ? "lower --extrude" : R"(lower "cell", or use fewer tiles)") {
  const auto has_link = [&](const Tileset& tileset) { return is_linked(tileset); };
  if (links && recipe.file.built_in)
    refuse(
        "--link-tilesets needs files, and a preset's are built in; \"seedmap init\" copies them");
  if (links && std::ranges::none_of(recipe.catalog.tilesets(), has_link))
    refuse(
        "--link-tilesets needs a tileset whose tiles are all in a .tsx or .tsj file, and this "
        "catalog has none");
  check_swatches(recipe);
  const Names stems = atlas_stems(recipe);
  auto stem = stems.begin();
  for (const Tileset& tileset : recipe.catalog.tilesets()) {
    const std::string& own_stem = *stem++;
    const std::uint32_t first =
        is_linked(tileset)  ? add_link(tileset)
        : tileset.has_art() ? add(tileset, own_stem)
                            : add(sized_to_cell(tileset, recipe.cell), own_stem, recipe.cell);
    files_.push_back(recipe.file.path.parent_path() / tileset.origin.file);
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
    first_colors_[&stage] =
        add(sized_to_cell(marked_colors_of(stage), recipe.cell), own_stem, recipe.cell);
  }
  if (next_id_ - 1 > max_tiles || elements_.size() > max_tilesets) {
    refuse(
        "with the colours of its layers, a Tiled map would have {} tiles in {} tilesets, past the "
        "limit of {} in {} that seedmap can read; leave classes and fields out of \"layers\"",
        next_id_ - 1, elements_.size(), max_tiles, max_tilesets);
  }
}

bool Atlases::is_linked(const Tileset& tileset) const {
  return links_ && tileset.origin.tile_count == tileset.original_count();
}

std::uint32_t Atlases::add_link(const Tileset& tileset) {
  images_.add_pixels(own_pixels(tileset));
  elements_.emplace_back(Element{"tileset"}).set("firstgid", next_id_).set("source", "");
  return std::exchange(next_id_, next_id_ + tileset.original_count());
}

std::uint32_t Atlases::add(const Tileset& tileset, const std::string& stem,
                           std::optional<CellLayout> colors) {
  Element& element = elements_.emplace_back(Element{"tileset"});
  const auto add_image = [&](Element& owner, const std::string& path, Size size, auto draw) {
    owner.add("image").set("source", path).set("width", size.width).set("height", size.height);
    images_.add_image(path, size, draw);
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
  const bool is_sheet =
      colors || (has_one_tile_size(tileset) && (tileset.columns > 0 || !spares_room_));
  const int columns = is_sheet ? columns_for(tileset, extrusion_) : 0;
  int count = tileset.original_count();
  if (columns > 0) {
    add_image(element, stem + ".png", sheet_size(tileset, columns, extrusion_),
              [&] { return packed(tileset, colors, columns, extrusion_); });
    count += floor_mod(-count, columns);
  }
  element.set("firstgid", next_id_).set("name", tileset.name).set("tilecount", count);
  element.set("tilewidth", tileset.tile_size.width).set("tileheight", tileset.tile_size.height);
  if (tileset.fit != TileFit::Own) element.set("tilerendersize", "grid");
  if (tileset.fit == TileFit::Contained) element.set("fillmode", "preserve-aspect-fit");
  const int margin = columns > 0 ? extrusion_ : 0;
  element.set("columns", columns).set("margin", margin).set("spacing", 2 * margin);

  const TileShapes shapes(tileset);
  for (int index = 0; index < tileset.original_count(); ++index) {
    const Tile& tile = tileset.tiles[index];
    if (tile.picture.pixels().empty()) continue;
    Element entry = tile_element(tile, index, shapes.of(index));
    if (columns == 0) {
      add_image(entry, fmt::format("{}/{}.png", stem, index), tile.picture.size(),
                [&] { return tile.picture; });
    }
    if (entry.attributes.size() > 1 || !entry.children.empty())
      element.children.push_back(std::move(entry));
  }
  element.children.insert(element.children.end(), tileset.details.begin(), tileset.details.end());
  return std::exchange(next_id_, next_id_ + count);
}

std::vector<Element> Atlases::tilesets(const fs::path& folder, const std::string& atlas) const {
  std::vector<Element> elements = elements_;
  const fs::path start = fs::absolute(folder / ".");
  for (std::size_t i = 0; i < files_.size(); ++i) {
    if (elements[i].has("source")) elements[i].set("source", path_from(start, files_[i]));
    redirect_paths(elements[i], files_[i], start, false);
  }
  for (Element& element : elements) move_images(element, atlas);
  return elements;
}

std::uint32_t Atlases::global_id(const Stage& stage, int value) const {
  if (has_tiles(stage.layer.type)) return tile_ids_[value];
  const int color = color_index(stage.layer, value);
  return color < 0 ? 0 : first_colors_.at(&stage) + color;
}

}  // namespace seedmap
