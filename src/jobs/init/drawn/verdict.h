// Tells how well a cloth came out.
#pragma once

#include "algorithms/quilt/fabric.h"
#include "core/files.h"
#include "jobs/init/drawn/drawings.h"

namespace seedmap::init {

/// Its shares of tiles, its seams, and the parts of the drawings that are not in it. The fabric's
/// first sheets are those of the files.
Names verdict_on(const Cells& cloth, const std::string& name, const quilt::Fabric& fabric,
                 const Drawings& drawings, const std::vector<fs::path>& files);

}  // namespace seedmap::init
