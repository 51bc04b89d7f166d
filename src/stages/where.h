// Conditions on other layers, as `where` writes them.
#pragma once

#include "stages/stage.h"

namespace seedmap {

Field where_field(std::string help);

struct Case {
  /// An object with a `where` key. One without always holds.
  Value owner;
  std::uint16_t result;
};

/// Adds a pass that gives each cell the result of the first case that holds there, or else 0.
PassId add_first_match(const std::vector<Case>& cases, StageBuilder& builder);

/// Adds a pass that keeps the cells of `source` where `mask` is not zero, and empties the rest.
PassId add_masked(PassId source, PassId mask, StageBuilder& builder);

}  // namespace seedmap
