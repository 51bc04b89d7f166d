// Colours in which to draw classes, so that a layout can be looked at without art.
#pragma once

#include "catalog/image.h"
#include "core/text.h"

namespace seedmap {

/// All differ. A familiar name such as "water" gets the colour that one would expect.
std::vector<Rgba> class_colors(const Names& classes);

}  // namespace seedmap
