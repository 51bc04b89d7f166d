// What each terrain set of a catalog can draw, and what its terrains look like.
#pragma once

#include "catalog/catalog.h"
#include "catalog/detect/grounds.h"

namespace seedmap::init {

struct SurveyedTerrain {
  std::string name;
  /// The tiles that it covers, the plainest first. For an unset outside that the art shows as
  /// ground, a tile of that ground.
  std::vector<TileId> tiles{};
  /// Of the first of those, or else of any tile that has it.
  Image picture{};
  detect::Material material = detect::Material::Other;
  /// Whether a lower layer shows in its place.
  bool is_clear = false;
  /// Whether it can cover a map without holes.
  bool is_solid = false;
  /// Whether the set draws it around its other terrains, as a blob does its outside.
  bool is_outside = false;
  /// Whether the set can draw a patch of it within another.
  bool makes_patches = false;
  /// Artists mostly list the ground first.
  bool is_listed_first = false;
  /// The terrains of which the set can draw a patch within this one.
  std::vector<int> can_hold{};

  bool is_unset() const { return name == no_terrain; }
  bool looks_like(const SurveyedTerrain& other) const;
};

struct SurveyedSet {
  const Tileset* tileset;
  const Adjacency* rules;
  /// From 0, in the set's order.
  std::vector<SurveyedTerrain> terrains{};
  /// Whether it draws lines one tile wide, such as paths and fences, and whether those can end.
  bool draws_lines = false;
  bool has_line_ends = false;
  /// Whether its upper and lower rims differ, as those of a cliff or a platform do.
  bool has_cliffs = false;
  /// Whether its rims show earth or grass, as the bank of a pond does.
  bool has_banks = false;
};

/// The sets refer to the catalog.
std::vector<SurveyedSet> survey_sets(const Catalog& catalog);

}  // namespace seedmap::init
