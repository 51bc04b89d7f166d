#include "jobs/init/starter_file.h"

#include "algorithms/wfc/model/terrain_graph.h"
#include "params/formats.h"

namespace seedmap {
namespace {

using wfc::TerrainGraph;

/// For each terrain of a group, the others that lie fewest transitions away.
using Neighbours = std::map<std::string, Names>;

/// Only terrains that fill a whole tile can be the regions of a layout.
std::vector<int> group_of(int first, const TerrainGraph& graph, int terrain_count) {
  std::vector<int> group;
  for (int terrain = 1; terrain <= terrain_count; ++terrain) {
    if (graph.hops(first, terrain) == TerrainGraph::no_path) continue;
    if (graph.whole_shape(terrain) != wfc::open_cell) group.push_back(terrain);
  }
  return group;
}

Neighbours largest_group(Adjacency rules) {
  std::erase_if(rules.shapes, [](const Shape& shape) { return shape.weight == 0; });
  const auto count = static_cast<int>(rules.terrains.size());
  if (count > wfc::max_terrains || rules.shapes.size() > wfc::max_shapes) return {};
  wfc::drop_dead_ends(rules);
  const TerrainGraph graph(wfc::Model(rules), rules);
  std::vector<int> group;
  for (int terrain = 1; terrain <= count; ++terrain) {
    group = std::ranges::max(group, group_of(terrain, graph, count), {}, &std::vector<int>::size);
  }
  // Holes in the map are worth having only where there is nothing else to set a terrain against.
  if (group.size() > 2 && rules.terrains[group.back() - 1] == no_terrain) group.pop_back();

  Neighbours neighbours;
  for (const int from : group) {
    int nearest = TerrainGraph::no_path;
    for (const int to : group)
      nearest = to == from ? nearest : std::min(nearest, graph.hops(from, to));
    for (const int to : group) {
      if (graph.hops(from, to) == nearest)
        neighbours[rules.terrains[from - 1]].push_back(rules.terrains[to - 1]);
    }
  }
  return neighbours;
}

std::string layout_stage(const Neighbours& neighbours) {
  Names rows;
  for (const auto& [terrain, others] : neighbours) {
    Names weights = {fmt::format("{}: {}", json_string(terrain), 2 * others.size())};
    for (const std::string& other : others)
      weights.push_back(fmt::format("{}: 1", json_string(other)));
    rows.push_back(fmt::format("{}: {{{}}}", json_string(terrain), join(weights, ", ")));
  }
  return fmt::format(
      "    // Regions about 8 cells across. Each row says which terrains lie within that one.\n"
      "    {{\"name\": \"biomes\", \"kind\": \"markov\", \"step\": 8, \"table\": {{\n      "
      "{}}}}},\n",
      join(rows, ",\n      "));
}

}  // namespace

std::optional<std::string> starter_parameter_file(const Catalog& catalog, const std::string& path) {
  std::optional<std::string> choice;
  Neighbours best;
  for (const Tileset& tileset : catalog.tilesets()) {
    for (const Adjacency& rules : tileset.rules) {
      Neighbours group = largest_group(rules);
      if (choice && group.size() <= best.size()) continue;
      best = std::move(group);
      choice = fmt::format("\"tileset\": {}", json_string(tileset.name));
      if (tileset.rules.size() > 1)
        *choice += fmt::format(", \"wangset\": {}", json_string(rules.name));
    }
  }
  if (!choice) return std::nullopt;
  return fmt::format(
      "{{\n  \"format\": {}, \"size\": [64, 64],\n  \"catalog\": [{{\"file\": {}}}],\n  "
      "\"stages\": [\n"
      "{}    {{\"name\": \"ground\", \"kind\": \"wfc\", {}{}}}\n  ]\n}}\n",
      newest_format, json_string(path), best.empty() ? "" : layout_stage(best), *choice,
      best.empty() ? "" : ", \"follow\": \"biomes\"");
}

}  // namespace seedmap
