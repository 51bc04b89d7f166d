#include "api/state.h"
#include "draw/render.h"
#include "formats/number_rows.h"
#include "world/object_ids.h"

namespace seedmap::api {
namespace {

const MapLayer& layer_called(const std::string& name, const seedmap::Map& map) {
  const Recipe& recipe = *map.recipe;
  const int stage = with_public_errors([&] { return exported_stage(recipe, name, {recipe.name}); });
  return *std::ranges::find(map.layers, &recipe.graph.stages[stage], &MapLayer::stage);
}

}  // namespace

Window Map::window() const {
  const auto [x, y, width, height] = state_->map.window;
  return {x, y, width, height};
}

std::vector<std::string> Map::layers() const {
  Names names;
  for (const MapLayer& layer : state_->map.layers) names.push_back(layer.stage->name);
  return names;
}

std::vector<std::int32_t> Map::cells(const std::string& layer) const {
  const MapLayer& found = layer_called(layer, state_->map);
  std::vector<std::int32_t> cells(found.cells.values().begin(), found.cells.values().end());
  const Catalog& catalog = state_->map.recipe->catalog;
  if (found.stage->layer.type == LayerType::Classes || catalog.has_gaps_in_ids()) {
    for (std::int32_t& cell : cells)
      cell = static_cast<std::int32_t>(public_value(found.stage->layer, catalog, cell));
  }
  return cells;
}

std::vector<Object> Map::objects(const std::string& layer) const {
  std::vector<Object> objects;
  for (const auto& [type, place, tile, properties] : typed_objects(layer)) {
    auto& plain = objects.emplace_back(Object{type, place, tile}).properties;
    for (const auto& [key, value] : properties) {
      if (const auto* whole = std::get_if<std::int64_t>(&value)) {
        plain[key] = *whole;
      } else {
        plain[key] = property_text(value);
      }
    }
  }
  return objects;
}

std::vector<TypedObject> Map::typed_objects(const std::string& layer) const {
  return public_objects(layer_called(layer, state_->map).objects, state_->map.recipe->catalog);
}

std::vector<std::string> Map::object_ids(const std::string& layer) const {
  const seedmap::Map& map = state_->map;
  const MapLayer& found = layer_called(layer, map);
  if (found.objects.empty()) return {};
  const auto stage = static_cast<int>(found.stage - map.recipe->graph.stages.data());
  Generator generator(*map.recipe, map.world, 1, &state_->source.state_->cache);
  Names ids;
  for (const seedmap::Object& object :
       with_public_errors([&] { return generator.objects_with_ids(stage, map.window); }))
    ids.push_back(*object.text_of(id_property));
  return ids;
}

Picture Map::picture(int scale) const {
  return with_public_errors([&] {
    const seedmap::Map& map = state_->map;
    if (scale < 1 || scale > max_scale)
      refuse("the scale {} is not between 1 and {}", scale, max_scale);
    check_scale(*map.recipe, map.window.size(), scale);
    return public_picture(render(map, scale, 1));
  });
}

}  // namespace seedmap::api
