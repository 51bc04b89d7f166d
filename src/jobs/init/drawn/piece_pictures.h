// A picture of all pieces with their names. `init` guesses what each is, and this shows a wrong
// guess at a glance.
#pragma once

#include "jobs/init/drawn/pieces.h"

namespace seedmap::init {

Image picture_of_pieces(const std::vector<LiftedPiece>& pieces, const Drawings& drawings);

}  // namespace seedmap::init
