// Colours in which to draw classes and fields, so that a layout can be looked at without art.
#pragma once

#include "stages/stage.h"

namespace seedmap {

/// All differ. A familiar name such as "water" gets the colour that one would expect.
std::vector<Rgba> class_colors(const Names& classes);

/// A colour for each class, or 256 greys for a field.
std::vector<Rgba> layer_colors(const Layer& layer);

/// The index among those colours for a cell's value, or -1 for an empty cell.
inline int color_index(const Layer& layer, int value) {
  return layer.type == LayerType::Field ? value >> 8 : value - 1;
}

/// One cell in one colour: a rectangle or a diamond.
Image swatch(Rgba color, CellLayout cell);

/// How many pixels row `y` of a swatch leaves clear at each end.
int swatch_inset(int y, CellLayout cell);

}  // namespace seedmap
