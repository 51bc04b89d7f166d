#include "world/map.h"

#include "core/error.h"
#include "core/parallel.h"
#include "world/stalls.h"

namespace seedmap {
namespace {

constexpr int square_side = 512;
constexpr std::int64_t max_map_values = std::int64_t{1} << 30;

void take_cells(const Evaluator& evaluator, Rect area, Map& map) {
  for (MapLayer& layer : map.layers)
    layer.cells.copy(evaluator.product(layer.stage->layer.pass).cells, area);
}

void take_objects(const Evaluator& evaluator, Rect area, Map& map) {
  for (MapLayer& layer : map.layers) {
    if (layer.stage->layer.type != LayerType::Objects) continue;
    for (const Object& object : evaluator.product(layer.stage->layer.pass).objects) {
      if (area.contains(object.cell)) layer.objects.add(object);
    }
  }
}

}  // namespace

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

/// All threads work on one pass at a time, so no patch is computed twice.
void Generator::fill_by_bands(Map& map, const std::vector<PassId>& wanted, Shortfalls& shortfalls,
                              const Progress& progress) {
  std::int64_t done = 0;

  // An object in the making takes as much memory as fifty cells.
  const bool has_objects = std::ranges::any_of(map.layers, [](const MapLayer& layer) {
    const Layer& about = layer.stage->layer;
    return about.type == LayerType::Objects && !about.listing;
  });
  for (const Rect band : has_objects ? bands_of(map.window, 1 << 18) : bands_of(map.window)) {
    evaluator_.evaluate(band, wanted);
    take_cells(evaluator_, band, map);
    take_objects(evaluator_, band, map);
    shortfalls.review(band);
    if (progress) progress(done += band.area());
  }
}

/// Each thread takes a square through all passes, so it waits for no other and stays in its cache.
void Generator::fill_by_squares(Map& map, const std::vector<PassId>& wanted, Shortfalls& shortfalls,
                                const Progress& progress) {
  const std::vector<Rect> squares = cut_evenly(map.window, square_side);
  std::atomic<std::size_t> next = 0;
  std::atomic<std::int64_t> done = 0;
  std::mutex objects_mutex;
  parallel_for(threads_, threads_, [&](std::size_t /*thread*/) {
    Evaluator evaluator(surveyor_, {.layouts = &layouts_});
    for (std::size_t index = next++; index < squares.size(); index = next++) {
      evaluator.evaluate(squares[index], wanted);
      take_cells(evaluator, squares[index], map);
      shortfalls.review(squares[index]);
      const std::lock_guard lock(objects_mutex);
      take_objects(evaluator, squares[index], map);
      if (progress) progress(done += squares[index].area());
    }
  });
}

Map Generator::map_of(const std::vector<int>& chosen, Rect window, const Progress& progress) {
  if (window.area() * std::ssize(chosen) > max_map_values) {
    refuse(
        "{} layers of {} x {} cells are past the limit of {} cells in all; make them in parts with "
        "--split",
        chosen.size(), window.width, window.height, max_map_values);
  }
  const std::vector<bool> needed = recipe_.graph.passes_behind(chosen, world_.floor.value_or(1));
  if (!recipe_.is_patient && !world_.is_recorded)
    refuse_stalls(recipe_.graph, needed, window, world_.tick);
  Map map{&recipe_, world_, window};
  const std::vector<Stage>& stages = recipe_.graph.stages;
  std::vector<PassId> wanted;
  for (const int stage : chosen) {
    map.layers.push_back({&stages[stage], Cells(window)});
    wanted.push_back(stages[stage].layer.pass);
  }

  const bool splits_cheaply = std::ranges::all_of(wanted, [&](PassId pass) {
    const StageGraph::Node& node = recipe_.graph.nodes[pass];
    return !node.has_wholes && node.reach <= square_side / 8;
  });
  Shortfalls shortfalls(surveyor_, chosen, recipe_.exported);
  if (splits_cheaply && window.area() >= std::int64_t{2} * threads_ * square_side * square_side) {
    fill_by_squares(map, wanted, shortfalls, progress);
  } else {
    fill_by_bands(map, wanted, shortfalls, progress);
  }
  map.shortfalls = shortfalls.lines();

  for (std::size_t i = 0; i < wanted.size(); ++i) {
    MapLayer& layer = map.layers[i];
    world_.edits.apply(chosen[i], layer.cells);
    if (layer.stage->layer.type == LayerType::Objects) edit_objects(chosen[i], layer);
    layer.objects.sort();
  }
  std::vector<BlockCount> counts(stages.size());
  for (PassId pass = 0; pass < std::ssize(needed); ++pass) {
    if (needed[pass] && !shortfalls.concerns(pass)) continue;
    const int stage = recipe_.graph.nodes[pass].stage;
    const BlockTally& tally = evaluator_.tally(pass);
    counts[stage] = {&stages[stage], counts[stage].tried + tally.tried,
                     counts[stage].failed + tally.failed};
  }
  std::ranges::copy_if(counts, std::back_inserter(map.blocks),
                       [](const BlockCount& count) { return count.tried > 0; });
  return map;
}

Map generate(const Recipe& recipe, const World& world, Rect window, int threads,
             const Progress& progress) {
  return Generator(recipe, world, threads).map(window, progress);
}

}  // namespace seedmap
