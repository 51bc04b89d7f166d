#include "catalog/ldtk/levels.h"

#include <nlohmann/json.hpp>
#include <set>

#include "catalog/ldtk/node.h"

namespace seedmap::ldtk {
namespace {

Names biomes_of(const Node& level, int field) {
  Names biomes;
  for (const Node& instance : level["fieldInstances"].items()) {
    if (instance["defUid"].uid() != field) continue;
    for (const Node& value : instance["__value"].one_or_more()) {
      if (value.is_text()) biomes.push_back(value.text());
    }
  }
  return biomes;
}

Names groups_in_use(const Layer& layer, const Node& instance, const Names& biomes) {
  const std::vector<int> switched_on = instance["optionalRules"].integers(0, 1 << 30);
  const auto is_here = [&](const std::string& biome) {
    return find_name(biomes, biome).has_value();
  };
  Names names;
  for (const RuleGroup& group : layer.groups) {
    bool applies = std::ranges::find(switched_on, group.uid) != switched_on.end();
    if (!group.biomes.empty()) {
      applies = group.needs_all_biomes ? std::ranges::all_of(group.biomes, is_here)
                                       : std::ranges::any_of(group.biomes, is_here);
    }
    if (group.is_optional && applies) names.push_back(group.name);
  }
  return names;
}

std::optional<int> fill_of(const Node& instance, std::int64_t cells) {
  const std::vector<Node> painted = instance["gridTiles"].items();
  if (3 * std::ssize(painted) < cells) return std::nullopt;
  std::map<int, int> counts;
  for (const Node& tile : painted) ++counts[tile["t"].integer(0, 1 << 30)];
  return std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; })
      ->first;
}

Level read_level(const Node& node, const Project& project) {
  Level level{node["identifier"].text(),
              parse_color(node["__bgColor"].text()).value_or(Rgba{0, 0, 0, opaque})};
  for (const Node& instance : node["layerInstances"].items()) {
    const Layer* layer = project.layer(instance["layerDefUid"].uid());
    if (!layer) continue;
    level.groups[layer->uid] = groups_in_use(*layer, instance, biomes_of(node, layer->biome_field));

    const Rect area{0, 0, instance["__cWid"].integer(1, 1 << 16),
                    instance["__cHei"].integer(1, 1 << 16)};
    if (const auto fill = fill_of(instance, area.area())) level.fills[layer->uid] = *fill;
    const std::vector<int> values = instance["intGridCsv"].integers(0, 65535);
    if (values.empty()) continue;
    if (area.area() != std::ssize(values))
      instance["intGridCsv"].path().fail("expected one number for each cell");
    std::ranges::transform(values, (level.grids[layer->uid] = Cells(area)).values().begin(),
                           [](int value) { return static_cast<std::uint16_t>(value); });
  }
  return level;
}

}  // namespace

std::vector<Level> read_levels(const Json& root, const Project& project, Assets& assets) {
  const Node top(&root, {project.path.string()});
  std::vector<Level> levels;
  std::set<fs::path> opened;
  for (const Node& world : std::vector{top} + top["worlds"].items()) {
    for (const Node& level : world["levels"].items()) {
      if (level["layerInstances"] || !level["externalRelPath"]) {
        levels.push_back(read_level(level, project));
        continue;
      }
      const fs::path path = path_beside(project.path, level["externalRelPath"].text());
      if (!opened.insert(path.lexically_normal()).second) continue;
      const Json apart = assets.json(path);
      levels.push_back(read_level({&apart, {path.string()}}, project));
    }
  }
  return levels;
}

}  // namespace seedmap::ldtk
