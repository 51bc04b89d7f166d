// The terrains of a corner set, joined wherever a tile makes a transition between two of them.
#pragma once

#include <map>

#include "stages/wfc/solver.h"

namespace seedmap::wfc {

constexpr int max_terrains = 255;

/// Terrains at the top left, top right, bottom left and bottom right.
using Corners = std::array<std::uint16_t, 4>;

inline Corners corners_at(const Cells& layout, Cell cell) {
  const std::uint16_t* upper = &layout(cell.x, cell.y);
  const std::uint16_t* lower = &layout(cell.x, cell.y + 1);
  return {upper[0], upper[1], lower[0], lower[1]};
}

class TerrainGraph {
 public:
  static constexpr int no_path = 1000;

  /// Terrains count from 1 to `terrain_count`; 0 is "unset".
  TerrainGraph(const Model& model, int terrain_count);

  /// The fewest transitions from one terrain to the other, or `no_path`.
  int hops(int from, int to) const { return hops_[from * size_ + to]; }

  /// The shape with exactly these corners, or `open_cell`.
  ShapeId exact_shape(const Corners& corners) const {
    const auto [a, b, c, d] = corners;
    if (a == b && a == c && a == d) return whole_shapes_[a];
    const auto found = shapes_.find(key(corners));
    return found == shapes_.end() ? open_cell : found->second;
  }

  ShapeId whole_shape(int terrain) const { return whole_shapes_[terrain]; }

  /// The hops from a shape's corners to the wanted ones, summed.
  int distance(const Corners& wanted, int shape) const {
    int sum = 0;
    for (std::size_t i = 0; i < wanted.size(); ++i) sum += hops(wanted[i], corners_[shape][i]);
    return sum;
  }

  /// The terrain with a whole tile that lies nearest to all of `used`, if there is one.
  std::optional<int> centre_of(const std::vector<int>& used) const;

  /// Makes `hub` the background's terrain, toward which conflicts in a layout are resolved.
  void set_hub(int hub, const std::vector<int>& used);
  int hub() const { return hub_; }
  /// The hops from the hub to the farthest terrain in use, and at least 1.
  int depth() const { return depth_; }

  /// One transition nearer to the hub.
  int toward_hub(int terrain) const;

 private:
  static std::uint32_t key(const Corners& corners) {
    return corners[0] | corners[1] << 8 | corners[2] << 16 | std::uint32_t{corners[3]} << 24;
  }

  int farthest(int from, const std::vector<int>& terrains) const;

  int size_;
  std::vector<int> hops_;
  std::vector<Corners> corners_;
  std::vector<ShapeId> whole_shapes_;
  std::map<std::uint32_t, ShapeId> shapes_;
  int hub_ = 0;
  int depth_ = 1;
};

}  // namespace seedmap::wfc
