// Reads a parameter file's `catalog`, and the drawings that its stages name.
#pragma once

#include "catalog/assets.h"
#include "catalog/catalog.h"
#include "params/fields.h"

namespace seedmap {

Type catalog_type();

/// Refuses any but 1, 2, 4 and 8.
int read_symmetry(const Value& symmetry);

struct DrawingRequest {
  Value file;
  /// The stage will turn and mirror the drawing, so its tiles are needed that way too.
  int symmetry = 1;
  /// Tells the stages apart.
  int stage = 0;
  /// If this names a tile of the catalog, the stage asks for that, and `file` is only a place.
  std::optional<std::string> tile{};
  bool with_objects = false;
  /// As `symmetry`, for the tiles of its objects.
  int object_symmetry = 1;
};

/// How the tiles that only drawings bring are numbered; see stable_ids.h.
enum class TileNumbering { Packed, Stable };

/// Whether tiles also have the tags of what they belong to; see shared_tags.h.
enum class TagScope { Own, Shared };

/// A drawing's tilesets are those of the catalog that have the same pictures; others are added.
Catalog read_catalog(const Value& entries, std::vector<DrawingRequest> drawings, Assets& assets,
                     TileNumbering ids = TileNumbering::Packed, TagScope tags = TagScope::Own);

}  // namespace seedmap
