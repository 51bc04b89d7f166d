// Writes stacks as Tiled maps that use the drawings' own tilesets.
#pragma once

#include "jobs/init/starters.h"
#include "stages/fabric/stacks.h"

namespace seedmap::init {

class MapFiles {
 public:
  /// The files will lie in `folder`.
  MapFiles(const Catalog& catalog, fs::path folder);

  /// A file for each tileset that lay within a drawing.
  const std::vector<Starter::File>& tilesets() const { return tileset_files_; }

  Starter::File map(const fs::path& name, const Stacks& stacks, const Grid<int>& sheet) const;

  /// What a file that reads these maps calls the tile.
  std::string reference(TileId tile) const;

 private:
  std::size_t tileset_index(TileId tile) const {
    return &catalog_.tileset_of(tile) - catalog_.tilesets().data();
  }
  std::uint32_t global_id(TileId tile) const;
  void add_object(const PlacedObject& placed, CellLayout cell, Element& element) const;

  const Catalog& catalog_;
  fs::path folder_;
  std::vector<Starter::File> tileset_files_;
  /// By tileset.
  std::vector<fs::path> paths_;
  Names names_;
};

}  // namespace seedmap::init
