// `--set KEY=VALUE`.
#pragma once

#include "codecs/json.h"

namespace seedmap {

/// KEY is a top-level key or a stage's name, then any number of `.KEY` steps; a step into a list is
/// an index or an entry's name. VALUE is JSON, or else plain text; `null` removes the key.
void apply_override(Json& document, std::string_view assignment, const Names& top_keys);

}  // namespace seedmap
