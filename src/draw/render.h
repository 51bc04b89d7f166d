// Draws a map: tiles as their art, classes as colours, fields as greys.
#pragma once

#include "world/map.h"

namespace seedmap {

constexpr int max_scale = 1024;
constexpr int usual_picture_side = 8192;
constexpr std::int64_t max_picture_pixels = std::int64_t{1} << 28;

/// The width of a cell in the art's own pixels.
int natural_scale(const Recipe& recipe);

/// The natural scale, lowered as far as 1 to keep the picture within `usual_picture_side`.
int fitting_scale(const Recipe& recipe, Size window);

/// Refuses a scale at which the picture would be past the limit.
void check_scale(const Recipe& recipe, Size window, int scale);

/// `scale` is a cell's width in pixels. Its height keeps the proportions of the tiles.
Image render(const Map& map, int scale, int threads);

}  // namespace seedmap
