#include "stages/wfc/layout.h"

namespace seedmap::wfc {
namespace {

/// Keeps the margin that a block needs, which grows with the depth, within reason.
constexpr int max_depth = 24;

/// Moves corners toward the hub until none is more than one transition from a neighbour.
struct Easing {
  TerrainGraph terrains;
  /// By class value.
  std::vector<std::uint16_t> wanted;

  /// A change moves on by one cell a round, and the next strip can start a round later.
  int rounds() const { return 2 * terrains.depth() - 1; }

  void operator()(const Job& job) const {
    Cells corners(job.area.padded(rounds()));
    for_each_in(corners.rect(), [&](int x, int y) { corners(x, y) = wanted[job.input(0)(x, y)]; });

    const Rect inner = corners.rect().padded(-1);
    std::vector<Cell> suspects = cells_on_borders(corners, inner);
    for (int round = 0; round < rounds() && !suspects.empty(); ++round) {
      std::vector<std::pair<Cell, int>> moves;
      for (const Cell cell : suspects) {
        if (must_yield(corners, cell))
          moves.emplace_back(cell, terrains.step_toward(corners(cell.x, cell.y), terrains.hub()));
      }
      suspects.clear();
      for (const auto& [cell, terrain] : moves) {
        if (corners(cell.x, cell.y) == terrain) continue;
        corners(cell.x, cell.y) = static_cast<std::uint16_t>(terrain);
        for_each_in(around(cell).overlap(inner), [&](int x, int y) { suspects.push_back({x, y}); });
      }
    }
    job.out.copy(corners, job.area);
  }

  static Rect around(Cell cell) { return Rect{cell.x, cell.y, 1, 1}.padded(1); }

  static std::vector<Cell> cells_on_borders(const Cells& corners, Rect inner) {
    std::vector<Cell> cells;
    std::vector<std::uint16_t> differences(inner.width);
    for (int y = inner.y; y < inner.bottom(); ++y) {
      std::fill(differences.begin(), differences.end(), 0);
      const std::uint16_t* own = &corners(inner.x, y);
      for_each_in(around({inner.x, y}), [&](int other_x, int other_y) {
        const std::uint16_t* other = &corners(other_x, other_y);
        for (std::size_t i = 0; i < differences.size(); ++i) differences[i] |= own[i] ^ other[i];
      });
      for (int i = 0; i < inner.width; ++i) {
        if (differences[i] != 0) cells.push_back({inner.x + i, y});
      }
    }
    return cells;
  }

  /// Of two terrains that cannot meet, the one farther from the hub yields, or else both do.
  bool must_yield(const Cells& corners, Cell cell) const {
    const int own = corners(cell.x, cell.y);
    bool yields = false;
    for_each_in(around(cell), [&](int x, int y) {
      const int other = corners(x, y);
      yields |= own != other && !terrains.may_touch(own, other) &&
                terrains.hops(terrains.hub(), other) <= terrains.hops(terrains.hub(), own);
    });
    return yields;
  }
};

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

  const Easing easing{graph, {used.begin(), used.end()}};
  return {graph, builder.add({{{layout.pass, easing.rounds()}}, easing})};
}

}  // namespace seedmap::wfc
