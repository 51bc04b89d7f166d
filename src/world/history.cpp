#include "world/history.h"

#include "world/evaluator.h"

namespace seedmap {

std::vector<StageHistory> histories(const Recipe& recipe, const World& world, Rect window,
                                    Tick last, int threads) {
  const StageGraph& graph = recipe.graph;
  WorldSurveyor surveyor(graph, world);
  Evaluator evaluator(surveyor, {threads});
  std::vector<StageHistory> all;
  for (const Stage& stage : graph.stages) {
    // A stage's own pass may be followed by that of its `where`.
    PassId pass = graph.on_floor(stage.layer.pass, world.floor.value_or(1));
    const StageGraph::Node& outer = graph.nodes[pass];
    if (!outer.pass.histories && !outer.pass.reads.empty()) pass = outer.pass.reads[0].pass;
    if (!graph.nodes[pass].pass.histories || graph.nodes[pass].stage != outer.stage) continue;
    std::map<Block, RegionHistory> regions;
    for (const Rect band : bands_of(window)) {
      for (RegionHistory& found : evaluator.histories(pass, band, last)) {
        regions.emplace(found.region, std::move(found));
      }
    }
    StageHistory& history = all.emplace_back(StageHistory{&stage, {}});
    for (auto& entry : regions) history.regions.push_back(std::move(entry.second));
  }
  return all;
}

}  // namespace seedmap
