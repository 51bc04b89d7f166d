// All tilesets of a parameter file, numbered as one, and the maps that were drawn with them.
#pragma once

#include "catalog/drawn_object.h"
#include "catalog/layer_look.h"
#include "catalog/tileset.h"
#include "core/grid.h"
#include "params/value.h"

namespace seedmap {

struct DrawnLayer {
  std::string name;
  Cells tiles;
  LayerLook look{};
};

/// A Tiled map or a picture that a stage reads, such as an example or a stamp.
using Drawing = std::vector<DrawnLayer>;

/// Cheap to copy.
class Catalog {
 public:
  Catalog() = default;

  /// Numbers the tiles, and completes those that were turned.
  explicit Catalog(std::vector<Tileset> tilesets);

  const std::vector<Tileset>& tilesets() const { return *tilesets_; }
  Names tileset_names() const;
  int tile_count() const;

  const Tileset& tileset_of(TileId id) const;
  const Tile& tile(TileId id) const;

  /// The tile as it was drawn: itself, unless it is a turned or mirrored copy.
  const Tile& original(TileId id) const { return tileset_of(id).tiles[original_index(id)]; }
  /// The index of that in its tileset.
  int original_index(TileId id) const {
    return tile(id).original.value_or(id - tileset_of(id).first_id);
  }

  /// An empty cell weighs 1.
  Weight weight(TileId id) const { return id == 0 ? unit_weight : tile(id).weight; }

  /// The tile as `orientation` lays it down. The catalog must have that.
  TileId oriented(TileId id, Orientation orientation) const;

  /// The tiles called "tileset/name", or just "name".
  std::vector<TileId> matches(std::string_view reference) const;

  /// The one match, or 0 for "none". Errors name `place`.
  TileId find(std::string_view reference, const JsonPath& place) const;

  /// Also takes a terrain, for the first tile that it covers.
  TileId find_tile_or_terrain(std::string_view reference, const JsonPath& place) const;

  /// A reference that finds this tile: "tileset/name", or "tileset/#index" if the name is shared.
  std::string reference(TileId id) const;

  /// The id that files and the library show for a tile. Inside, ids have no gaps, whatever
  /// "tile_ids" says.
  std::uint32_t public_id(TileId id) const { return public_ids_ ? (*public_ids_)[id] : id; }
  bool has_gaps_in_ids() const { return public_ids_ != nullptr; }
  std::optional<TileId> find_public_id(std::int64_t wanted) const;
  void set_public_ids(std::vector<std::uint32_t> ids) {
    public_ids_ = std::make_shared<const std::vector<std::uint32_t>>(std::move(ids));
  }

  void add_drawing(const std::string& file, Drawing drawing);
  void add_objects(const std::string& file, std::vector<DrawnObject> objects) {
    objects_[file] = std::make_shared<const std::vector<DrawnObject>>(std::move(objects));
  }
  /// Only of a drawing whose objects were asked for.
  const std::vector<DrawnObject>& drawn_objects(const Value& file) const {
    return *objects_.at(file.text());
  }
  const Drawing& drawing(const Value& file) const { return *drawings_.at(file.text()); }

 private:
  void number(Tileset& tileset) const;

  /// Changed only by the constructor.
  std::shared_ptr<std::vector<Tileset>> tilesets_ = std::make_shared<std::vector<Tileset>>();
  std::map<std::string, std::shared_ptr<const Drawing>> drawings_;
  std::map<std::string, std::shared_ptr<const std::vector<DrawnObject>>> objects_;
  /// By id; null if they are the same.
  std::shared_ptr<const std::vector<std::uint32_t>> public_ids_;
};

/// How "#index orientation" writes the tile, for `Tileset::find`.
std::string numbered_reference(std::string_view tileset, int index, Orientation orientation);

}  // namespace seedmap
