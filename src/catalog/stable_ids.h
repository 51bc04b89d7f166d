// Public ids that no stage's drawing can move.
//
// The tiles that the file's `catalog` lists count from 1. A tileset that only a drawing brings
// counts from a million that its name chooses. A copy that a drawing turned adds 100,000 for each
// step of its orientation.
#pragma once

#include "catalog/catalog.h"

namespace seedmap {

/// By id. `listed` has the number of tiles that each of the first tilesets had before any drawing.
std::vector<std::uint32_t> stable_ids(const Catalog& catalog,
                                      const std::vector<std::size_t>& listed);

}  // namespace seedmap
