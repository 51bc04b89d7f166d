// Writes a picture as PNG.
#pragma once

#include "core/image.h"
#include "core/sink.h"

namespace seedmap {

void write_png(const Image& picture, const Sink& sink);
std::string png_bytes(const Image& picture);

}  // namespace seedmap
