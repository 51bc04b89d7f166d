// Cuts a drawn side view into segments, and finds which of them can follow which.
#pragma once

#include "jobs/learn/seams.h"

namespace seedmap {

/// Columns count from the drawing's first.
struct DrawnSegment {
  int first;
  int width;
  bool is_mirrored;
  /// Whether a player who starts at its left can go on from there.
  bool can_open = true;

  /// The cuts at its left and its right in the level.
  int entry() const { return first + (is_mirrored ? width : 0); }
  int exit() const { return first + (is_mirrored ? 0 : width); }
};

/// Every segment leads to every other, by some way.
struct Cutting {
  std::vector<DrawnSegment> segments{};
  /// Those that the drawing has itself come first.
  std::vector<Join> joins{};

  /// How many of the drawing's columns it uses.
  int columns() const;
  /// Whether some segment has more than one follower.
  bool has_choices() const { return joins.size() > segments.size(); }
};

struct CuttingRules {
  int least_width;
  /// In how many rows a join may show.
  int most_flaws;
  /// Whether the level may turn round into the drawing's mirror image.
  bool mirrors;
  /// Whether both cells of a join must look like those that they replace, and not just one.
  bool is_strict = false;
};

Cutting cut_drawing(const Seams& seams, CuttingRules rules);

/// What is left without the joins that the player cannot pass. `scene` is the whole drawing's.
Cutting passable_part(const Cutting& cutting, const Scene& scene, Player player);

}  // namespace seedmap
