// The tilesets that an exported Tiled map embeds, and their images.
#pragma once

#include "core/sink.h"
#include "world/recipe.h"

namespace seedmap {

/// The tileset property that marks a set of colours standing for classes or a field.
constexpr const char* drawn_layer_property = "layer type";

constexpr int max_extrusion = 16;

class Atlases {
 public:
  /// `extrusion` repeats each tile's outermost pixels around it, so that filtering in an engine
  /// does not pick up its neighbours.
  Atlases(const Recipe& recipe, int extrusion);

  const std::vector<Element>& tilesets() const { return elements_; }
  void write_images(const FileSink& files) const;

  /// Tiled's global id for a value of an exported layer, with its flip flags.
  std::uint32_t global_id(const Stage& stage, int value) const;

 private:
  /// Returns its first global id.
  std::uint32_t add(const Tileset& tileset, const std::string& stem, int extrusion);

  std::vector<Element> elements_;
  /// From a path to the bytes of a PNG.
  std::map<std::string, std::string> images_;
  std::uint32_t next_id_ = 1;
  /// By tile id.
  std::vector<std::uint32_t> tile_ids_ = {0};
  std::map<const Stage*, std::uint32_t> first_colors_;
};

}  // namespace seedmap
