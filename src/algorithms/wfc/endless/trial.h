// Chooses a background and a way to solve by trying each on a few blocks, with a fixed seed.
#pragma once

#include "algorithms/wfc/endless/background.h"
#include "algorithms/wfc/endless/filler.h"

namespace seedmap::wfc {

/// Some backgrounds can never be left, and some make blocks fail. The best gives the most variety.
Background best_background(const Filler& filler, const std::vector<Background>& candidates);

/// Whether the rules are so rigid that a trial block comes out as the background was.
bool stays_background(const Filler& filler, const Background& background);

/// The least with which a few trial blocks are solved at the first go.
int least_foresight(const Filler& filler, const Background& background);

/// Those with which `Rules::solve_locally` takes the least effort for a few blocks of this side.
Tactics quickest_tactics(const Rules& rules, const Background& background, int side);

}  // namespace seedmap::wfc
