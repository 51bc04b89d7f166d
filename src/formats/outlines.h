// The outlines of Tiled's shapes, and what is left of one within another.
#pragma once

#include <complex>

#include "codecs/element.h"
#include "core/image.h"

namespace seedmap {

/// In pixels.
using ShapePoint = std::complex<double>;
using Outline = std::vector<ShapePoint>;

/// An ellipse gets 16 corners and a capsule its box. Points and lines have none.
Outline outline_of(const Element& object);

/// To 1/64 of a pixel, so that a machine's last digit of a sine does not show.
double rounded_pixels(double pixels);

/// The pieces of `shape`, once it is moved by `shift`, that lie within the convex `frame`.
std::vector<Outline> pieces_within(const Outline& shape, Pixel shift,
                                   const std::vector<Pixel>& frame);

}  // namespace seedmap
