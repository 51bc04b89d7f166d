// Follows the loading of a parameter file, for whoever asks where its time goes.
#pragma once

#include "world/recipe.h"

namespace seedmap {

/// Is told whenever the work turns to another part, by words such as `the stage "rivers"`. A stage
/// that waits for another is told of again afterwards.
using LoadWatcher = std::function<void(const std::string& part)>;

/// All that is neither a stage nor the catalog.
constexpr const char* rest_of_loading = "reading and checking the file";

Recipe load_recipe(const ParameterFile& file, const Names& overrides, LoadOptions options,
                   const LoadWatcher& watch);

StageGraph build_stages(const Value& file, const Catalog& catalog, Assets& assets,
                        Problems& problems, const LoadWatcher& watch);

}  // namespace seedmap
