#include "algorithms/wfc/model/mending.h"

#include <algorithm>
#include <numeric>
#include <set>
#include <tuple>

namespace seedmap::wfc {
namespace {

using WantedSet = std::set<TerrainGraph::Wanted>;

/// Of the 14 that a border needs. A 3 x 3 box without its background lacks 5.
constexpr std::size_t most_missing_in_a_border = 7;
/// Of the 36 that a corner set can have. With fewer, borders cannot end where the layout has it.
constexpr int least_junction_shapes = 24;

bool shows(const Shape& shape, int terrain) {
  return std::ranges::count(shape.terrains, terrain) > 0;
}

/// What a rectangle of one terrain on another asks for.
WantedSet box_shapes(const TerrainGraph& graph, int inside, int outside) {
  Cells layout({-3, -3, 9, 9}, static_cast<std::uint16_t>(outside));
  layout.fill({0, 0, 3, 3}, static_cast<std::uint16_t>(inside));
  WantedSet shapes;
  for_each_in(layout.rect().padded(-1), [&](int x, int y) {
    shapes.insert(graph.wanted_at(layout, {x, y}));
  });
  return shapes;
}

Gap gap_between(const TerrainGraph& graph, int inside, int outside) {
  const WantedSet box = box_shapes(graph, inside, outside);
  WantedSet needed = box_shapes(graph, outside, inside);
  Gap gap{inside, outside};
  gap.is_boxed = graph.on_corners() && std::ranges::none_of(needed, [&](const auto& wanted) {
                   return !box.contains(wanted) && graph.has_shape(wanted);
                 });
  needed.insert(box.begin(), box.end());
  // An edge set draws lines, so nothing is too thin for it.
  if (!graph.on_corners()) {
    for (const auto& wanted : graph.missing_transitions(inside, outside)) needed.insert(wanted);
  }
  for (const TerrainGraph::Wanted& wanted : needed) {
    if (!graph.has_shape(wanted)) std::ranges::copy(wanted, gap.missing.emplace_back().begin());
  }
  return gap;
}

/// Between each terrain and the next on its way to the hub.
std::vector<Gap> gaps_toward_hub(const TerrainGraph& graph) {
  std::vector<Gap> gaps;
  for (const int inside : graph.in_use()) {
    if (inside == graph.hub()) continue;
    Gap gap = gap_between(graph, inside, graph.step_toward(inside, graph.hub()));
    if (!gap.missing.empty()) gaps.push_back(std::move(gap));
  }
  return gaps;
}

/// The terrains in use that may touch, though neither is on the other's way to the hub.
std::vector<std::pair<int, int>> side_by_side(const TerrainGraph& graph) {
  std::vector<std::pair<int, int>> pairs;
  for (const int first : graph.in_use()) {
    for (const int second : graph.in_use()) {
      if (first < second && graph.may_touch(first, second) &&
          graph.step_toward(first, graph.hub()) != second &&
          graph.step_toward(second, graph.hub()) != first)
        pairs.emplace_back(first, second);
    }
  }
  return pairs;
}

TerrainGraph around_hub(TerrainGraph graph, int hub, const std::vector<int>& used) {
  graph.set_hub(hub, used);
  return graph;
}

/// Rectangles need no inner corners.
std::vector<WangId> stand_ins_for(const Gap& gap, const TerrainGraph& graph) {
  if (!gap.is_boxed) return gap.missing;
  std::vector<WangId> needed;
  for (const TerrainGraph::Wanted& wanted : box_shapes(graph, gap.inside, gap.outside)) {
    if (!graph.has_shape(wanted)) std::ranges::copy(wanted, needed.emplace_back().begin());
  }
  return needed;
}

int best_hub(const TerrainGraph& graph, const std::vector<int>& used) {
  const int centre = graph.centre_of(used).value_or(used[0]);
  const auto cost = [&](int hub) {
    const TerrainGraph tried = around_hub(graph, hub, used);
    std::size_t stand_ins = 0;
    for (const Gap& gap : gaps_toward_hub(tried)) stand_ins += stand_ins_for(gap, tried).size();
    return std::pair(stand_ins, hub != centre);
  };
  if (cost(centre).first == 0) return centre;
  return std::ranges::min(around_hub(graph, centre, used).in_use(), {}, cost);
}

void drop_transitions(int first, int second, Mended& mended) {
  for (Shape& shape : mended.rules.shapes) {
    if (shape.weight == 0 || !shows(shape, first) || !shows(shape, second)) continue;
    mended.strays.push_back(shape);
    shape.weight = 0;
  }
}

/// A few tiles with two terrains are no border, if better ones lead from one to the other.
void drop_poor_shortcuts(Mended& mended) {
  const TerrainGraph graph = weighted_graph(mended.rules);
  const auto count = static_cast<int>(mended.rules.terrains.size());
  std::vector<int> groups(count + 1);
  std::iota(groups.begin(), groups.end(), 0);
  std::vector<std::tuple<std::size_t, int, int>> borders;
  for_each_in({1, 1, count, count}, [&](int second, int first) {
    if (first >= second || graph.hops(first, second) != 1) return;
    borders.emplace_back(gap_between(graph, first, second).missing.size(), first, second);
  });
  std::ranges::stable_sort(borders, {}, [](const auto& border) { return std::get<0>(border); });
  for (const auto& [missing, first, second] : borders) {
    if (groups[first] == groups[second] && missing > most_missing_in_a_border)
      drop_transitions(first, second, mended);
    std::ranges::replace(groups, int{groups[first]}, int{groups[second]});
  }
}

void drop_poor_junctions(const TerrainGraph& graph, Mended& mended) {
  const auto is_boxed = [&](int terrain) {
    return std::ranges::any_of(
        mended.gaps, [&](const Gap& gap) { return gap.is_boxed && gap.inside == terrain; });
  };
  for (const std::pair<int, int>& pair : side_by_side(graph)) {
    const auto is_junction = [&](const Shape& shape) {
      return shape.weight > 0 && shows(shape, pair.first) && shows(shape, pair.second) &&
             (shows(shape, graph.step_toward(pair.first, graph.hub())) ||
              shows(shape, graph.step_toward(pair.second, graph.hub())));
    };
    if (is_boxed(pair.first) || is_boxed(pair.second) ||
        !gap_between(graph, pair.first, pair.second).missing.empty() ||
        std::ranges::count_if(mended.rules.shapes, is_junction) < least_junction_shapes)
      drop_transitions(pair.first, pair.second, mended);
  }
}

Shape stand_in(const WangId& wanted, const Gap& gap, const Adjacency& rules) {
  Shape shape{.tiles = {0}, .terrains = wanted, .weight = 1};
  if (whole_terrain(shape) != 0) return shape;
  // Of two that are as near, a plain tile cuts the rim short, while another would draw a wrong one.
  std::pair least(static_cast<int>(wanted.size()) + 1, false);
  for (const Shape& other : rules.shapes) {
    std::pair distance(0, whole_terrain(other) == 0);
    bool is_usable = other.weight > 0;
    for (std::size_t i = 0; i < wanted.size(); ++i) {
      const int terrain = other.terrains[i];
      distance.first += terrain != wanted[i];
      is_usable &= terrain == wanted[i] || terrain == gap.inside || terrain == gap.outside;
    }
    if (!is_usable || distance >= least) continue;
    least = distance;
    shape.tiles = other.tiles;
  }
  return shape;
}

/// A tile without a weight is never placed by chance, but it is better than a stand-in.
void revive_weightless(const TerrainGraph& graph, Adjacency& rules) {
  for (const Gap& gap : gaps_toward_hub(graph)) {
    for (const WangId& wanted : gap.missing) {
      const auto shape = std::ranges::find(rules.shapes, wanted, &Shape::terrains);
      if (shape == rules.shapes.end()) continue;
      shape->tiles.resize(1);
      shape->weight = 1;
    }
  }
}

}  // namespace

void add_shapes(const std::vector<Shape>& added, Adjacency& rules) {
  std::vector<Shape> shapes = rules.shapes;
  for (const Shape& shape : added) {
    const auto known = std::ranges::find(shapes, shape.terrains, &Shape::terrains);
    (known == shapes.end() ? shapes.emplace_back() : *known) = shape;
  }
  std::vector<WangTile> numbered;
  numbered.reserve(shapes.size());
  for (const Shape& shape : shapes)
    numbered.push_back({static_cast<int>(numbered.size()), shape.terrains});
  auto surroundings = std::move(rules.surroundings);
  rules = wang_adjacency(rules.name, rules.terrains, numbered);
  rules.surroundings = std::move(surroundings);
  for (std::size_t i = 0; i < shapes.size(); ++i) shapes[i].sockets = rules.shapes[i].sockets;
  rules.shapes = std::move(shapes);
}

TerrainGraph weighted_graph(Adjacency rules) {
  std::erase_if(rules.shapes, [](const Shape& shape) { return shape.weight == 0; });
  return {rules.shapes, rules};
}

std::vector<Gap> find_gaps(const Adjacency& rules, const std::vector<int>& used, int hub) {
  const TerrainGraph graph = around_hub(weighted_graph(rules), hub, used);
  std::vector<Gap> gaps = gaps_toward_hub(graph);
  for (const auto& [first, second] : side_by_side(graph)) {
    Gap gap = gap_between(graph, first, second);
    if (!gap.missing.empty()) gaps.push_back(std::move(gap));
  }
  return gaps;
}

Mended mend(const Adjacency& rules, const std::vector<int>& used, std::optional<int> hub) {
  Mended mended{rules, 0};
  drop_poor_shortcuts(mended);
  TerrainGraph graph = weighted_graph(mended.rules);
  mended.hub = hub ? *hub : best_hub(graph, used);
  revive_weightless(around_hub(graph, mended.hub, used), mended.rules);

  graph = around_hub(weighted_graph(mended.rules), mended.hub, used);
  mended.gaps = gaps_toward_hub(graph);
  std::vector<Shape> stand_ins;
  for (const Gap& gap : mended.gaps) {
    for (const WangId& wanted : stand_ins_for(gap, graph))
      stand_ins.push_back(stand_in(wanted, gap, mended.rules));
  }
  add_shapes(stand_ins, mended.rules);
  drop_poor_junctions(graph, mended);
  return mended;
}

}  // namespace seedmap::wfc
