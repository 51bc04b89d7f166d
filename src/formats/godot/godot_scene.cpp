#include "formats/godot/godot_scene.h"

#include "codecs/base64.h"
#include "core/digest.h"
#include "core/error.h"
#include "formats/exported.h"
#include "formats/godot/godot_values.h"

namespace seedmap {
namespace {

/// Godot 4.3 brought both TileMapLayer and this format, in which bytes are Base64.
constexpr const char* scene_heading = "[gd_scene format=4]\n\n";

/// Without the letters that mean something in a path to a node.
std::string node_name(std::string name) {
  std::ranges::replace_if(
      name,
      [](char letter) {
        return static_cast<unsigned char>(letter) < ' ' ||
               std::string_view(".:@/\"%").find(letter) != std::string::npos;
      },
      '_');
  return name.empty() ? "_" : name;
}

/// The top left corner of the box around a cell, plus `halves` of a cell along both axes.
std::string godot_position(Cell at, CellLayout cell, int halves) {
  const std::int64_t across = cell.isometric ? at.x - at.y : 2 * at.x;
  const std::int64_t down = cell.isometric ? at.x + at.y : 2 * at.y;
  return fmt::format("position = Vector2({}, {})\n",
                     static_cast<double>((across + halves) * cell.size.width) / 2,
                     static_cast<double>((down + halves) * cell.size.height) / 2);
}

class SceneWriter {
 public:
  SceneWriter(const Map& map, const GodotTiles& tiles, const SceneOptions& options,
              const Sink& sink)
      : map_(map), cell_(map.recipe->cell), tiles_(tiles), options_(options), text_(sink) {}

  void write() {
    text_ += scene_heading;
    text_ += fmt::format("[ext_resource type=\"TileSet\" path={} id=\"tiles\"]\n",
                         godot_string(options_.atlas + '/' + godot_tile_set_name));
    text_ += tiles_.texture_resources(options_.atlas + '/');
    // The filter is "Nearest".
    text_ += fmt::format("\n[node name={} type=\"Node2D\"]\ntexture_filter = 1\n",
                         godot_string(options_.name));
    if (options_.is_piece) text_ += "y_sort_enabled = true\n";
    for (const auto& [name, value] : map_properties(map_))
      text_ += fmt::format("metadata/{} = {}\n", name, godot_value(value));

    UniqueNames names(' ');
    for (std::int64_t above = std::ssize(map_.layers); const MapLayer& layer : map_.layers)
      add_layer(layer, godot_string(names.claim(node_name(layer.stage->name))), --above);
    text_.finish();
  }

 private:
  void add_layer(const MapLayer& layer, const std::string& name, std::int64_t layers_above) {
    const bool has_objects = layer.stage->layer.type == LayerType::Objects;
    text_ += fmt::format("\n[node name={} type=\"{}\" parent=\".\"]\n", name,
                         has_objects ? "Node2D" : "TileMapLayer");
    add_style(exported_style(*layer.stage, *map_.recipe));
    // So that no piece's ground covers what reaches into it from another.
    if (options_.is_piece) text_ += fmt::format("z_index = {}\n", -layers_above);
    const bool overlaps = has_objects ? options_.is_piece : add_cells(layer);
    if (overlaps) text_ += "y_sort_enabled = true\n";
    UniqueNames names(' ');
    for (const Object& object : layer.objects)
      add_object(object, *layer.stage, names.claim(node_name(object.title())), name);
  }

  void add_style(const LayerStyle& style) {
    const auto [offset, tint, is_hidden] = style;
    if (is_hidden) text_ += "visible = false\n";
    if (offset != Pixel{}) text_ += fmt::format("position = Vector2({}, {})\n", offset.x, offset.y);
    if (tint == LayerStyle{}.tint) return;
    text_ += fmt::format("modulate = Color({:.4}, {:.4}, {:.4}, {:.4})\n", tint.red / 255.0,
                         tint.green / 255.0, tint.blue / 255.0, tint.alpha / 255.0);
  }

