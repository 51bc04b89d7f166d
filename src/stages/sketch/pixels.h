// Reads a sketch's picture as the values of a layer.
#pragma once

#include "stages/stage.h"

namespace seedmap {

/// Levels of a field, or if the stage has "classes", those. It then gives `layer` their names and
/// colours.
Cells read_sketch(const Value& settings, Layer& layer, StageBuilder& builder);

std::uint16_t commonest_on_border(const Cells& pixels);

}  // namespace seedmap
