#include "world/edits.h"

namespace seedmap {
namespace {

template <class Visit>
void for_each_edit_in(Rect area, const std::map<Cell, std::uint16_t>& edits, Visit visit) {
  for (int y = area.y; y < area.bottom(); ++y) {
    const auto end = edits.lower_bound({area.right(), y});
    for (auto edit = edits.lower_bound({area.x, y}); edit != end; ++edit)
      visit(edit->first, edit->second);
  }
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
  for (const auto& [layer_name, cells] : edits) {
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
}

std::size_t Overlay::size() const {
  std::size_t count = 0;
  for (const auto& layer : values_) count += layer.second.size();
  return count;
}

void Overlay::clear(int stage, Rect area) {
  std::erase_if(values_[stage], [&](const auto& edit) { return area.contains(edit.first); });
}

Overlay Overlay::within(Rect area) const {
  Overlay part;
  for (const auto& [stage, cells] : values_) {
    for_each_edit_in(area, cells, [&, at = stage](Cell cell, std::uint16_t value) {
      part.set(at, cell, value);
    });
  }
  return part;
}

void Overlay::apply(int stage, Cells& cells) const {
  const auto layer = values_.find(stage);
  if (layer == values_.end()) return;
  for_each_edit_in(cells.rect(), layer->second,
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
      edits[stage.name][cell] = names[value];
    }
  }
  return edits;
}

}  // namespace seedmap
