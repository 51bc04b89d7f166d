#include "catalog/tiled/map_reader.h"

#include "catalog/tiled/layer_data.h"
#include "catalog/tiled/tileset_reader.h"
#include "core/error.h"

namespace seedmap {
namespace {

constexpr std::uint32_t id_bits = 0x0FFFFFFF;

class MapReader {
 public:
  MapReader(const Element& root, const fs::path& path, Assets& assets) : root_(root) {
    root.expect_name("map");
    const bool isometric = is_isometric(root);
    const CellLayout layout{
        {root.integer("tilewidth", 1, max_tile_side), root.integer("tileheight", 1, max_tile_side)},
        isometric};
    for (const Element& entry : root.all("tileset")) {
      if (map_.tilesets.size() == max_tilesets) entry.fail("more than {} tilesets", max_tilesets);
      first_ids_[entry.integer("firstgid", 1, id_bits)] = static_cast<int>(map_.tilesets.size());
      map_.tilesets.push_back(read_tileset(entry, path, assets));
      map_.tilesets.back().layout = layout;
    }
  }

  TiledMap read() {
    read_group(root_);
    Rect area = drawn_;
    if (!root_.flag("infinite")) area = rect_of(root_);
    spend(area.area() * std::ssize(layers_), root_);
    for (const auto& [name, pieces] : layers_) {
      map_.layers.push_back({name, Grid(area, no_laid_tile)});
      for (const Grid<LaidTile>& piece : pieces) {
        map_.layers.back().tiles.copy(piece, piece.rect().overlap(area));
      }
    }
    return std::move(map_);
  }

 private:
  static Tileset read_tileset(const Element& entry, const fs::path& path, Assets& assets) {
    if (!entry.has("source")) return read_tiled_tileset(entry, path, assets);
    const fs::path source = path_beside(path, entry["source"]);
    try {
      Tileset tileset = read_tiled_tileset(assets.document(source), source, assets);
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

  void read_group(const Element& group) {
    for (const Element& child : group.children) {
      if (child.name == "group") read_group(child);
      if (child.name != "layer") continue;
      layers_.emplace_back().first = child["name"];
      const Element& data = child.child("data");
      for (const Element& chunk : data.all("chunk")) read_piece(data, chunk, rect_of(chunk));
      if (data && !root_.flag("infinite")) read_piece(data, data, rect_of(child));
    }
  }

  void read_piece(const Element& data, const Element& holder, Rect area) {
    spend(cells_ += area.area(), holder);
    const std::vector<std::uint32_t> ids = decode_layer_data(data, holder, area.area());
    Grid<LaidTile>& piece = layers_.back().second.emplace_back(area, no_laid_tile);
    auto id = ids.begin();
    for_each_in(area, [&](int x, int y) {
      if ((*id & id_bits) != 0) {
        piece(x, y) = laid_tile(*id, {x, y}, holder);
        drawn_ = drawn_.joined({x, y, 1, 1});
      }
      ++id;
    });
  }

  LaidTile laid_tile(std::uint32_t id, Cell cell, const Element& place) const {
    const auto global = static_cast<int>(id & id_bits);
    const auto after = first_ids_.upper_bound(global);
    const auto entry = after == first_ids_.begin() ? first_ids_.end() : std::prev(after);
    if (entry == first_ids_.end() ||
        global - entry->first >= map_.tilesets[entry->second].original_count()) {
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
  std::vector<std::pair<std::string, std::vector<Grid<LaidTile>>>> layers_;
  Rect drawn_;
  std::int64_t cells_ = 0;
};

}  // namespace

TiledMap read_tiled_map(const Element& root, const fs::path& path, Assets& assets) {
  return MapReader(root, path, assets).read();
}

}  // namespace seedmap
