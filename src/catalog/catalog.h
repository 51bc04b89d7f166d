// All tilesets of a parameter file, numbered as one.
#pragma once

#include "catalog/assets.h"
#include "catalog/tileset.h"
#include "params/fields.h"
#include "params/value.h"

namespace seedmap {

Type catalog_type();

class Catalog {
 public:
  Catalog() = default;
  Catalog(const Value& entries, Assets& assets);

  const std::vector<Tileset>& tilesets() const { return tilesets_; }
  Names tileset_names() const;
  int tile_count() const;

  const Tileset& tileset_of(TileId id) const;
  const Tile& tile(TileId id) const;

  /// The tiles called "tileset/name", or just "name".
  std::vector<TileId> matches(std::string_view reference) const;

  /// The one match. Errors name `place`.
  TileId find(std::string_view reference, const JsonPath& place) const;

  /// A reference that finds this tile: "tileset/name", or "tileset/#index" if the name is shared.
  std::string reference(TileId id) const;

 private:
  std::vector<Tileset> tilesets_;
};

}  // namespace seedmap
