// A landmark is what a drawing has in only one or two places, such as a temple or a pond. Grass and
// trees may come back as often as they like, but a landmark catches the eye when it does.
#pragma once

#include "algorithms/quilt/fabric.h"

namespace seedmap::quilt {

/// Sets what is wanted of each stack. That is what was drawn, but less of the landmarks of the
/// first so many sheets, so that their copies lie far apart. It moves at most 15% of the shares.
void thin_landmarks(Fabric& fabric, std::size_t sheets);

/// From these sheets on. Where a drawing meets its mirror image, each would have its twin beside
/// it.
void cut_out_landmarks(Fabric& fabric, std::size_t first_sheet);

/// The square, whose opposite edges join, shifted so that those are its plainest lines. All blocks
/// share them, so a landmark there would come back at every point of the world's grid.
Cells with_plain_rim(const Cells& square, const Fabric& fabric);

}  // namespace seedmap::quilt
