// Makes sure at load that the player gets through the segments, in every order that can occur.
#pragma once

#include "stages/hmm/course.h"

namespace seedmap::hmm {

/// A span meets a segment on the ground, so the segment must have some at that edge.
void refuse_groundless_edges(const Chain& chain, const Course& course);

/// `headroom` is the least that any span has.
void refuse_impassable(const Chain& chain, int start, const Course& course,
                       std::optional<int> headroom);

}  // namespace seedmap::hmm
