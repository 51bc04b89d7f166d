#include "world/basis.h"

#include <nlohmann/json.hpp>

#include "core/digest.h"

namespace seedmap {
namespace {

constexpr const char* floors_key = "floors";

bool varies_by_floor(const Type& type) {
  const auto varies = [](const Field& field) {
    return field.name == floors_key || varies_by_floor(field.type);
  };
  return std::ranges::any_of(type.fields, varies) ||
         std::ranges::any_of(type.parts, varies_by_floor);
}

FloorRange narrowed(FloorRange floors, const std::string& written) {
  const FloorRange own = parse_floor_range(written, {});
  return {std::max(floors.first, own.first), std::min(floors.last, own.last)};
}

}  // namespace

void Basis::add(std::string_view fact, FloorRange floors) {
  sums_[{floors.first, floors.last}] += std::stoull(digest_of(fact), nullptr, 16);
}

void Basis::add_settings(const Json& document, const Type& type) {
  for (const Field& field : type.fields) {
    // Only the manifest shows the version, and it is usually raised along with a change.
    if (document.contains(field.name) && field.name != "version")
      add_value(document[field.name], field.type, field.name, {});
  }
}

void Basis::add_value(const Json& value, const Type& type, const std::string& place,
                      FloorRange floors) {
  if (!value.is_structured() || !varies_by_floor(type)) {
    add(place + '=' + value.dump(), floors);
  } else if (type.form == Type::Form::Record) {
    add_record(value, type, place, floors);
  } else if (type.form == Type::Form::Kinds) {
    const auto kind =
        std::ranges::find(type.fields, value["kind"].get<std::string>(), &Field::name);
    add_record(value, kind->type, place, floors);
  } else if (type.form == Type::Form::Either) {
    add_value(value, type.parts[varies_by_floor(type.parts[0]) ? 0 : 1], place, floors);
  } else {
    for (const auto& entry : value.items())
      add_value(entry.value(), type.parts[0], place + json_string(entry.key()), floors);
  }
}

/// The `floors` of a table's entry are a range. Those of a stage hold its variants, by their
/// ranges.
void Basis::add_record(const Json& record, const Type& type, const std::string& place,
                       FloorRange floors) {
  const auto limit = record.find(floors_key);
  const bool is_limited = limit != record.end() && limit->is_string();
  const FloorRange own = is_limited ? narrowed(floors, *limit) : floors;
  for (const Field& field : type.fields) {
    if (!record.contains(field.name) || field.name == floors_key) continue;
    // Tags gather the entries of all floors, such as the potions whose looks are dealt once a run.
    add_value(record[field.name], field.type, place + '.' + field.name,
              field.name == "tags" ? floors : own);
  }
  if (limit == record.end() || is_limited) return;
  for (const auto& variant : limit->items())
    add_record(variant.value(), type, place + ".floors", narrowed(floors, variant.key()));
}

void Basis::add_common_knowledge(const StageGraph& graph) {
  for (const auto& census : graph.censuses) add(bytes_of(census.second));
  std::vector<bool> is_looked_up(graph.nodes.size());
  for (const StageGraph::Node& node : graph.nodes) {
    for (const PassId pass : node.pass.lookups) is_looked_up[pass] = true;
  }
  for (std::size_t index = 0; const Stage& stage : graph.stages) {
    const Layer& layer = stage.layer;
    add(fmt::format("layer {} {} {} {}", index++, layer.sorts.empty(), layer.listing.has_value(),
                    stage.name));
    if (!is_looked_up[layer.pass]) continue;
    // Whoever looks up a layer's objects plans by their size and spacing.
    const auto [spacing, cells_per_object, count, extent] = layer.listing.value_or(Listing{});
    add(fmt::format("objects {} {} {} {} {} {} {} {} {}", layer.largest_object, spacing,
                    cells_per_object, count.value_or(-1), extent.x, extent.y, extent.width,
                    extent.height, stage.name));
  }
}

std::string Basis::on(std::optional<int> floor) const {
  std::uint64_t total = 0;
  for (const auto& [floors, sum] : sums_)
    total += FloorRange{floors.first, floors.second}.contains(floor.value_or(1)) ? sum : 0;
  return fmt::format("{:016x}", total);
}

}  // namespace seedmap
