#include "catalog/tiled/map_reader.h"

#include <cmath>

#include "catalog/tiled/layer_data.h"
#include "catalog/tiled/objects.h"
#include "catalog/tiled/tileset_reader.h"
#include "core/error.h"

namespace seedmap {
namespace {

/// With the opacity in its alpha.
Rgba tint_of(const Element& element) {
  std::string color = element["tintcolor"];
  // Tiled writes the alpha first.
  if (color.size() == 9) color = color.substr(3) + color.substr(1, 2);
  Rgba tint = parse_color(color).value_or(LayerStyle{}.tint);
  const double opacity = parse_number<double>(trimmed(element["opacity"])).value_or(1);
  tint.alpha =
      static_cast<std::uint8_t>(std::lround(tint.alpha * std::fmin(std::fmax(opacity, 0), 1)));
  return tint;
}

/// Adds what a <group> or a <layer> says of itself.
LayerLook look_within(LayerLook look, const Element& element) {
  const auto moved = [&](int pixels, const char* attribute) {
    constexpr double far = 1 << 16;
    const double by = parse_number<double>(trimmed(element[attribute])).value_or(0);
    return static_cast<int>(std::lround(std::fmin(std::fmax(pixels + by, -far), far)));
  };
  Pixel& offset = look.style.offset;
  offset = {moved(offset.x, "offsetx"), moved(offset.y, "offsety")};
  const Rgba own = tint_of(element);
  if (own.alpha > 0) look.style.tint = tinted(look.style.tint, own);
  look.is_hidden |= own.alpha == 0;
  look.is_hidden |= element.has("visible") && !element.flag("visible");
  if (element.name == "group") look.groups += element["name"].substr(0, 256) + '/';
  return look;
}

class MapReader {
 public:
  MapReader(const Element& root, const fs::path& path, Assets& assets, const KnownTilesets& known)
      : root_(root) {
    root.expect_name("map");
    cell_ = cell_layout_of(root);
    for (const Element& entry : root.all("tileset")) {
      if (map_.tilesets.size() == max_tilesets) entry.fail("more than {} tilesets", max_tilesets);
      first_ids_[entry.integer("firstgid", 1, tiled_id_bits)] =
          static_cast<int>(map_.tilesets.size());
      const std::string file =
          path_beside(path, entry["source"]).lexically_normal().generic_string();
      const std::optional<int> count = known && entry.has("source") ? known(file) : std::nullopt;
      if (count)
        map_.tilesets.emplace_back().origin.file = file;
      else
        map_.tilesets.push_back(read_tileset(entry, path, assets));
      tile_counts_.push_back(count.value_or(map_.tilesets.back().original_count()));
      map_.tilesets.back().layout = cell_;
    }
  }

  /// `written` is the group as it was before it was completed.
  void read_objects(const Element& group, const Element& written, const LayerLook& look = {}) {
    for (std::size_t i = 0; i < written.children.size(); ++i) {
      const Element& child = group.children[i];
      if (child.name == "group" || child.name == "objectgroup")
        read_objects(child, written.children[i], look_within(look, child));
      tile_layers_passed_ += child.name == "layer";
      if (child.name != "object") continue;
      DrawnObject object = drawn_object(child, cell_);
      object.layer = {group["name"].substr(0, 256), look.is_hidden, tile_layers_passed_};
      // A template's tile is numbered by the template's own tilesets.
      const std::uint32_t id = parse_number<std::uint32_t>(written.children[i]["gid"]).value_or(0);
      map_.objects.emplace_back(object,
                                (id & tiled_id_bits) == 0
                                    ? no_laid_tile
                                    : laid_tile(id, {object.cells.x, object.cells.y}, child));
    }
  }

  TiledMap read() {
    read_group(root_, {.cell = cell_});
    Rect area = drawn_;
    if (!root_.flag("infinite")) area = rect_of(root_);
    spend(area.area() * std::ssize(layers_), root_);
    for (const auto& [name, look, pieces] : layers_) {
      map_.layers.push_back({name, Grid(area, no_laid_tile), look});
      for (const Grid<LaidTile>& piece : pieces) {
        map_.layers.back().tiles.copy(piece, piece.rect().overlap(area));
      }
    }
    return std::move(map_);
  }

