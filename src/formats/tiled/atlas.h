// The tilesets that an exported Tiled map embeds, and their images.
#pragma once

#include "formats/atlas_files.h"
#include "world/recipe.h"

namespace seedmap {

/// The tileset property that marks a set of colours standing for classes or a field.
constexpr const char* drawn_layer_property = "layer type";

/// The map's property that has the catalog's name for a linked tileset, whose file may give
/// another.
std::string linked_name_property(const Tileset& tileset);

class Atlases {
 public:
  /// `extrusion` repeats each tile's outermost pixels around it, so that filtering in an engine
  /// does not pick up its neighbours.
  /// With `links`, the map refers to the file of each tileset that has all its tiles in one.
  Atlases(const Recipe& recipe, int extrusion, bool links);

  bool is_linked(const Tileset& tileset) const;

  /// For a map in `folder`, from where their properties must still lead to the same files, and
  /// `atlas` leads to the images.
  std::vector<Element> tilesets(const fs::path& folder, const std::string& atlas) const;
  const AtlasFiles& files() const { return images_; }

  /// Tiled's global id for a value of an exported layer, with its flip flags.
  std::uint32_t global_id(const Stage& stage, int value) const;

 private:
  /// Returns its first global id. `colors` is the cell that a tileset of plain colours fills.
  std::uint32_t add(const Tileset& tileset, const std::string& stem,
                    std::optional<CellLayout> colors = std::nullopt);

  std::uint32_t add_link(const Tileset& tileset);

  int extrusion_;
  bool links_;
  /// Whether tiles that did not come from a sheet stay separate images, to save room.
  bool spares_room_ = false;
  std::vector<Element> elements_;
  /// Those that the catalog's tilesets came from, whose elements are the first.
  std::vector<fs::path> files_;
  AtlasFiles images_;
  std::uint32_t next_id_ = 1;
  /// By tile id.
  std::vector<std::uint32_t> tile_ids_ = {0};
  std::map<const Stage*, std::uint32_t> first_colors_;
};

}  // namespace seedmap
