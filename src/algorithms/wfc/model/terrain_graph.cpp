#include "algorithms/wfc/model/terrain_graph.h"

#include <set>

namespace seedmap::wfc {

TerrainGraph::TerrainGraph(const std::vector<Shape>& shapes, const Adjacency& rules)
    : size_(static_cast<int>(rules.terrains.size()) + 1),
      on_corners_(rules.on_corners),
      on_edges_(rules.on_edges),
      hops_(size_ * size_, no_path),
      whole_shapes_(size_, open_cell),
      lone_corners_(size_),
      surroundings_(rules.surroundings) {
  for (ShapeId id = 0; const Shape& shape : shapes) {
    const WangId& around = shape.terrains;
    std::ranges::copy(around, terrains_.emplace_back().begin());
    shapes_[std::bit_cast<std::uint64_t>(terrains_.back())] = id;
    whole_shapes_[whole_terrain(shape)] = id++;
    for (const int from : around) {
      for (const int to : around) {
        if ((from == 0) == (to == 0)) hops_[from * size_ + to] = from == to ? 0 : 1;
      }
    }
    for (int corner = 1; on_edges_ && corner < 8; corner += 2) {
      lone_corners_[around[corner]] +=
          around[corner] != around[corner - 1] && around[corner] != around[(corner + 1) % 8];
    }
  }
  for (int via = 0; via < size_; ++via) {
    for_each_in({0, 0, size_, size_}, [&](int to, int from) {
      hops_[from * size_ + to] = std::min(hops(from, to), hops(from, via) + hops(via, to));
    });
  }
}

int TerrainGraph::outer(int first, int second) const {
  if (first == second) return first;
  const bool is_second = surroundings_.contains({first, second});
  if (is_second != surroundings_.contains({second, first})) return is_second ? second : first;
  return std::ranges::min(first, second, {}, [&](int terrain) {
    return std::tuple(-lone_corners_[terrain], hops(hub_, terrain), terrain);
  });
}

TerrainGraph::Wanted TerrainGraph::wanted_at(const Cells& layout, Cell cell) const {
  Wanted wanted{};
  const auto want = [&](int position, int terrain) {
    wanted[position % 8] = static_cast<std::uint8_t>(terrain);
  };
  const auto at = [&](Cell place) { return layout(place.x, place.y); };
  if (!on_edges_) {
    want(TopLeft, at(cell));
    want(TopRight, at({cell.x + 1, cell.y}));
    want(BottomLeft, at({cell.x, cell.y + 1}));
    want(BottomRight, at({cell.x + 1, cell.y + 1}));
    return wanted;
  }
  for (const Side side : all_sides) want(2 * side, outer(at(cell), at(neighbour_of(cell, side))));
  for (const Side side : all_sides) {
    const auto next = static_cast<Side>((side + 1) % 4);
    const int diagonal = at(neighbour_of(neighbour_of(cell, side), next));
    if (on_corners_) want(2 * side + 1, outer(outer(wanted[2 * side], wanted[2 * next]), diagonal));
  }
  return wanted;
}

TerrainGraph::Wanted TerrainGraph::wanted_throughout(int terrain) const {
  return terrains_[whole_shapes_[terrain]];
}

std::vector<TerrainGraph::Wanted> TerrainGraph::missing_transitions(int first, int second) const {
  std::set<Wanted> missing;
  Cells layout({-1, -1, 3, 3});
  for (int pattern = 0; pattern < 1 << 9; ++pattern) {
    for (int bit = 0; std::uint16_t & terrain : layout.values()) {
      terrain = static_cast<std::uint16_t>(pattern >> bit++ & 1 ? first : second);
    }
    if (exact_shape(layout, {}) == open_cell) missing.insert(wanted_at(layout, {}));
  }
  return {missing.begin(), missing.end()};
}

int TerrainGraph::farthest(int from, const std::vector<int>& terrains) const {
  int most = 0;
  for (const int terrain : terrains) most = std::max(most, hops(from, terrain));
  return most;
}

std::optional<int> TerrainGraph::centre_of(const std::vector<int>& used) const {
  std::optional<int> centre;
  std::tuple best(no_path, 0, 0);
  for (int terrain = 1; terrain < size_; ++terrain) {
    int total = 0;
    for (const int other : used) total += hops(terrain, other);
    const std::tuple remoteness(farthest(terrain, used), total, -lone_corners_[terrain]);
    if (whole_shape(terrain) == open_cell || std::get<0>(remoteness) == no_path) continue;
    if (remoteness >= best) continue;
    best = remoteness;
    centre = terrain;
  }
  return centre;
}

void TerrainGraph::set_hub(int hub, const std::vector<int>& used) {
  hub_ = hub;
  depth_ = std::max(1, farthest(hub, used));
  for (int terrain : used) {
    for (; std::ranges::count(in_use_, terrain) == 0; terrain = step_toward(terrain, hub))
      in_use_.push_back(terrain);
  }
  touching_.assign(hops_.size(), 0);
  std::vector<int> inner(size_);
  for (int terrain = 0; terrain < size_; ++terrain) inner[terrain] = step_toward(terrain, hub);
  for (const Wanted& around : terrains_) {
    for (const int first : around) {
      if (first == hub || std::ranges::count(around, inner[first]) == 0) continue;
      for (const int second : around)
        touching_[first * size_ + second] = touching_[second * size_ + first] = 1;
    }
  }
}

int TerrainGraph::step_toward(int terrain, int goal) const {
  for (int next = 1; next < size_; ++next) {
    if (hops(terrain, next) == 1 && hops(next, goal) < hops(terrain, goal)) return next;
  }
  return terrain;
}

}  // namespace seedmap::wfc