 private:
  struct PiecedLayer {
    std::string name;
    LayerLook look;
    std::vector<Grid<LaidTile>> pieces{};
  };

  static Tileset read_tileset(const Element& entry, const fs::path& path, Assets& assets) {
    if (!entry.has("source")) return read_tiled_tileset(entry, path, assets, true);
    const fs::path source = path_beside(path, entry["source"]);
    try {
      Tileset tileset = read_tiled_tileset(assets.document(source), source, assets, true);
      tileset.name = source.stem().string();
      return tileset;
    } catch (const InputError& error) {
      entry.fail("the tileset \"{}\": {}", entry["source"], error.what());
    }
  }

  static Rect rect_of(const Element& element) {
    constexpr int far = world_limit / 4;
    const bool is_chunk = element.name == "chunk";
    return {is_chunk ? element.integer("x", -far, far) : 0,
            is_chunk ? element.integer("y", -far, far) : 0, element.integer("width", 1, far),
            element.integer("height", 1, far)};
  }

  static void spend(std::int64_t cells, const Element& place) {
    if (cells > max_tiled_cells) place.fail("the layers have more than {} cells", max_tiled_cells);
  }

  void read_group(const Element& group, const LayerLook& look) {
    for (const Element& child : group.children) {
      if (child.name == "group") read_group(child, look_within(look, child));
      if (child.name != "layer") continue;
      layers_.push_back({child["name"], look_within(look, child)});
      const Element& data = child.child("data");
      for (const Element& chunk : data.all("chunk")) read_piece(data, chunk, rect_of(chunk));
      if (data && !root_.flag("infinite")) read_piece(data, data, rect_of(child));
    }
  }

  void read_piece(const Element& data, const Element& holder, Rect area) {
    spend(cells_ += area.area(), holder);
    const std::vector<std::uint32_t> ids = decode_layer_data(data, holder, area.area());
    Grid<LaidTile>& piece = layers_.back().pieces.emplace_back(area, no_laid_tile);
    auto id = ids.begin();
    for_each_in(area, [&](int x, int y) {
      if ((*id & tiled_id_bits) != 0) {
        piece(x, y) = laid_tile(*id, {x, y}, holder);
        drawn_ = drawn_.joined({x, y, 1, 1});
      }
      ++id;
    });
  }

  LaidTile laid_tile(std::uint32_t id, Cell cell, const Element& place) const {
    const auto global = static_cast<int>(id & tiled_id_bits);
    const auto after = first_ids_.upper_bound(global);
    const auto entry = after == first_ids_.begin() ? first_ids_.end() : std::prev(after);
    if (entry == first_ids_.end() || global - entry->first >= tile_counts_[entry->second]) {
      place.fail("cell {},{} has the id {}, which no tileset has", cell.x, cell.y, global);
    }
    return {static_cast<std::int16_t>(entry->second),
            static_cast<std::uint16_t>(global - entry->first),
            static_cast<std::uint8_t>(tiled_orientation(id))};
  }

  const Element& root_;
  TiledMap map_;
  /// From a tileset's first global id to its place in the map's list.
  std::map<int, int> first_ids_;
  std::vector<int> tile_counts_;
  CellLayout cell_;
  std::vector<PiecedLayer> layers_;
  Rect drawn_;
  std::int64_t cells_ = 0;
  int tile_layers_passed_ = 0;
};

}  // namespace

TiledMap read_tiled_map(const Element& root, const fs::path& path, Assets& assets,
                        bool with_objects, const KnownTilesets& known) {
  MapReader reader(root, path, assets, known);
  if (with_objects) {
    Element completed = root;
    complete_objects(completed, path, assets);
    reader.read_objects(completed, root);
  }
  return reader.read();
}

}  // namespace seedmap
