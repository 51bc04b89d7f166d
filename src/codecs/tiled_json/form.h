// Tiled's JSON files say what its XML files say, in other words. This translates both ways, so that
// one reader and one writer serve both.
#pragma once

#include "codecs/element.h"
#include "codecs/json.h"

namespace seedmap {

/// A <map>, a <tileset>, a <template> or a <project>.
Element from_tiled_json(const Json& document, const std::string& file);

std::string tiled_json_text(const Element& root);

}  // namespace seedmap
