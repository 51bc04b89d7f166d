// Writes a plan as a short, commented parameter file.
#pragma once

#include "jobs/init/world_plan.h"

namespace seedmap::init {

/// The one catalog entry of a starter.
struct ArtEntry {
  std::string file;
  /// JSON text that continues the entry, such as `, "tile": [16, 16]`.
  std::string more_keys{};
};

/// The names of the plan's `wfc` stages, in the order of its layers.
Names layer_names(const WorldPlan& plan);

/// The plants are scattered over the mainland.
std::string starter_text(const ArtEntry& entry, const Catalog& catalog, const WorldPlan& plan,
                         const std::vector<TileId>& plants);

/// A file that lets WFC place the set's tiles freely.
std::string free_starter_text(const ArtEntry& entry, const SurveyedSet& set);

}  // namespace seedmap::init
