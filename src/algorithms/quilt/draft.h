// The first draft of a square: large parts of the drawings, laid in reading order. Each is chosen
// to go on from those before it, so that streets and shores line up, and to bring what is scarce.
#pragma once

#include "algorithms/quilt/mender.h"

namespace seedmap::quilt {

/// Covers `area` of the mender's canvas, seams and all.
void lay_draft(Mender& mender, const Matcher& matcher, Shares& shares, Rect area, Stream& stream);

}  // namespace seedmap::quilt
