#include "world/map.h"

#include "core/error.h"

namespace seedmap {

void World::edit(const Recipe& recipe, const std::string& layer, std::int64_t x, std::int64_t y,
                 const std::string& value, const JsonPath& place) {
  if (std::min(x, y) < -world_limit || std::max(x, y) > world_limit) {
    place.fail(fmt::format("this cell lies outside the world, whose cells run from -{0} to {0}",
                           world_limit));
  }
  const Cell cell{static_cast<int>(x), static_cast<int>(y)};
  const int stage = exported_stage(recipe, layer, place);
  const StageGraph& graph = recipe.graph;
  const Layer& about = graph.stages[stage].layer;
  const std::optional<Rect> edge =
      graph.nodes[graph.on_floor(about.pass, floor.value_or(1))].pass.bounds;
  if (edge && !edge->contains(cell)) {
    place.fail(fmt::format("this cell lies outside the floor of {} x {} cells", edge->width,
                           edge->height));
  }
  edits.set(stage, cell, named_value(about, recipe.catalog, value, place));
}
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

Map Generator::map_of(const std::vector<int>& chosen, Rect window, const Progress& progress) {
  Map map{&recipe_, world_, window};
  const std::vector<Stage>& stages = recipe_.graph.stages;
  std::vector<PassId> wanted;
  for (const int stage : chosen) {
    map.layers.push_back({&stages[stage], Cells(window)});
    wanted.push_back(stages[stage].layer.pass);
  }

  std::int64_t done = 0;
  for (const Rect band : bands_of(window)) {
    evaluator_.evaluate(band, wanted);
    for (MapLayer& layer : map.layers) {
      const Product& product = evaluator_.product(layer.stage->layer.pass);
      layer.cells.copy(product.cells, band);
      if (layer.stage->layer.type != LayerType::Objects) continue;
      std::ranges::copy_if(product.objects, std::back_inserter(layer.objects),
                           [&](const Object& object) { return band.contains(object.cell); });
    }
    if (progress) progress(done += band.area());
  }

  for (std::size_t i = 0; i < wanted.size(); ++i) {
    MapLayer& layer = map.layers[i];
    world_.edits.apply(chosen[i], layer.cells);
    if (layer.stage->layer.type == LayerType::Objects)
      world_.edits.apply(chosen[i], layer.stage->layer, layer.cells, layer.objects);
    std::ranges::stable_sort(layer.objects, std::less(), &Object::cell);
  }
  for (int stage = 0; stage < std::ssize(stages); ++stage) {
    const BlockTally& tally = evaluator_.tally(stage);
    if (tally.tried > 0) map.blocks.push_back({&stages[stage], tally.tried, tally.failed});
  }
  return map;
}

Map generate(const Recipe& recipe, const World& world, Rect window, int threads,
             const Progress& progress) {
  return Generator(recipe, world, threads).map(window, progress);
}

}  // namespace seedmap
