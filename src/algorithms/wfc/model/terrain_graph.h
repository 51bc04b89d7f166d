// The terrains of a Wang set, joined wherever a tile makes a transition between two of them.
#pragma once

#include <bit>
#include <map>

#include "algorithms/wfc/solver/solver.h"

namespace seedmap::wfc {

constexpr int max_terrains = 255;

class TerrainGraph {
 public:
  static constexpr int no_path = 1000;

  /// A WangId in one word.
  using Wanted = std::array<std::uint8_t, 8>;

  /// Terrains count from 1, and there are at most `max_terrains`.
  TerrainGraph(const std::vector<Shape>& shapes, const Adjacency& rules);
  TerrainGraph(const Model& model, const Adjacency& rules) : TerrainGraph(model.shapes(), rules) {}

  bool on_corners() const { return on_corners_; }
  bool on_edges() const { return on_edges_; }

  /// The fewest transitions from one terrain to the other, or `no_path`.
  int hops(int from, int to) const { return hops_[from * size_ + to]; }

  /// What a layout asks of the tile in `cell`. In a corner set, each of its cells is the top left
  /// corner of a tile. In the others it is the tile's middle, and an edge or corner between
  /// different terrains goes to the one that the set draws around the other.
  Wanted wanted_at(const Cells& layout, Cell cell) const;
  Wanted wanted_throughout(int terrain) const;

  /// The shape with exactly the terrains that the layout asks for, or `open_cell`.
  ShapeId exact_shape(const Cells& layout, Cell cell) const {
    const std::uint16_t* upper = &layout(cell.x, cell.y);
    const std::uint16_t* lower = &layout(cell.x, cell.y + 1);
    if (!on_edges_ && upper[0] == upper[1] && upper[0] == lower[0] && upper[0] == lower[1]) {
      return whole_shapes_[upper[0]];
    }
    const auto found = shapes_.find(std::bit_cast<std::uint64_t>(wanted_at(layout, cell)));
    return found == shapes_.end() ? open_cell : found->second;
  }

  bool has_shape(const Wanted& wanted) const {
    return shapes_.contains(std::bit_cast<std::uint64_t>(wanted));
  }

  ShapeId whole_shape(int terrain) const { return whole_shapes_[terrain]; }

  /// The hops from a shape's terrains to the wanted ones, summed.
  int distance(const Wanted& wanted, int shape) const {
    int sum = 0;
    for (std::size_t i = 0; i < wanted.size(); ++i) sum += hops(wanted[i], terrains_[shape][i]);
    return sum;
  }

  /// What a layout of these two terrains can ask for, and no shape has.
  std::vector<Wanted> missing_transitions(int first, int second) const;

  /// The terrain with a whole tile that lies nearest to all of `used`, if there is one.
  std::optional<int> centre_of(const std::vector<int>& used) const;

  /// Makes `hub` the background's terrain, toward which conflicts in a layout are resolved.
  void set_hub(int hub, const std::vector<int>& used);
  int hub() const { return hub_; }
  /// The terrains of the layout, and those on their ways to the hub.
  const std::vector<int>& in_use() const { return in_use_; }
  /// The hops from the hub to the farthest terrain in use, and at least 1.
  int depth() const { return depth_; }

  /// Whether a layout may let the two touch. Terrains that lie side by side around the hub need a
  /// tile with a third, or their border could never end.
  bool may_touch(int first, int second) const { return touching_[first * size_ + second] != 0; }

  /// One transition nearer to `goal`.
  int step_toward(int terrain, int goal) const;

 private:
  int farthest(int from, const std::vector<int>& terrains) const;
  int outer(int first, int second) const;

  int size_;
  bool on_corners_;
  bool on_edges_;
  std::vector<int> hops_;
  std::vector<std::uint8_t> touching_;
  std::vector<Wanted> terrains_;
  std::vector<ShapeId> whole_shapes_;
  std::map<std::uint64_t, ShapeId> shapes_;
  /// How many corners each terrain has between two edges of others. The outside of a blob does
  /// that.
  std::vector<int> lone_corners_;
  std::set<std::pair<int, int>> surroundings_;
  std::vector<int> in_use_;
  int hub_ = 0;
  int depth_ = 1;
};

}  // namespace seedmap::wfc
