#include "world/edits.h"

#include "world/object_ids.h"

namespace seedmap {
namespace {

template <class Edit, class Visit>
void for_each_edit_in(Rect area, const std::map<Cell, Edit>& edits, Visit visit) {
  for (auto edit = edits.lower_bound({area.x, area.y});
       edit != edits.end() && edit->first.y < area.bottom();) {
    const Cell cell = edit->first;
    if (area.contains(cell)) {
      visit(cell, edit->second);
      ++edit;
    } else {
      edit = edits.lower_bound({area.x, cell.x < area.x ? cell.y : cell.y + 1});
    }
  }
}

template <class Entry>
const Entry& entry_or_empty(const std::map<int, Entry>& entries, int key) {
  static const Entry empty;
  const auto found = entries.find(key);
  return found == entries.end() ? empty : found->second;
}

}  // namespace

std::string value_name(const Layer& layer, const Catalog& catalog, std::uint16_t value) {
  if (layer.type == LayerType::Field) return std::to_string(value);
  if (value == 0) return "none";
  if (layer.type == LayerType::Objects) return layer.sorts[value - 1].title();
  return layer.type == LayerType::Classes ? layer.classes[value - 1] : catalog.reference(value);
}

std::uint16_t named_value(const Layer& layer, const Catalog& catalog, const std::string& name,
                          const JsonPath& place) {
  if (layer.type == LayerType::Field) {
    const std::optional<std::uint16_t> level = parse_number<std::uint16_t>(name);
    if (!level) place.fail(fmt::format("a field holds numbers from 0 to {}", field_max));
    return *level;
  }
  if (lowercase(name) == "none" && !find_name(layer.classes, name)) return 0;
  if (layer.type == LayerType::Classes) {
    return static_cast<std::uint16_t>(1 + place.index_in(layer.classes, name, "class"));
  }
  if (layer.type == LayerType::Tiles) return catalog.find_tile_or_terrain(name, place);
  Names sorts;
  for (const Object& sort : layer.sorts) sorts.push_back(sort.title());
  return static_cast<std::uint16_t>(1 + place.index_in(sorts, name, "object"));
}

int exported_stage(const Recipe& recipe, const std::string& name, const JsonPath& place) {
  Names names;
  for (const int stage : recipe.exported) names.push_back(recipe.graph.stages[stage].name);
  if (!find_name(names, name) && find_name(recipe.graph.stage_names(), name)) {
    place.fail(
        fmt::format(R"(the layer "{}" is not exported; add it to "layers", or choose from: {})",
                    name, abridged(names)));
  }
  return recipe.exported[place.index_in(names, name, "layer")];
}

Overlay::Overlay(const Edits& edits, const Recipe& recipe, const JsonPath& place) {
  for (const auto& [layer_name, cells] : edits.cells) {
    const JsonPath layer_place = place.key(layer_name);
    const int stage = layer_place.index_in(recipe.graph.stage_names(), layer_name, "layer");
    std::map<std::string, std::uint16_t> known;
    for (const auto& [cell, name] : cells) {
      if (!known.contains(name)) {
        known[name] = named_value(recipe.graph.stages[stage].layer, recipe.catalog, name,
                                  layer_place.key(name));
      }
      set(stage, cell, known[name]);
    }
  }
  for (const auto& [layer_name, objects] : edits.objects) {
    const JsonPath layer_place = place.key(layer_name);
    const int stage = layer_place.index_in(recipe.graph.stage_names(), layer_name, "layer");
    if (recipe.graph.stages[stage].layer.type != LayerType::Objects)
      layer_place.fail("this layer holds no objects");
    for (const auto& cell : objects) {
      for (const auto& [id, edit] : cell.second) {
        if (const auto tile = edit.properties.find(picture_key); tile != edit.properties.end())
          recipe.catalog.find(property_text(tile->second), layer_place.key(id));
      }
    }
    objects_[stage] = objects;
  }
}

void Overlay::set(int stage, Cell cell, std::uint16_t value) {
  values_[stage][cell] = value;
  if (!objects_of(stage).contains(cell)) return;
  auto& edits = objects_[stage][cell];
  std::erase_if(edits, [](const auto& edit) { return is_placed_id(edit.first); });
  if (edits.empty()) objects_[stage].erase(cell);
}

void Overlay::edit_object(int stage, Cell cell, const std::string& id, const ObjectEdit& edit) {
  ObjectEdit& all = objects_[stage][cell][id];
  for (const auto& [key, value] : edit.properties) all.properties[key] = value;
  if (edit.is_taken) all = {.is_taken = true};
}

const Overlay::Values& Overlay::values_of(int stage) const {
  return entry_or_empty(values_, stage);
}

const ObjectEdits& Overlay::objects_of(int stage) const { return entry_or_empty(objects_, stage); }

std::size_t Overlay::size() const {
  std::size_t count = 0;
  for (const auto& layer : values_) count += layer.second.size();
  for (const auto& layer : objects_) {
    for (const auto& cell : layer.second) count += cell.second.size();
  }
  return count;
}

void Overlay::clear(int stage, Rect area) {
  const auto is_inside = [&](const auto& edit) { return area.contains(edit.first); };
  std::erase_if(values_[stage], is_inside);
  std::erase_if(objects_[stage], is_inside);
}

Overlay Overlay::within(Rect area) const {
  Overlay part;
  const auto copy = [&](const auto& from, auto& to) {
    for (const auto& layer : from) {
      for_each_edit_in(area, layer.second,
                       [&](Cell cell, const auto& edit) { to[layer.first][cell] = edit; });
    }
  };
  copy(values_, part.values_);
  copy(objects_, part.objects_);
  return part;
}

Overlay Overlay::layouts(const Recipe& recipe) const {
  Overlay part;
  for (const auto& [stage, values] : values_) {
    if (recipe.graph.stages[stage].layer.type == LayerType::Classes) part.values_[stage] = values;
  }
  return part;
}

Overlay Overlay::reaching(Rect window, const Recipe& recipe, int floor) const {
  if (!recipe.retiles) return within(window);
  const StageGraph& graph = recipe.graph;
  int reach = 0;
  for (const int stage : recipe.exported)
    reach = std::max(reach, graph.nodes[graph.stages[stage].layer.pass].reach);
  // A map with an edge is made whole, so any of its cells may matter to any other.
  return within(graph.bounds(recipe.exported, floor).joined(window).padded(reach));
}

void Overlay::apply(int stage, Cells& cells) const {
  for_each_edit_in(cells.rect(), values_of(stage),
                   [&](Cell cell, std::uint16_t value) { cells(cell.x, cell.y) = value; });
}

void Overlay::apply(int stage, const Layer& layer, Cells& cells, ObjectList& objects) const {
  const auto edited = values_.find(stage);
  if (edited == values_.end()) return;
  objects.remove_where([&](Cell cell) { return edited->second.contains(cell); });
  for (const auto& [cell, value] : edited->second) {
    if (value == 0 || !cells.rect().contains(cell)) continue;
    Object object = layer.sorts[value - 1];
    object.cell = cell;
    objects.add(object);
    cells(cell.x, cell.y) = object.tile;
  }
}

Edits Overlay::named(const Recipe& recipe) const {
  Edits edits;
  for (const auto& [index, cells] : values_) {
    const Stage& stage = recipe.graph.stages[index];
    std::map<std::uint16_t, std::string> names;
    for (const auto& [cell, value] : cells) {
      if (!names.contains(value)) names[value] = value_name(stage.layer, recipe.catalog, value);
      edits.cells[stage.name][cell] = names[value];
    }
  }
  for (const auto& [index, objects] : objects_) {
    if (!objects.empty()) edits.objects[recipe.graph.stages[index].name] = objects;
  }
  return edits;
}

}  // namespace seedmap
