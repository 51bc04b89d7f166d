// What pins and stamps ask of the solver.
#pragma once

#include "algorithms/wfc/endless/background.h"
#include "stages/stamps.h"

namespace seedmap::wfc {

struct Pins {
  /// The cells that the solver leaves alone, as `wild_cell`. A stamp may therefore hold tiles that
  /// have no weight or no rules, laid in any way; only its rim has to fit.
  std::map<Cell, TileId> covered;
  Limits limits;
};

/// `written` has the shapes that the model dropped too.
Pins pins_of(const std::vector<Stamp>& stamps, const Adjacency& written, const Model& model,
             const Catalog& catalog);

/// Solves the surroundings of each stamp, on a fixed seed, and patches them into the background.
void join_stamps(const std::vector<Stamp>& stamps, const Pins& pins, const Rules& rules,
                 const Preference& preference, Background& background);

}  // namespace seedmap::wfc
