// Valid parameter files, drawn from the field tables.
#pragma once

#include "codecs/json.h"
#include "world/recipe.h"

namespace seedmap::test {

/// Its stages are called s0, s1 and so on, and each reads earlier ones only. Its tiles are named by
/// their corners.
Json random_parameter_file(Seed seed);

Recipe load_document(const Json& document);

}  // namespace seedmap::test
