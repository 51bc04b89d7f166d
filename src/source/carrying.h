// Carries the edits of a manifest or a save over to rules that it was not made with.
//
// The edit of a cell stays in its cell. That of an object follows the object's id, and so does an
// edit that cleared the object's cell.
#pragma once

#include "records/baseline.h"

namespace seedmap {

struct Carried {
  /// As `Provenance::edits`.
  std::map<int, Overlay> floors{};
  /// Sentences that name each edit which now meets something else, or is dropped.
  Names differences{};
  /// Those that name what is only called otherwise, and the edits of which nothing can be told.
  Names remarks{};
};

Carried carry_edits(const Provenance& recorded, const Baselines& baselines, const Recipe& recipe);

/// A sentence for each layer that the recipe does not make as the baselines have it.
Names changed_layers(const Provenance& recorded, const Baselines& baselines, const Recipe& recipe);

}  // namespace seedmap
