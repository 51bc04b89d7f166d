// Decodes image files: PNG, JPEG, BMP, GIF, TGA, PSD, PNM, PIC, HDR and Aseprite.
#pragma once

#include "core/files.h"
#include "core/image.h"

namespace seedmap {

/// Whether the name is that of an image, in one of these formats or in another that is known.
bool is_image(const fs::path& path);

/// From its header alone; empty if that cannot be read. Refuses a size past the limits.
Size encoded_size(std::string_view bytes, std::string_view file);

/// The content decides the format. Messages name the image as `file`.
Image decode_image(std::string_view bytes, std::string_view file);

}  // namespace seedmap
