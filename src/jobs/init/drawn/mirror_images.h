// Gives each drawing its mirror image. That has an east shore for each west shore, and a path that
// rises to the left for each that rises to the right, so far more of the drawing's parts can join.
#pragma once

#include "jobs/init/drawn/pieces.h"
#include "jobs/init/drawn/swatches.h"

namespace seedmap::init {

/// Why these drawings get no images, if they do not.
std::optional<std::string> reason_not_to_mirror(const Stacks& stacks, const Catalog& catalog);

/// The images follow the drawings' sheets, in the same order. The pieces get sites in them.
///
/// Returns the folds, where an image meets its drawing at the left or the right border. A fold
/// shows whole what that border cuts off, such as a wood or a mountain.
std::vector<Swatch> add_mirror_images(Stacks& stacks, LiftedPieces& lifted, const Catalog& catalog);

/// Gives one kin to stacks that differ only in how they are flipped. `kin` is by stack.
void join_mirrored_kin(const Drawings& drawings, const LiftedPieces& lifted, std::vector<int>& kin);

}  // namespace seedmap::init
