#include "stages/wfc/layout/layout.h"

#include "stages/wfc/layout/easing.h"

namespace seedmap::wfc {
namespace {

/// Keeps the margin that a block needs, which grows with the depth, within reason.
constexpr int max_depth = 24;

std::vector<int> terrains_of_classes(const Value& settings, const Names& classes,
                                     const Names& terrains) {
  std::vector<int> found(classes.size());
  for (const auto& [name, terrain] : settings["terrains"].entries()) {
    found[terrain.index_in(classes, name, "class")] =
        1 + terrain.index_in(terrains, terrain.text(), "terrain");
  }
  for (std::size_t i = 0; i < classes.size(); ++i) {
    if (found[i] != 0) continue;
    const std::optional<int> terrain = find_name(terrains, classes[i]);
    if (!terrain) {
      settings["follow"].fail(
          "the class \"{0}\" matches no terrain; pair it with one in \"terrains\": {{\"{0}\": "
          "...}}{1}",
          classes[i], suggestion(classes[i], terrains));
    }
    found[i] = 1 + *terrain;
  }
  return found;
}

void check_paths(const TerrainGraph& graph, const std::vector<int>& used, const Names& names,
                 const Value& place) {
  for (const int terrain : used) {
    if (graph.hops(terrain, terrain) == TerrainGraph::no_path) {
      place.fail("no tile that can be placed has the terrain \"{}\"", names[terrain - 1]);
    }
    if (graph.hops(used[0], terrain) == TerrainGraph::no_path) {
      place.fail("the tileset has no path of transitions between \"{}\" and \"{}\"",
                 names[used[0] - 1], names[terrain - 1]);
    }
  }
}

}  // namespace

Layout add_layout(const Value& settings, const Adjacency& adjacency, const Model& model,
                  std::optional<ShapeId> background, StageBuilder& builder) {
  const Value follow = settings["follow"];
  const Names& names = adjacency.terrains;
  if (names.empty()) follow.fail("following a layout needs a tileset with terrains");
  if (names.size() > max_terrains) follow.fail("the set has more than {} terrains", max_terrains);
  const Layer layout = builder.class_layer(follow);
  std::vector<int> used = terrains_of_classes(settings, layout.classes, names);

  TerrainGraph graph(model, adjacency);
  check_paths(graph, used, names, follow);
  const int outside = 1 + find_name(names, no_terrain).value_or(-1);
  const int hub = background ? whole_terrain(model.shapes()[*background])
                  : std::ranges::count(used, outside) > 0 ? outside
                                                          : graph.centre_of(used).value_or(0);
  if (hub == 0)
    follow.fail("following a layout needs a background tile that is wholly of one terrain");
  // A cell without a class wants the hub.
  used.insert(used.begin(), hub);
  check_paths(graph, used, names, follow);
  graph.set_hub(hub, used);
  if (graph.depth() > max_depth) {
    follow.fail("a terrain lies more than {} transitions from \"{}\"", max_depth, names[hub - 1]);
  }

  return {graph, builder.add(easing(graph, layout.pass, used))};
}

}  // namespace seedmap::wfc
