// What an author may ask of a map that has an edge.
#pragma once

#include "algorithms/wfc/solver/solver.h"
#include "stages/where.h"

namespace seedmap::wfc {

Fields constraint_fields();

/// Whether the stage has any of them.
bool is_bounded(const Value& settings);

/// Tiles that must fill an area, or stay out of it.
struct AreaRule {
  Rect area;
  Selection tiles;
  bool wanted;
  JsonPath rule;
};

struct CountRule {
  Selection tiles;
  int least;
  int most;
  JsonPath rule;
};

/// All tiles of the path hang together.
struct PathRule {
  /// By tile id: a bit for each Side across which the path may go on. Zero is off the path.
  Selection links;
  std::vector<Cell> through;
  JsonPath rule;
};

struct Constraints {
  Size size;
  bool wraps_x = false;
  bool wraps_y = false;
  /// Blamed when no other rule is at fault.
  JsonPath shape_rule{};
  std::vector<AreaRule> areas{};
  /// Set if the example's bottom row is the ground.
  std::optional<JsonPath> example_ground{};
  std::vector<CountRule> counts{};
  std::optional<PathRule> path{};

  Rect bounds() const { return {0, 0, size.width, size.height}; }

  /// Splits shapes until no rule tells the tiles of one apart.
  void split_shapes(Adjacency& rules, const Catalog& catalog) const;

  Limits limits(const Model& model) const;
};

Constraints read_constraints(const Value& settings, const Adjacency& rules, StageBuilder& builder);

}  // namespace seedmap::wfc
