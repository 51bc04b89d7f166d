// Conditions on other layers, as `where` writes them.
#pragma once

#include "stages/stage.h"

namespace seedmap {

/// One name, or a list of them.
Type names_type();
Field where_field(std::string help);

/// For each value of a layer, whether it is among those meant.
using Selection = std::vector<std::uint16_t>;

Selection selected_values(const Names& wanted, const JsonPath& place, const Layer& layer,
                          const Catalog& catalog);

/// By id, the tiles that have one of these terrains, tags or names.
Selection selected_tiles(const Names& names, const JsonPath& place, const Catalog& catalog);

struct Case {
  /// An object with a `where` key. One without always holds.
  Value owner;
  std::uint16_t result;
};

/// Adds a pass that gives each cell the result of the first case that holds there, or else 0.
PassId add_first_match(const std::vector<Case>& cases, StageBuilder& builder);

/// Adds a pass that keeps the cells of `source` where `mask` is not zero, and empties the rest.
PassId add_masked(PassId source, PassId mask, StageBuilder& builder, bool with_objects = false);

}  // namespace seedmap
