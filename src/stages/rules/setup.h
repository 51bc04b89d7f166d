// The rules of a `rules` stage, from either of their two sources.
#pragma once

#include "algorithms/patterns/pattern_rules.h"
#include "stages/stage.h"

namespace seedmap::rules {

struct Setup {
  patterns::RuleSet set;
  /// What the tests read. The layer `from` comes first.
  std::vector<PassId> inputs;

  /// Returns the index by which tests name it.
  std::size_t add_accepted(patterns::Accepted accepted) {
    set.accepted.push_back(std::move(accepted));
    return set.accepted.size() - 1;
  }

  /// A test that holds where the pass gives 1, and fails where it gives 0.
  patterns::Test test_of_mask(PassId mask) {
    inputs.push_back(mask);
    return {{}, inputs.size() - 1, add_accepted({0, 1})};
  }
};

Fields written_fields();
std::vector<DrawingRequest> turned_tiles(const Value& settings);
Setup written_rules(const Value& settings, const Layer& from, StageBuilder& builder);

Type ldtk_type();
Setup ldtk_rules(const Value& settings, const Layer& from, StageBuilder& builder);

/// Whether the tile hides all of a cell.
bool covers_cell(TileId tile, const Catalog& catalog);

}  // namespace seedmap::rules
