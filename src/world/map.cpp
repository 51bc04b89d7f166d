#include "world/map.h"

#include "core/error.h"
#include "core/parallel.h"
#include "world/evaluator.h"

namespace seedmap {
Rect checked_window(std::int64_t x, std::int64_t y, std::int64_t width, std::int64_t height) {
  if (width < 1 || height < 1) refuse("a window of {} x {} cells is empty", width, height);
  if (std::max(width, height) > max_window_side || width * height > max_window_cells) {
    refuse(
        "a window of {} x {} cells is past the limit of {} cells, and {} a side; make it in parts "
        "with --origin",
        width, height, max_window_cells, max_window_side);
  }
  if (std::min(x, y) < -world_limit || x > world_limit + 1 - width ||
      y > world_limit + 1 - height) {
    refuse("a window of {} x {} cells at {},{} leaves the world, whose cells run from -{} to {}",
           width, height, x, y, world_limit, world_limit);
  }
  return {static_cast<int>(x), static_cast<int>(y), static_cast<int>(width),
          static_cast<int>(height)};
}

Map generate(const Recipe& recipe, const World& world, Rect window, int threads,
             const Progress& progress) {
  Map map{&recipe, world, window};
  const std::vector<Stage>& stages = recipe.graph.stages;
  std::vector<PassId> wanted;
  for (const int stage : recipe.exported) {
    map.layers.push_back({&stages[stage], Cells(window)});
    wanted.push_back(stages[stage].layer.pass);
  }

  Evaluator evaluator(recipe.graph, world, threads);
  std::int64_t done = 0;
  for (const Rect band : bands_of(window)) {
    evaluator.evaluate(band, wanted);
    for (std::size_t i = 0; i < wanted.size(); ++i)
      map.layers[i].cells.copy(evaluator.cells(wanted[i]), band);
    if (progress) progress(done += band.area());
  }

  for (std::size_t i = 0; i < wanted.size(); ++i) {
    world.edits.apply(recipe.exported[i], map.layers[i].cells);
  }
  for (int stage = 0; stage < std::ssize(stages); ++stage) {
    const BlockTally& tally = evaluator.tally(stage);
    if (tally.tried > 0) map.blocks.push_back({&stages[stage], tally.tried, tally.failed});
  }
  return map;
}

}  // namespace seedmap
