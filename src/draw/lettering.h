// Small text on a picture.
#pragma once

#include <string>

#include "core/image.h"

namespace seedmap {

constexpr int line_height = 11;

/// Letters outside ASCII show as question marks.
int text_width(const std::string& text);

/// Draws one line from the top left of `box`, and nothing outside it.
void draw_text(const std::string& text, Rect box, Rgba color, Image& canvas);

}  // namespace seedmap
