// Unpacking, by whatever library the build has: see src/codecs.
#pragma once

#include <span>

#include "core/text.h"

namespace seedmap {

Names compression_methods();

/// Whether `bytes`, packed by one of those methods, fill `out` exactly. It never writes past that.
bool decompress(std::string_view method, std::string_view bytes, std::span<char> out);

}  // namespace seedmap
