// Decodes Aseprite's files.
#pragma once

#include "core/image.h"

namespace seedmap {

bool is_aseprite(std::string_view bytes);

/// From its header alone.
Size aseprite_size(std::string_view bytes, std::string_view file);

/// The visible layers of the first frame, flattened. Every blend mode counts as the normal one.
/// Messages name the image as `file`.
Image decode_aseprite(std::string_view bytes, std::string_view file);

}  // namespace seedmap
