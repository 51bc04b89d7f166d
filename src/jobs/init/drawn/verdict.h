// Tells how well a cloth came out.
#pragma once

#include "algorithms/quilt/fabric.h"
#include "core/files.h"
#include "stages/fabric/stacks.h"

namespace seedmap::init {

/// Its shares of tiles, its seams, and the parts of the drawings that are not in it. There is a
/// file for each of the fabric's sheets.
Names verdict_on(const Cells& cloth, const std::string& name, const quilt::Fabric& fabric,
                 const Stacks& stacks, const std::vector<fs::path>& files);

}  // namespace seedmap::init
