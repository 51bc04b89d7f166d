// What the maps for editors and engines have in common.
#pragma once

#include "world/map.h"

namespace seedmap {

/// Plain colours that stand for a layer's classes, or for the 256 greys of a field.
Tileset colors_of(const Stage& stage);

/// Whether the stage gives classes or a field, and is exported above tiles.
bool covers_art(const Stage& stage, const Recipe& recipe);

/// The layer's own style, unless it covers art. Then it starts hidden, and lets the art through
/// once it is shown.
LayerStyle exported_style(const Stage& stage, const Recipe& recipe);

/// Which world, when, and which part of it.
Properties map_properties(const Map& map);

/// For the images of an atlas: one for each tileset, and then one for each exported layer.
Names atlas_stems(const Recipe& recipe);

bool has_animation(const Catalog& catalog);

/// Gives out names that differ in more than letter case.
class UniqueNames {
 public:
  /// `separator` stands before the number that tells a name from an earlier one.
  explicit UniqueNames(char separator) : separator_(separator) {}

  std::string claim(const std::string& wanted);

 private:
  char separator_;
  /// For each name in lower case, the last number that was put after it.
  std::map<std::string, int> numbers_;
};

}  // namespace seedmap
