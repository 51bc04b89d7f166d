#include "records/layer_prints.h"

#include "core/digest.h"
#include "formats/map_json.h"
#include "world/object_ids.h"

namespace seedmap {
namespace {

Rect printed_area(Rect window, Rect bounds) {
  const Rect whole = window.overlap(bounds).empty() ? window : window.joined(bounds);
  const int width = std::clamp(whole.width, 64, 1024);
  const int height = std::clamp(whole.height, 64, 1024);
  return {std::min(whole.x, world_limit + 1 - width), std::min(whole.y, world_limit + 1 - height),
          width, height};
}

}  // namespace

Map printed_map(const Recipe& recipe, const World& bare, Rect window, PatchCache* cache) {
  const Rect bounds = recipe.graph.bounds(recipe.exported, bare.floor.value_or(1));
  return Generator(recipe, bare, 1, cache).map(printed_area(window, bounds));
}

std::string digest_of_names(const MapLayer& layer, const Catalog& catalog) {
  const Layer& about = layer.stage->layer;
  if (about.type == LayerType::Field) return digest_of(bytes_of(layer.cells.values()));
  if (about.type == LayerType::Objects) return digest_of_names(named_objects(layer, catalog));
  Digest digest;
  // Each name is spelt out where it first occurs, and gets the next number.
  std::vector<std::uint32_t> numbers(std::size_t{1} << 16);
  std::vector<std::uint32_t> cells;
  cells.reserve(layer.cells.values().size());
  for (std::uint32_t count = 0; const std::uint16_t value : layer.cells.values()) {
    if (numbers[value] == 0) {
      numbers[value] = ++count;
      digest.add(value_name(about, catalog, value)).add("\n");
    }
    cells.push_back(numbers[value]);
  }
  return digest.add(bytes_of(cells)).text();
}

std::vector<NamedObject> named_objects(const MapLayer& layer, const Catalog& catalog) {
  std::vector<NamedObject> all;
  all.reserve(layer.objects.size());
  for (const Object& object : layer.objects) {
    all.push_back({object, catalog.reference(object.tile)});
    all.back().object.properties.erase(id_property);
  }
  return all;
}

std::string digest_of_names(const std::vector<NamedObject>& objects) {
  Digest digest;
  for (const auto& [object, tile] : objects) digest.add(object_json(object, 0)).add(tile).add("\n");
  return digest.text();
}

}  // namespace seedmap