  /// Returns whether tiles may overlap, and so must be drawn from back to front.
  bool add_cells(const MapLayer& layer) {
    constexpr int data_format = 0;
    bool overlaps = cell_.isometric;
    text_ += "tile_set = ExtResource(\"tiles\")\ntile_map_data = PackedByteArray(\"";
    std::vector<std::uint16_t> words = {data_format};
    for_each_in(map_.window, [&](int x, int y) {
      const GodotTile* tile = tiles_.find(*layer.stage, layer.cells(x, y));
      if (!tile) return;
      overlaps |= tile->overhangs;
      for (const int word : {x - map_.window.x, y - map_.window.y, tile->source, tile->place.x,
                             tile->place.y, int{tile->flips}})
        words.push_back(static_cast<std::uint16_t>(word));
      // In parts that Base64 need not pad, since the whole may take gigabytes.
      constexpr std::size_t part = 3 << 10;
      if (words.size() < part) return;
      text_ += base64_text(bytes_of(std::span(words).first(part)));
      words.erase(words.begin(), words.begin() + part);
    });
    text_ += base64_text(bytes_of(words));
    text_ += "\")\n";
    return overlaps;
  }

  void add_object(const Object& object, const Stage& stage, const std::string& name,
                  const std::string& parent) {
    const GodotTile* tile = tiles_.find(stage, object.tile);
    const std::string type = godot_string(object.type);
    const Cell at{object.cell.x - map_.window.x, object.cell.y - map_.window.y};
    text_ += fmt::format("\n[node name={} type=\"{}\" parent={}{}]\n", godot_string(name),
                         tile ? "Sprite2D" : "Marker2D", parent,
                         object.type.empty() ? "" : " groups=[" + type + ']');
    text_ += godot_position(at, cell_, 1);
    if (tile) add_sprite(*tile);
    Names properties;
    for (const auto& [key, value] : object.properties)
      properties.push_back(godot_string(key) + ": " + godot_value(value));
    text_ += fmt::format(
        "metadata/type = {}\nmetadata/name = {}\nmetadata/cells = Rect2i({}, {}, {}, {})\n"
        "metadata/properties = {{{}}}\n",
        type, godot_string(object.title()), at.x, at.y, object.size.width, object.size.height,
        join(properties, ", "));
  }

  void add_sprite(const GodotTile& tile) {
    const auto [x, y, width, height] = tile.region;
    text_ += fmt::format(
        "texture = ExtResource(\"{}\")\nregion_enabled = true\n"
        "region_rect = Rect2({}, {}, {}, {})\nregion_filter_clip_enabled = true\n",
        tile.source, x, y, width, height);
    if (tile.shift != Pixel{})
      text_ += fmt::format("offset = Vector2({}, {})\n", tile.shift.x, tile.shift.y);
    const bool across = tile.flips & GodotTile::Across;
    const bool down = tile.flips & GodotTile::Down;
    // A sprite has no diagonal flip, but a quarter turn is that and a flip across.
    const bool turns = tile.flips & GodotTile::Diagonal;
    if (turns) text_ += "rotation = 1.5707964\n";
    if (turns ? down : across) text_ += "flip_h = true\n";
    if (turns ? !across : down) text_ += "flip_v = true\n";
  }

  const Map& map_;
  CellLayout cell_;
  const GodotTiles& tiles_;
  const SceneOptions& options_;
  BufferedSink text_;
};

}  // namespace

void check_scene_size(Size cells) {
  constexpr int max_scene_side = 1 << 15;
  if (std::max(cells.width, cells.height) > max_scene_side) {
    refuse(
        "{} x {} cells are past a Godot scene's limit of {} a side; write it in smaller pieces "
        "with --split",
        cells.width, cells.height, max_scene_side);
  }
}

void write_scene(const Map& map, const GodotTiles& tiles, const SceneOptions& options,
                 const Sink& sink) {
  SceneWriter(map, tiles, options, sink).write();
}

std::string scene_of_pieces(const std::vector<std::pair<std::string, Rect>>& pieces, Rect window,
                            CellLayout cell) {
  std::string resources;
  std::string nodes = "\n[node name=\"map\" type=\"Node2D\"]\ny_sort_enabled = true\n";
  for (const auto& [file, piece] : pieces) {
    const std::string name = fs::path(file).stem().string();
    resources +=
        fmt::format("[ext_resource type=\"PackedScene\" path=\"{}\" id=\"{}\"]\n", file, name);
    nodes +=
        fmt::format("\n[node name=\"{0}\" parent=\".\" instance=ExtResource(\"{0}\")]\n", name);
    nodes += godot_position({piece.x - window.x, piece.y - window.y}, cell, 0);
  }
  return scene_heading + resources + nodes;
}

}  // namespace seedmap
