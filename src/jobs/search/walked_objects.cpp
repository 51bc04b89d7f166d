#include "jobs/search/walked_objects.h"

#include <set>

namespace seedmap {
namespace {

/// Stages that make a floor, with stairs and rooms.
using Layouts = std::set<int>;

/// Those that a layer is made from on any floor, and itself if it is one.
Layouts layouts_behind(int stage, const StageGraph& graph) {
  std::vector<bool> needed(graph.nodes.size());
  needed[graph.stages[stage].layer.pass] = true;
  Layouts layouts;
  for (auto pass = std::ssize(needed) - 1; pass >= 0; --pass) {
    if (!needed[pass]) continue;
    const StageGraph::Node& node = graph.nodes[pass];
    if (!graph.stages[node.stage].layer.claimable.empty()) layouts.insert(node.stage);
    for (const PassId source : node.sources()) needed[source] = true;
  }
  return layouts;
}

/// Without those that another of them is made from.
Layouts outermost(const Layouts& layouts, const StageGraph& graph) {
  Layouts kept = layouts;
  for (const int outer : layouts) {
    for (const int inner : layouts_behind(outer, graph)) {
      if (inner != outer) kept.erase(inner);
    }
  }
  return kept;
}

}  // namespace

std::vector<int> object_layers_on(int walked, const Recipe& recipe) {
  const StageGraph& graph = recipe.graph;
  Layouts behind = layouts_behind(walked, graph);
  if (behind.empty()) {
    for (int stage = 0; stage < std::ssize(graph.stages); ++stage)
      behind.merge(layouts_behind(stage, graph));
  }
  const Layouts shown = outermost(behind, graph);
  std::vector<int> layers;
  for (int stage = 0; stage < std::ssize(graph.stages); ++stage) {
    if (graph.stages[stage].layer.type != LayerType::Objects) continue;
    const Layouts& allowed = std::ranges::count(recipe.exported, stage) > 0 ? behind : shown;
    const Layouts own = outermost(layouts_behind(stage, graph), graph);
    if (own.empty() || std::ranges::any_of(own, [&](int each) { return allowed.contains(each); }))
      layers.push_back(stage);
  }
  return layers;
}

}  // namespace seedmap
