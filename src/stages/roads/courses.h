// The way that each road takes: first planned on a coarse lattice, then cell by cell near that
// plan.
#pragma once

#include "stages/findings.h"
#include "stages/roads/links.h"

namespace seedmap::roads {

/// Empty if there is no way.
using Course = std::vector<Cell>;

struct Courses {
  static constexpr Lattice lattice{faithful_step};

  /// By `Link::subject`: the nodes of its plan, and its cells.
  Finder<Course> plan;
  Finder<Course> cells;
};

/// `ground` is as `cheapest_route` takes it.
Courses add_courses(const Links& links, PassId ground, int span, StageBuilder& builder);

/// How far a road's cells may lie from its plan.
constexpr int widest_corridor = 40;

}  // namespace seedmap::roads
