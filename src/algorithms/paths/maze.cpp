#include "algorithms/paths/maze.h"

#include <vector>

namespace seedmap {
namespace {

/// How many nodes around a link another way between its ends is looked for.
constexpr int detour_reach = 6;

class Detours {
 public:
  Detours(Rect nodes, Seed seed) : ranks_(nodes), searches_(nodes, 0) {
    for_each_in(nodes, [&](int x, int y) {
      for (const Side side : all_sides) ranks_(x, y)[side] = link_value(seed, {x, y}, side);
    });
  }

  bool has_one(Cell node, Side link) {
    const Draw rank = ranks_(node.x, node.y)[link];
    const Cell goal = neighbour_of(node, link);
    const Rect near = square_around(node, detour_reach);
    searches_(node.x, node.y) = ++search_;
    reached_ = {node};
    for (std::size_t i = 0; i < reached_.size(); ++i) {
      const Cell from = reached_[i];
      for (const Side side : all_sides) {
        const Cell next = neighbour_of(from, side);
        if (ranks_(from.x, from.y)[side] >= rank || !near.contains(next)) continue;
        if (next == goal) return true;
        if (std::exchange(searches_(next.x, next.y), search_) != search_) reached_.push_back(next);
      }
    }
    return false;
  }

 private:
  Grid<std::array<Draw, 4>> ranks_;
  /// The last search that reached each node.
  Grid<int> searches_;
  int search_ = 0;
  std::vector<Cell> reached_;
};

}  // namespace

void link_nodes(Cell node, Side side, Grid<Links>& links) {
  const Cell other = neighbour_of(node, side);
  if (links.rect().contains(node)) links(node.x, node.y) |= link_on(side);
  if (links.rect().contains(other)) links(other.x, other.y) |= link_on(opposite(side));
}

Draw link_value(Seed seed, Cell node, Side side) {
  const Cell first = side == Left || side == Top ? neighbour_of(node, side) : node;
  return draw_at(cell_value(seed, first.x, first.y), side % 2);
}

void add_loops(Seed seed, Probability chance, Rect open_to, Grid<Links>& links) {
  if (chance == 0) return;
  const Seed loop_seed = label(seed, "loops");
  for_each_in(links.rect(), [&](int x, int y) {
    for (const Side side : all_sides) {
      if (open_to.contains(neighbour_of({x, y}, side)) &&
          link_value(loop_seed, {x, y}, side) < chance)
        links(x, y) |= link_on(side);
    }
  });
}

Grid<Links> bounded_maze(Size nodes, Probability winding, Stream& stream) {
  Grid<Links> links({0, 0, nodes.width, nodes.height}, 0);
  std::vector<Cell> growing = {
      {static_cast<int>(stream.below(nodes.width)), static_cast<int>(stream.below(nodes.height))}};
  while (!growing.empty()) {
    if (!stream.chance(winding))
      std::swap(growing[stream.below(static_cast<std::uint32_t>(growing.size()))], growing.back());
    const Cell node = growing.back();
    std::array<Side, 4> free_sides{};
    std::uint32_t count = 0;
    for (const Side side : all_sides) {
      const Cell next = neighbour_of(node, side);
      if (links.rect().contains(next) && links(next.x, next.y) == 0) free_sides[count++] = side;
    }
    if (count == 0) {
      growing.pop_back();
      continue;
    }
    const Side side = free_sides[stream.below(count)];
    link_nodes(node, side, links);
    growing.push_back(neighbour_of(node, side));
  }
  return links;
}

Grid<Links> endless_maze(Rect nodes, Seed seed) {
  Grid<Links> links(nodes, 0);
  Detours detours(nodes.padded(detour_reach + 1), seed);
  for_each_in({nodes.x - 1, nodes.y - 1, nodes.width + 1, nodes.height + 1}, [&](int x, int y) {
    for (const Side side : {Right, Bottom}) {
      if (!detours.has_one({x, y}, side)) link_nodes({x, y}, side, links);
    }
  });
  return links;
}

}  // namespace seedmap
