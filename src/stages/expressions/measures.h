// The passes behind `distance`, `rank` and `is`.
#pragma once

#include "stages/stage.h"

namespace seedmap {

constexpr int max_cell_distance = 512;
constexpr int max_object_distance = 16384;

/// The objects of a layer that have one of some names, or all of them if there are no names.
struct ObjectChoice {
  Layer layer;
  Names names;

  /// The cells that they cover, for those that may touch `area`.
  std::vector<Rect> boxes_over(Rect area, const Survey& survey) const;
};

/// Gives 1 where a chosen object lies.
PassId add_covered_cells(const ObjectChoice& choice, StageBuilder& builder);

/// Distances have as many binary places as a cell's 16 bits leave beside the limit.
int distance_places(int limit);

/// To the cells where `condition` is not zero, or to objects.
PassId add_distance(PassId condition, int limit, StageBuilder& builder);
PassId add_distance(const ObjectChoice& choice, int limit, StageBuilder& builder);

/// For each value of a field, the share of a census that lies lower, in 65536ths.
std::vector<int> rank_table(const std::vector<std::uint16_t>& census);

}  // namespace seedmap
