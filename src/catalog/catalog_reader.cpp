#include "catalog/catalog_reader.h"

#include "catalog/catalog_entry.h"
#include "catalog/picture_map.h"
#include "catalog/shared_tags.h"
#include "catalog/stable_ids.h"
#include "catalog/turned_tiles.h"
#include "core/error.h"
#include "core/free_name.h"

namespace seedmap {
namespace {

/// A sheet that was padded to whole rows, as an exported atlas may be, is still the same sheet.
bool has_pictures_of(const Tileset& known, const Tileset& other) {
  if (known.tile_size != other.tile_size) return false;
  for (int index = 0; index < std::max(known.original_count(), other.original_count()); ++index) {
    if (index >= other.original_count()) return false;
    const Image& picture = other.tiles[index].picture;
    const bool known_there =
        index < known.original_count() && !known.tiles[index].picture.pixels().empty();
    if (known_there ? known.tiles[index].picture != picture : !picture.is_clear()) return false;
  }
  return true;
}

void check_footprints(const Tileset& tileset, const Value& place) {
  for (int index = 0; tileset.columns > 0 && index < tileset.original_count(); ++index) {
    const auto [width, height] = tileset.tiles[index].footprint;
    if (index % tileset.columns + width > tileset.columns ||
        tileset.part(index, 0, height - 1) >= tileset.original_count()) {
      place.fail("the footprint of \"{}\" runs off the sheet", tileset.tiles[index].name);
    }
  }
}

class CatalogReader {
 public:
  CatalogReader(Assets& assets, TileNumbering ids, TagScope tags)
      : assets_(assets), ids_(ids), tags_(tags) {}

  void add_entry(const Value& entry) {
    std::vector<Tileset> tilesets = read_catalog_entry(entry, assets_);
    for (Tileset& tileset : tilesets) {
      if (tilesets.size() == 1 && has_name(tileset.name)) {
        entry.fail("two tilesets are called \"{}\"; give this one another \"name\"", tileset.name);
      }
      listed_.push_back(tileset.tiles.size());
      add(std::move(tileset), entry);
    }
  }

  void want_objects(const Value& file) { objects_[file.text()] = {}; }

  void add_drawing(const DrawingRequest& request) {
    const std::string& file = request.file.text();
    stage_ = request.stage;
    if (!drawings_.contains(file)) drawings_[file] = read_drawing(request.file);
    const auto add_turns = [&](LaidTile tile, int symmetry) {
      for (Orientation turn = 0; tile != no_laid_tile && turn < orientation_count; ++turn) {
        if (!within_symmetry(turn, symmetry)) continue;
        tilesets_[tile.tileset].add_oriented(tile.index, composed(tile.orientation, turn));
      }
    };
    for (const LaidLayer& layer : drawings_[file]) {
      for (const LaidTile tile : layer.tiles.values()) add_turns(tile, request.symmetry);
    }
    if (const auto wanted = objects_.find(file); wanted != objects_.end()) {
      for (const auto& [object, tile] : wanted->second) add_turns(tile, request.object_symmetry);
    }
    check_count(request.file);
  }

  void add_turned(const DrawingRequest& request) {
    if (!std::exchange(has_turned_, true)) {
      for (Tileset& tileset : tilesets_) tileset.index_names();
    }
    add_turned_tiles(*request.tile, request.symmetry, tilesets_);
    check_count(request.file);
    check_turned_pixels(request.file);
  }

  Catalog finish() {
    Catalog catalog(std::move(tilesets_));
    if (ids_ == TileNumbering::Stable && (!drawings_.empty() || has_turned_))
      catalog.set_public_ids(stable_ids(catalog, listed_));
    const auto id_of = [&](LaidTile tile) {
      if (tile == no_laid_tile) return TileId{0};
      const Tileset& tileset = catalog.tilesets()[tile.tileset];
      return tileset.id(tileset.find_oriented(tile.index, tile.orientation).value());
    };
    for (const auto& [file, laid] : objects_) {
      std::vector<DrawnObject> objects;
      for (const auto& [object, tile] : laid) objects.emplace_back(object).tile = id_of(tile);
      catalog.add_objects(file, std::move(objects));
    }
    for (const auto& [file, layers] : drawings_) {
      Drawing drawing;
      for (const LaidLayer& layer : layers) {
        drawing.push_back({layer.name, Cells(layer.tiles.rect()), layer.look});
        std::ranges::transform(layer.tiles.values(), drawing.back().tiles.values().begin(), id_of);
      }
      catalog.add_drawing(file, std::move(drawing));
    }
    return catalog;
  }

 private:
  bool has_name(const std::string& name) const {
    return std::ranges::any_of(
        tilesets_, [&](const Tileset& known) { return equal_ignoring_case(known.name, name); });
  }

  void add(Tileset tileset, const Value& place) {
    check_footprints(tileset, place);
    if (tags_ == TagScope::Shared) share_tags(tileset);
    tileset.name = free_name(tileset.name.empty() ? "tiles" : tileset.name,
                             [&](const std::string& name) { return has_name(name); });
    tilesets_.push_back(std::move(tileset));
    bringers_.push_back(stage_);
    check_count(place);
  }

  void check_count(const Value& place) const {
    std::size_t count = 0;
    for (const Tileset& tileset : tilesets_) count += tileset.tiles.size();
    if (count > max_tiles || tilesets_.size() > max_tilesets) {
      place.fail("this takes the catalog past its limit of {} tiles in {} tilesets", max_tiles,
                 max_tilesets);
    }
  }

