// Fills a square with new content. A draft is laid down, and its seams are then mended: loosely and
// with an eye to the shares at first, and strictly at the end.
#pragma once

#include "algorithms/quilt/courses.h"
#include "algorithms/quilt/mender.h"

namespace seedmap::quilt {

/// A fabric, with its courses tied for the first rounds and free for the last. Both have the motifs
/// of the tied one.
struct Loom {
  explicit Loom(const Fabric& drawn);
  Loom(const Loom&) = delete;

  TiedFabric tied;
  Fabric free;
  Matcher tied_matcher;
  Matcher free_matcher;
  MotifId plain;
};

struct Weaving {
  const Loom& loom;
  Stream& stream;
  /// About so many cells may be looked at.
  std::int64_t work;
};

/// A square from the origin, whose opposite edges join. `side` is a multiple of `Shares::bin_side`.
Cells weave_wrapped(int side, const Weaving& weaving);

/// Another square with the same outermost cells.
Cells weave_within(const Cells& square, const Weaving& weaving);

}  // namespace seedmap::quilt
