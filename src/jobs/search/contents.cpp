#include "jobs/search/contents.h"

namespace seedmap {
namespace {

std::string description(const Object& object) {
  Names details;
  for (const auto& [key, value] : object.properties) {
    if (find_name({"name", "kind", "room", "cost", "tier"}, key)) continue;
    details.push_back(fmt::format("{} {}", key, property_text(value)));
  }
  return details.empty() ? object.name()
                         : fmt::format("{} ({})", object.name(), join(details, ", "));
}

std::string objects_text(const MapLayer& layer) {
  std::map<std::string, Names> places;
  for (const Object& object : layer.objects) {
    places[description(object)].push_back(fmt::format("{},{}", object.cell.x, object.cell.y));
  }
  std::string text =
      fmt::format("  {}: {}\n", layer.stage->name, counted(layer.objects.size(), "object"));
  for (const auto& [what, cells] : places)
    text += fmt::format("    {} at {}\n", what, join(cells, " "));
  return text;
}

}  // namespace

std::string contents_text(const Recipe& recipe, WorldKey key, Rect window) {
  std::vector<int> stages;
  for (int stage = 0; const Stage& each : recipe.graph.stages) {
    const Layer& layer = each.layer;
    if (layer.is_uniform || (layer.type == LayerType::Objects && !layer.is_on_request))
      stages.push_back(stage);
    ++stage;
  }
  std::stable_partition(stages.begin(), stages.end(),
                        [&](int stage) { return recipe.graph.stages[stage].layer.is_uniform; });
  std::string text = key.floor ? fmt::format("floor {}\n", *key.floor) : "";
  for (const MapLayer& layer : Generator(recipe, World(key)).map_of(stages, window).layers) {
    const Layer& about = layer.stage->layer;
    text += about.type == LayerType::Objects
                ? objects_text(layer)
                : fmt::format("  {}: {}\n", layer.stage->name,
                              value_name(about, recipe.catalog, layer.cells.values()[0]));
  }
  return text;
}

}  // namespace seedmap
