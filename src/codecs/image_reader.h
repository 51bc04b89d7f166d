// Decodes image files.
#pragma once

#include "core/image.h"

namespace seedmap {

/// From its header alone; empty if that cannot be read. Refuses a side past the limit.
Size encoded_size(std::string_view bytes, std::string_view file);

/// Reads PNG, and the JPEG, BMP and GIF that Tiled also takes. Messages name the image as `file`.
Image decode_image(std::string_view bytes, std::string_view file);

}  // namespace seedmap
