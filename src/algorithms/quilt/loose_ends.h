// Leads the loose ends of courses towards each other, since by chance they would seldom meet.
#pragma once

#include "algorithms/quilt/courses.h"
#include "algorithms/quilt/mender.h"

namespace seedmap::quilt {

/// Lengthens each course that has another's end ahead of it by one patch, until the mender's work
/// reaches `until`. If `period` is not 0, the canvas repeats after so many cells. The matcher is
/// that of the tied fabric.
void lead_loose_ends(Mender& mender, const TiedFabric& tied, const Matcher& matcher, int period,
                     std::int64_t until, Stream& stream);

}  // namespace seedmap::quilt
