// How the objects of a map get their ids, and the edits that were made to them.
#include <cmath>

#include "world/map.h"
#include "world/object_ids.h"

namespace seedmap {
namespace {

/// A save reads 2.0 as 2, so a whole number is a decimal just where it replaces one.
void change_property(Property& property, const Property& value) {
  const bool was_decimal = std::holds_alternative<double>(property);
  const auto* whole = std::get_if<std::int64_t>(&value);
  const auto* decimal = std::get_if<double>(&value);
  property = value;
  if (whole && was_decimal) property = static_cast<double>(*whole);
  if (decimal && !was_decimal && *decimal == std::floor(*decimal))
    property = static_cast<std::int64_t>(*decimal);
}

void change_object(Object& object, const ObjectEdit& edit, const Catalog& catalog) {
  for (const auto& [key, value] : edit.properties) {
    if (key == picture_key) {
      object.tile = catalog.find(property_text(value), {});
    } else {
      change_property(object.properties[key == escaped_picture_key ? picture_key : key], value);
    }
  }
}

}  // namespace

Objects Generator::objects_with_ids(int stage, Rect area) {
  // A refusal leaves it set, but ends the generator's use too.
  const bool showed_ids = std::exchange(shows_ids_, true);
  Objects objects = map_of({stage}, area).layers[0].objects.all();
  shows_ids_ = showed_ids;
  return objects;
}

Objects Generator::generated_objects(PassId pass, Rect area) {
  const StageGraph& graph = recipe_.graph;
  if (graph.nodes[graph.on_floor(pass, world_.floor.value_or(1))].pass.list)
    return surveyor_.objects(pass, area);
  return evaluator_.objects(pass, area);
}

Names Generator::ids_of(const Objects& objects, int stage) {
  const Layer& layer = recipe_.graph.stages[stage].layer;
  const auto is_placed = [&](const Object& object) {
    return world_.edits.values_of(stage).contains(object.cell);
  };
  Objects generated = objects;
  std::erase_if(generated, is_placed);
  const Names generated_ids =
      object_ids(generated, {layer, recipe_.graph.bounds({stage}, world_.floor.value_or(1)),
                             [&](Rect area) { return generated_objects(layer.pass, area); }});
  Names ids;
  ids.reserve(objects.size());
  for (auto next = generated_ids.begin(); const Object& object : objects)
    ids.push_back(is_placed(object) ? placed_id(object) : *next++);
  return ids;
}

void Generator::edit_objects(int stage, MapLayer& layer) {
  world_.edits.apply(stage, layer.stage->layer, layer.cells, layer.objects);
  const ObjectEdits& edits = world_.edits.objects_of(stage);
  if (edits.empty() && !shows_ids_) return;

  const auto needs_ids = [&](Cell cell) { return shows_ids_ || edits.contains(cell); };
  Objects objects;
  for (const Object& object : layer.objects) {
    if (needs_ids(object.cell)) objects.push_back(object);
  }
  layer.objects.remove_where(needs_ids);
  const Names ids = ids_of(objects, stage);
  for (const Object& object : objects) {
    if (edits.contains(object.cell)) layer.cells(object.cell.x, object.cell.y) = 0;
  }
  for (std::size_t i = 0; i < objects.size(); ++i) {
    Object& object = objects[i];
    if (const auto here = edits.find(object.cell); here != edits.end()) {
      const auto found = here->second.find(ids[i]);
      const ObjectEdit edit = found == here->second.end() ? ObjectEdit{} : found->second;
      if (edit.is_taken) continue;
      change_object(object, edit, recipe_.catalog);
      if (object.tile != 0) layer.cells(object.cell.x, object.cell.y) = object.tile;
    }
    if (shows_ids_) object.properties[id_property] = ids[i];
    layer.objects.add(object);
  }
}

}  // namespace seedmap
