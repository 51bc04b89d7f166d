// A picture of a sheet with what was found in it.
#pragma once

#include "catalog/detect/findings.h"

namespace seedmap::init {

/// Frames each find and writes its first tile's index on it. Tiles that the world does not use are
/// dimmed.
Image findings_picture(const Tileset& sheet, const detect::Findings& findings,
                       const std::vector<int>& plants);

}  // namespace seedmap::init
