#include "stages/wfc/terrain_graph.h"

namespace seedmap::wfc {

TerrainGraph::TerrainGraph(const Model& model, int terrain_count)
    : size_(terrain_count + 1), hops_(size_ * size_, no_path), whole_shapes_(size_, open_cell) {
  for (const Shape& shape : model.shapes()) {
    const auto id = static_cast<ShapeId>(corners_.size());
    const auto at = [&](Corner corner) {
      return static_cast<std::uint16_t>(shape.terrains[corner]);
    };
    const Corners& corners =
        corners_.emplace_back(Corners{at(TopLeft), at(TopRight), at(BottomLeft), at(BottomRight)});
    shapes_[key(corners)] = id;
    if (std::count(corners.begin(), corners.end(), corners[0]) == 4) whole_shapes_[corners[0]] = id;
    for (const int from : corners) {
      for (const int to : corners) hops_[from * size_ + to] = from == to ? 0 : 1;
    }
  }
  for (int via = 0; via < size_; ++via) {
    for_each_in({0, 0, size_, size_}, [&](int to, int from) {
      hops_[from * size_ + to] = std::min(hops(from, to), hops(from, via) + hops(via, to));
    });
  }
}

int TerrainGraph::farthest(int from, const std::vector<int>& terrains) const {
  int most = 0;
  for (const int terrain : terrains) most = std::max(most, hops(from, terrain));
  return most;
}

std::optional<int> TerrainGraph::centre_of(const std::vector<int>& used) const {
  std::optional<int> centre;
  std::pair best(no_path, 0);
  for (int terrain = 1; terrain < size_; ++terrain) {
    std::pair remoteness(farthest(terrain, used), 0);
    for (const int other : used) remoteness.second += hops(terrain, other);
    if (whole_shape(terrain) == open_cell || remoteness >= best) continue;
    best = remoteness;
    centre = terrain;
  }
  return centre;
}

void TerrainGraph::set_hub(int hub, const std::vector<int>& used) {
  hub_ = hub;
  depth_ = std::max(1, farthest(hub, used));
}

int TerrainGraph::toward_hub(int terrain) const {
  for (int next = 0; next < size_; ++next) {
    if (hops(terrain, next) == 1 && hops(next, hub_) < hops(terrain, hub_)) return next;
  }
  return terrain;
}

}  // namespace seedmap::wfc