  void check_turned_pixels(const Value& place) const {
    constexpr std::int64_t max_turned_pixels = 2 * max_image_pixels;
    std::int64_t pixels = 0;
    for (const Tileset& tileset : tilesets_) {
      for (const auto& [copy, index] : tileset.copies)
        pixels += tileset.tiles[copy.first].picture.size().area();
    }
    if (pixels > max_turned_pixels)
      place.fail("the tiles' turned copies are past the limit of {} pixels in all",
                 max_turned_pixels);
  }

  /// Colours that two stages' pictures happen to share would tie the ids of one to the other.
  bool may_share(std::size_t known) const {
    return ids_ == TileNumbering::Packed || known < listed_.size() || tilesets_[known].has_art() ||
           bringers_[known] == stage_;
  }

  /// The index of the known tileset with these pictures, by preference one of the same name.
  std::int16_t adopt(Tileset tileset, const Value& place) {
    const TiledOrigin origin = tileset.origin;
    std::optional<std::size_t> found;
    if (tileset.tiles.empty()) found = adopted_files_.at(origin.file).first;
    for (std::size_t i = 0; !tileset.tiles.empty() && i < tilesets_.size(); ++i) {
      const bool better = !found || tilesets_[i].name == tileset.name;
      if (better && may_share(i) && has_pictures_of(tilesets_[i], tileset)) found = i;
    }
    if (found) {
      tilesets_[*found].layout = tileset.layout;
    } else {
      add(std::move(tileset), place);
    }
    const std::size_t index = found.value_or(tilesets_.size() - 1);
    if (origin.tile_count > 0)
      adopted_files_[fs::path(origin.file).lexically_normal().generic_string()] = {
          index, origin.tile_count};
    return static_cast<std::int16_t>(index);
  }

  std::vector<LaidLayer> read_drawing(const Value& file) {
    const fs::path path = path_beside({}, file.text());
    const std::size_t known_tilesets = tilesets_.size();
    const std::int64_t known_pixels = assets_.held_pixels;
    const auto known = [&](const std::string& tileset) {
      const auto found = adopted_files_.find(tileset);
      return found == adopted_files_.end() ? std::nullopt : std::optional(found->second.second);
    };
    TiledMap map = file.answer_for([&] {
      return is_document(path) ? read_tiled_map(assets_.document(path), path, assets_,
                                                objects_.contains(file.text()), known)
                               : read_picture_map(path, assets_);
    });
    if (map.layers.empty() || map.layers[0].tiles.rect().empty())
      file.fail("this map has no tiles");

    std::vector<std::int16_t> adopted;
    adopted.reserve(map.tilesets.size());
    for (Tileset& tileset : map.tilesets) adopted.push_back(adopt(std::move(tileset), file));
    // Any number of room templates may be drawn with one large sheet.
    if (tilesets_.size() == known_tilesets && is_document(path)) assets_.held_pixels = known_pixels;
    const auto renumber = [&](LaidTile& tile) {
      if (tile == no_laid_tile) return;
      tile.tileset = adopted[tile.tileset];
      if (tile.index >= tilesets_[tile.tileset].original_count()) tile = no_laid_tile;
    };
    for (LaidLayer& layer : map.layers) std::ranges::for_each(layer.tiles.values(), renumber);
    for (auto& [object, tile] : map.objects) renumber(tile);
    if (objects_.contains(file.text())) objects_[file.text()] = std::move(map.objects);
    return std::move(map.layers);
  }

  Assets& assets_;
  TileNumbering ids_;
  TagScope tags_;
  std::vector<Tileset> tilesets_;
  /// The sizes of the listed tilesets, which come first.
  std::vector<std::size_t> listed_;
  /// The stage whose drawing is being read, and by tileset the one that brought it.
  int stage_ = 0;
  std::vector<int> bringers_;
  bool has_turned_ = false;
  /// By a tileset's file, the index of the one that stands for it, and its own number of tiles.
  std::map<std::string, std::pair<std::size_t, int>> adopted_files_;
  std::map<std::string, std::vector<LaidLayer>> drawings_;
  /// Of the drawings whose objects some stage wants.
  std::map<std::string, decltype(TiledMap::objects)> objects_;
};

}  // namespace

int read_symmetry(const Value& symmetry) {
  if (orientation_count % symmetry.integer() != 0) symmetry.fail("choose 1, 2, 4 or 8");
  return symmetry.integer();
}

Type catalog_type() { return type::list(catalog_entry_type(), 0, max_tilesets); }

Catalog read_catalog(const Value& entries, std::vector<DrawingRequest> drawings, Assets& assets,
                     TileNumbering ids, TagScope tags) {
  CatalogReader reader(assets, ids, tags);
  for (const Value& entry : entries.items()) reader.add_entry(entry);
  for (const DrawingRequest& request : drawings) {
    if (request.with_objects) reader.want_objects(request.file);
  }
  // The order of the stages must not reach the ids.
  std::ranges::stable_sort(drawings, {}, [](const DrawingRequest& request) {
    return std::tuple(request.tile, request.file.text(), request.symmetry);
  });
  for (const DrawingRequest& request : drawings)
    request.tile ? reader.add_turned(request) : reader.add_drawing(request);
  return reader.finish();
}

}  // namespace seedmap
