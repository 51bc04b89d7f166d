#include "records/recorded_edits.h"

#include <nlohmann/json.hpp>

#include "core/error.h"

namespace seedmap {
namespace {

Type cell_type() { return type::pair(-world_limit, world_limit); }

ObjectEdit read_object_edit(const Json& recorded) {
  ObjectEdit edit{recorded["taken"].get<bool>()};
  for (const auto& entry : recorded["properties"].items())
    edit.properties[entry.key()] = property_in(entry.value());
  return edit;
}

Json recorded_object_edit(Cell cell, const ObjectEdit& edit) {
  Json recorded = {{"at", {cell.x, cell.y}}};
  if (edit.is_taken) recorded["taken"] = true;
  for (const auto& [key, value] : edit.properties) {
    recorded["properties"][key] = std::visit([](const auto& plain) { return Json(plain); }, value);
  }
  return recorded;
}

Type cell_names_type() {
  using namespace type;
  return table("layer", table("tile", list(cell_type(), 0, max_input_bytes), 0, max_input_bytes));
}

CellNames read_cell_names(const Value& recorded) {
  CellNames names;
  for (const auto& [layer, tiles] : recorded.entries()) {
    for (const auto& [tile, cells] : tiles.entries()) {
      for (const Value& cell : cells.items()) {
        if (!names[layer].emplace(cell.cell(), tile).second) cell.fail("this cell is edited twice");
      }
    }
  }
  return names;
}

OrderedJson recorded_cell_names(const CellNames& names) {
  // Each takes three values, and the file must stay one that we can read.
  constexpr std::size_t max_edits = max_json_values / 4;
  Json recorded = Json::object();
  for (std::size_t count = 0; const auto& [layer, cells] : names) {
    count += cells.size();
    if (count > max_edits) refuse("the edits are past the limit of {}", max_edits);
    for (const auto& [cell, tile] : cells) recorded[layer][tile].push_back({cell.x, cell.y});
  }
  return recorded;
}

}  // namespace

Property property_in(const Json& value) {
  if (value.is_string()) return value.get<std::string>();
  if (value.is_boolean()) return value.get<bool>();
  const std::optional<std::int64_t> whole = parse_number<std::int64_t>(value.dump());
  return whole ? Property(*whole) : Property(value.get<double>());
}

Fields edit_fields() {
  using namespace type;
  const Type property = either(number(INT64_MIN, INT64_MAX), either(boolean(), text()));
  const Type object = record({
      recorded_field("at", cell_type()),
      recorded_field("taken", boolean(), "false"),
      recorded_field("properties", table("property", property, 0, max_input_bytes), "{}"),
  });
  return {recorded_field("edits", cell_names_type(), "{}"),
          recorded_field("objects", table("layer", table("id", object, 0, max_input_bytes)), "{}")};
}

Edits read_edits(const Json& floor, const JsonPath& place) {
  const Value root(floor, place);
  Edits edits{read_cell_names(root["edits"])};
  for (const auto& [layer, objects] : root["objects"].entries()) {
    for (const auto& [id, object] : objects.entries())
      edits.objects[layer][object["at"].cell()][id] = read_object_edit(floor["objects"][layer][id]);
  }
  return edits;
}

void record_edits(const Edits& edits, OrderedJson& floor) {
  if (!edits.cells.empty()) floor["edits"] = recorded_cell_names(edits.cells);
  Json objects;
  for (const auto& [layer, cells] : edits.objects) {
    for (const auto& [cell, ids] : cells) {
      for (const auto& [id, edit] : ids) objects[layer][id] = recorded_object_edit(cell, edit);
    }
  }
  if (!objects.empty()) floor["objects"] = objects;
}

}  // namespace seedmap
