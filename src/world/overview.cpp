#include "world/overview.h"

#include "core/error.h"
#include "core/parallel.h"

namespace seedmap {
namespace {

/// A pass that cannot be coarse makes every cell, so the window is held to the usual limit.
void refuse_dense_work(const Recipe& recipe, const std::vector<PassId>& wanted, int floor,
                       Rect window) {
  if (window.area() <= max_window_cells || recipe.is_patient) return;
  const StageGraph& graph = recipe.graph;
  std::vector<PassId> open = wanted;
  std::vector<bool> seen(graph.nodes.size());
  while (!open.empty()) {
    PassId id = graph.on_floor(open.back(), floor);
    id = graph.nodes[id].stand_in.value_or(id);
    open.pop_back();
    if (seen[id]) continue;
    seen[id] = true;
    const StageGraph::Node& node = graph.nodes[id];
    if (node.pass.coarse == Coarse::Never && node.pass.compute && !node.pass.list) {
      refuse(
          R"(the stage "{}" cannot skip cells, so an overview takes at most {} cells; lower --size, or set "patient": true)",
          graph.stages[node.stage].name, max_window_cells);
    }
    open = open + node.sources();
  }
}

bool can_be_marked(const Listing& listing, int stride) {
  constexpr int most_marks = 4096;
  constexpr int least_gap = 10;
  const std::int64_t gap = least_gap * std::int64_t{stride};
  return listing.count ? listing.count <= most_marks : listing.cells_per_object >= gap * gap;
}

}  // namespace

Rect checked_overview_window(std::int64_t x, std::int64_t y, std::int64_t width,
                             std::int64_t height, int stride) {
  const std::int64_t longer = std::max(width, height);
  if (longer > std::int64_t{max_overview_side} * stride) {
    refuse("an overview has at most {} samples a side; give --stride {} or more", max_overview_side,
           (longer - 1) / max_overview_side + 1);
  }
  if (std::min(width, height) < stride)
    refuse("a window of {} x {} cells is smaller than --stride {}; give a larger --size", width,
           height, stride);
  const Rect first = checked_window(x, y, 1, 1);
  return first.joined(checked_window(x + width - 1, y + height - 1, 1, 1));
}

Overview make_overview(const Recipe& recipe, WorldKey key, Rect window, int stride, int threads) {
  const StageGraph& graph = recipe.graph;
  const Lattice lattice{stride};
  const auto first_node = [&](int cell) { return -floor_div(-cell, stride); };
  const Rect nodes = Rect::between(first_node(window.x), first_node(window.y),
                                   first_node(window.right()), first_node(window.bottom()));
  Overview overview{&recipe, window, lattice, nodes};
  std::vector<PassId> wanted;
  for (const int index : recipe.exported) {
    const Stage& stage = graph.stages[index];
    if (stage.layer.type == LayerType::Objects) continue;
    overview.layers.push_back({&stage, Cells(nodes)});
    wanted.push_back(stage.layer.pass);
  }
  refuse_dense_work(recipe, wanted, key.floor.value_or(1), window);

  const int floor = key.floor.value_or(1);
  const std::vector<bool> needed = graph.passes_behind(recipe.exported, floor);
  std::vector<PassId> marked;
  for (const Stage& stage : graph.stages) {
    const Layer& layer = stage.layer;
    if (!layer.has_sites || !needed[graph.on_floor(layer.pass, floor)]) continue;
    if (layer.listing && can_be_marked(*layer.listing, stride))
      marked.push_back(layer.pass);
    else
      overview.unmarked.push_back(stage.name);
  }
  WorldSurveyor surveyor(graph, key);
  // Each part is small enough that its findings stay in the cache until its sites are listed.
  const std::vector<Rect> parts = cut_evenly(nodes, std::clamp(4096 / stride, 16, 256));
  std::vector<Objects> sites(parts.size());
  parallel_for(parts.size(), threads, [&](std::size_t index) {
    Evaluator evaluator(surveyor, {.lattice = lattice});
    evaluator.evaluate(parts[index], wanted);
    for (MapLayer& layer : overview.layers)
      layer.cells.copy(evaluator.product(layer.stage->layer.pass).cells, parts[index]);
    const Rect part = parts[index];
    // The first parts also list what lies before the first node.
    const Rect cells = Rect::between(part.x == nodes.x ? window.x : part.x * stride,
                                     part.y == nodes.y ? window.y : part.y * stride,
                                     part.right() * stride, part.bottom() * stride)
                           .overlap(window);
    for (const PassId pass : marked)
      sites[index] = std::move(sites[index]) + surveyor.objects(pass, cells);
  });
  for (const Objects& part : sites) overview.sites = std::move(overview.sites) + part;
  return overview;
}

}  // namespace seedmap
