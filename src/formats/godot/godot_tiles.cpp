#include "formats/godot/godot_tiles.h"

#include "draw/class_colors.h"
#include "formats/exported.h"
#include "formats/godot/collision.h"
#include "formats/godot/godot_values.h"

namespace seedmap {
namespace {

/// Godot's versions differ in how a flip moves a tile that does not just fill its cell, so any
/// other copy is drawn into the sheet.
bool is_flipped_in_place(const Tile& tile, const Tileset& tileset, Size cell) {
  return tile.original && tileset.offset == Pixel{} && tile.picture.size() == cell &&
         tileset.tiles[*tile.original].picture.size() == cell;
}

/// They mean what Tiled's do.
std::uint16_t godot_flips(Orientation orientation) {
  const std::uint32_t flags = tiled_flags(orientation) >> 29;
  return static_cast<std::uint16_t>((flags & 4 ? GodotTile::Across : 0) |
                                    (flags & 2 ? GodotTile::Down : 0) |
                                    (flags & 1 ? GodotTile::Diagonal : 0));
}

}  // namespace

GodotTiles::GodotTiles(const Recipe& recipe)
    : cell_(recipe.cell), files_(R"(lower "cell", or leave fields out of "layers")") {
  const Names stems = atlas_stems(recipe);
  auto stem = stems.begin();
  for (const Tileset& tileset : recipe.catalog.tilesets())
    tiles_ = std::move(tiles_) + add_source(tileset, *stem++);
  for (const int exported : recipe.exported) {
    const Stage& stage = recipe.graph.stages[exported];
    if (!has_tiles(stage.layer.type)) colors_[&stage] = add_source(colors_of(stage), *stem);
    ++stem;
  }
  files_.add_text(godot_tile_set_name, tile_set_text());
}

GodotTiles::Source GodotTiles::add_source(const Tileset& tileset, const std::string& stem) {
  const auto [width, height] = cell_.size;
  std::vector<SheetTile> drawn;
  for (int index = 0; index < std::ssize(tileset.tiles); ++index) {
    const std::optional<SheetTile> tile = sheet_tile(tileset, index, cell_.size);
    if (tile && !is_flipped_in_place(tile->tile(), tileset, cell_.size)) drawn.push_back(*tile);
  }
  const CellSheet sheet(std::move(drawn), cell_);
  const auto id = static_cast<int>(textures_.size());
  files_.add_image(textures_.emplace_back(stem + ".godot.png"), sheet.size(),
                   [&] { return sheet.draw(); });
  sources_text_ += fmt::format(
      "\n[sub_resource type=\"TileSetAtlasSource\" id=\"source_{0}\"]\nresource_name = {1}\n"
      "texture = ExtResource(\"{0}\")\ntexture_region_size = Vector2i({2}, {3})\n",
      id, godot_string(tileset.name), width, height);

  const TileShapes shapes(tileset);
  Source source(tileset.tiles.size());
  for (const SheetTile& tile : sheet.tiles()) {
    const Pixel shift{(tile.cells.x + tile.cells.right() - 1) * width / 2,
                      (tile.cells.y + tile.cells.bottom() - 1) * height / 2};
    const GodotTile placed{id, tile.place, sheet.region_of(tile), shift, tile.overhangs()};
    source[tile.index] = placed;
    sources_text_ += tile_lines(tile, placed, collision_polygons(tile, shapes, cell_.size));
  }
  for (std::size_t index = 0; index < source.size(); ++index) {
    const Tile& tile = tileset.tiles[index];
    if (!is_flipped_in_place(tile, tileset, cell_.size)) continue;
    source[index] = source[*tile.original];
    source[index].value().flips = godot_flips(tile.orientation);
  }
  return source;
}

std::string GodotTiles::tile_lines(const SheetTile& tile, const GodotTile& placed,
                                   const Names& polygons) {
  std::string lines;
  const auto add = [&](std::string_view key, const std::string& value) {
    lines += fmt::format("{}:{}/{} = {}\n", tile.place.x, tile.place.y, key, value);
  };
  if (tile.overhangs())
    add("size_in_atlas", fmt::format("Vector2i({}, {})", tile.cells.width, tile.cells.height));
  add("0", "0");
  if (placed.shift != Pixel{})
    add("0/texture_origin", fmt::format("Vector2i({}, {})", -placed.shift.x, -placed.shift.y));
  for (int number = 0; const std::string& points : polygons) {
    add(fmt::format("0/physics_layer_0/polygon_{}/points", number++),
        fmt::format("PackedVector2Array({})", points));
    has_collision_ = true;
  }
  add("0/custom_data_0", godot_string(tile.tile().name));
  Names tags = tile.tile().tags;
  for (std::string& tag : tags) tag = godot_string(tag);
  if (!tags.empty()) add("0/custom_data_1", fmt::format("PackedStringArray({})", join(tags, ", ")));
  return lines;
}

std::string GodotTiles::tile_set_text() const {
  std::string text = "[gd_resource type=\"TileSet\" format=3]\n\n" + texture_resources("") +
                     sources_text_ + "\n[resource]\n";
  // "Diamond Down" is the layout in which x runs down to the right, as in Tiled.
  if (cell_.isometric) text += "tile_shape = 1\ntile_layout = 5\n";
  text += fmt::format("tile_size = Vector2i({}, {})\n", cell_.size.width, cell_.size.height);
  if (has_collision_) text += "physics_layer_0/collision_layer = 1\n";
  // The types are String and PackedStringArray.
  text +=
      "custom_data_layer_0/name = \"name\"\ncustom_data_layer_0/type = 4\n"
      "custom_data_layer_1/name = \"tags\"\ncustom_data_layer_1/type = 34\n";
  for (std::size_t id = 0; id < textures_.size(); ++id)
    text += fmt::format("sources/{0} = SubResource(\"source_{0}\")\n", id);
  return text;
}

std::string GodotTiles::texture_resources(const std::string& folder) const {
  std::string lines;
  for (std::size_t id = 0; id < textures_.size(); ++id) {
    lines += fmt::format("[ext_resource type=\"Texture2D\" path={} id=\"{}\"]\n",
                         godot_string(folder + textures_[id]), id);
  }
  return lines;
}

const GodotTile* GodotTiles::find(const Stage& stage, int value) const {
  const bool is_tile = has_tiles(stage.layer.type);
  const int index = is_tile ? value : color_index(stage.layer, value);
  if (index < 0) return nullptr;
  const std::optional<GodotTile>& tile = (is_tile ? tiles_ : colors_.at(&stage))[index];
  return tile ? &*tile : nullptr;
}

}  // namespace seedmap
