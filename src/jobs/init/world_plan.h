// Decides which terrains make a first world, what lies within what, and in which layers.
#pragma once

#include "jobs/init/set_survey.h"

namespace seedmap::init {

/// The part of the world that one terrain takes.
struct Area {
  /// Null for a base of plain colour.
  const SurveyedTerrain* terrain;
  /// The area that it lies in, and the layer that draws it; -1 for none, and for the base.
  int parent = -1;
  int layer = -1;

  bool is_water() const { return terrain && terrain->material == detect::Material::Water; }
};

/// What one `wfc` stage draws.
struct PlannedLayer {
  const SurveyedSet* set;
  /// The terrain around all that it draws, and the area in which that lies.
  const SurveyedTerrain* outside;
  int host;
};

struct WorldPlan {
  /// The first covers the world, and each comes after its parent. Empty if no world can be made.
  std::vector<Area> areas;
  /// Bottom first. Unless the first draws the first area, a base lies under them.
  std::vector<PlannedLayer> layers;

  bool has_base() const { return areas[0].layer < 0; }
  bool is_line(const Area& area) const {
    return area.layer >= 0 && layers[area.layer].set->draws_lines;
  }
  bool uses(const SurveyedTerrain& terrain) const;
  /// The first area that is not water, or else the first.
  int mainland() const;
};

/// The plan refers to the sets.
WorldPlan plan_world(const std::vector<SurveyedSet>& sets);

}  // namespace seedmap::init
