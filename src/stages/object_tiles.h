// The pictures of objects, and the cells that show them.
#pragma once

#include "stages/stage.h"

namespace seedmap {

Field object_tiles_field(std::string help);

/// Finds objects' pictures: in the stage's "tiles", or else the catalog's tile of the same name.
class ObjectTiles {
 public:
  ObjectTiles(const Value& settings, const Catalog& catalog);

  /// Of the first of these names that has one, or else 0.
  TileId of(const Names& names);

  /// Call last: a name in "tiles" that was never asked for is a slip.
  void refuse_unused() const;

  /// Warns of those that have no picture, if at least as many have one.
  void warn_of_blanks(const Objects& objects, StageBuilder& builder) const;

 private:
  Value table_;
  std::map<std::string, TileId> tiles_;
  Names asked_;
};

/// A layer of the objects that the pass of `source` makes beside its cells.
Layer add_objects_of(const Layer& source, StageBuilder& builder);

/// Sets the job's cells to the tiles of its objects.
void draw_objects(const Job& job);

}  // namespace seedmap
