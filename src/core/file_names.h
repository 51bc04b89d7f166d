// Makes file names from the names that users give to tilesets and layers.
#pragma once

#include "core/text.h"

namespace seedmap {

/// Each keeps its letters and digits, names nothing outside its folder, and differs from the others
/// in more than letter case.
Names file_stems(const Names& names);

}  // namespace seedmap
