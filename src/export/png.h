// Writes a picture as PNG.
#pragma once

#include "catalog/image.h"
#include "export/sink.h"

namespace seedmap {

void write_png(const Image& picture, const Sink& sink);

}  // namespace seedmap
