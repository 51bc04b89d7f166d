#include "world/history.h"

#include "world/evaluator.h"

namespace seedmap {

std::vector<StageHistory> histories(const Recipe& recipe, const World& world, Rect window,
                                    Tick last, int threads) {
  const StageGraph& graph = recipe.graph;
  Evaluator evaluator(graph, world, threads);
  std::vector<StageHistory> all;
  for (PassId pass = 0; pass < std::ssize(graph.nodes); ++pass) {
    if (!graph.nodes[pass].pass.histories) continue;
    std::map<Block, RegionHistory> regions;
    for (const Rect band : bands_of(window)) {
      for (RegionHistory& found : evaluator.histories(pass, band, last)) {
        regions.emplace(found.region, std::move(found));
      }
    }
    StageHistory& history =
        all.emplace_back(StageHistory{&graph.stages[graph.nodes[pass].stage], {}});
    for (auto& entry : regions) history.regions.push_back(std::move(entry.second));
  }
  return all;
}

}  // namespace seedmap
