// A drawing often shows only some sides of a terrain, such as the south shore of a sea. Its tileset
// has the others. A swatch is a small map that shows them all, laid as the artist laid those.
#pragma once

#include "stages/fabric/stacks.h"

namespace seedmap::init {

/// It shows how cells may lie, and adds nothing to the shares.
struct Swatch {
  /// The drawing that it serves.
  int sheet;
  Grid<int> stacks;
  /// Those of the terrain's rim, drawn or new.
  std::vector<int> rim;
};

/// The stacks that were not drawn are added.
std::vector<Swatch> make_swatches(Stacks& stacks, const Catalog& catalog);

}  // namespace seedmap::init
