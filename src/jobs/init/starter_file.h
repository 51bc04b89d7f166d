// Writes a first parameter file for a tileset that has terrains.
#pragma once

#include "world/recipe.h"

namespace seedmap {

/// Uses the largest connected group of terrains in any Wang set of the catalog, which was read from
/// the one file at `path`. Nothing, if no tileset has rules.
std::optional<std::string> starter_parameter_file(const Catalog& catalog, const std::string& path);

}  // namespace seedmap
