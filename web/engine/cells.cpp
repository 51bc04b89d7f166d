// Stages keep no record of which rule made a cell, since that would slow every map. So a *probe*
// finds out afterwards: a stage that is added to the file for this question alone.
#include "cells.h"

#include <numeric>

namespace seedmap::explorer {
namespace {

Map map_at(Design& design, const std::vector<int>& layers, const Json& request) {
  return Generator(design.recipe(), World(key_in(request)), 1, &design.cache())
      .map_of(layers, checked_window(request.at("x"), request.at("y"), 1, 1));
}

Json contents_of(const MapLayer& layer, const Catalog& catalog) {
  const Layer& about = layer.stage->layer;
  const std::uint16_t value = layer.cells.values()[0];
  Names things;
  for (const Object& object : layer.objects) {
    Names parts = {object.type};
    for (const auto& [key, property] : object.properties)
      parts.push_back(key + ' ' + property_text(property));
    things.push_back(join(parts, ", "));
  }
  if (about.type == LayerType::Field) {
    things.push_back(fmt::format("{:.3f}", value / 65536.0));
  } else if (about.type != LayerType::Objects && value != 0) {
    things.push_back(value_name(about, catalog, value));
    // Many tiles have only a number for a name.
    const Names words = about.type == LayerType::Tiles
                            ? catalog.tile(value).terrains + catalog.tile(value).tags
                            : Names{};
    if (!words.empty()) things.back() += fmt::format(" ({})", abridged(words));
  }
  return {{"layer", layer.stage->name}, {"things", things}};
}

class RuleFinder {
 public:
  RuleFinder(Design& design, WorldKey key, Rect cell) : design_(design), key_(key), cell_(cell) {}

  /// Null if the layer's stage has no list of rules.
  Json rule_behind(int layer, std::uint16_t value) {
    const int entry = design_.entry_of(layer);
    const Json* settings = &design_.document()["stages"][entry];
    const std::string stage = fmt::format("stages[{}]", entry);
    std::string changes = stage;
    if (settings->contains("floors")) {
      for (const auto& range : settings->at("floors").items()) {
        if (!parse_floor_range(range.key(), {}).contains(key_.floor.value_or(1))) continue;
        settings = &range.value();
        changes += ".floors." + range.key();
      }
    }
    const std::string list = settings->contains("zones") ? "zones" : "rules";
    const Json rules = settings->value(list, Json());
    if (!rules.is_array() || rules.empty()) return nullptr;

    Json probe = *settings;
    probe["stream"] = design_.recipe().graph.stages[layer].id;
    const std::optional<int> index =
        rules[0].contains("match") ? first_needed(probe, value) : first_holding(rules);
    if (!index) return nullptr;
    const std::string steps = fmt::format("{}[{}]", list, *index);
    const std::string owner = design_.line_of(changes + '.' + list) ? changes : stage;
    // Rules that come from a CSV file have only the line of its name.
    const int line = design_.line_of(owner + '.' + steps)
                         .value_or(design_.line_of(owner + '.' + list).value_or(1));
    const Json& rule = rules[*index];
    return {{"steps", steps},
            {"line", line},
            {"condition", rule.value("match", rule.value("where", Json()))}};
  }

 private:
  /// For rules that are only conditions: the probe gives each a class of its own.
  std::optional<int> first_holding(const Json& rules) {
    Json numbered = Json::array();
    for (const Json& rule : rules) {
      numbered.push_back({{"class", std::to_string(numbered.size())}});
      if (!rule.contains("where")) break;
      numbered.back()["where"] = rule["where"];
    }
    const int value = values_of({{"kind", "classify"}, {"rules", numbered}})[0];
    return value == 0 ? std::nullopt : std::optional(value - 1);
  }

  /// For patterns, whose tiles may lie beside the cell that matched: the probe is the stage with
  /// only its first rules, and the fewest that still place the tile end with the one that did.
  int first_needed(Json probe, std::uint16_t tile) {
    const Json rules = probe["rules"];
    int too_few = 0;
    int enough = static_cast<int>(rules.size());
    while (enough - too_few > 1) {
      const int count = (too_few + enough) / 2;
      probe["rules"] = Json(rules.begin(), rules.begin() + count);
      (std::ranges::count(values_of(probe), tile) > 0 ? enough : too_few) = count;
    }
    return enough - 1;
  }

  /// In each of the probe's layers.
  std::vector<std::uint16_t> values_of(const Json& probe) {
    const StageGraph graph = design_.graph_with(probe);
    std::vector<PassId> wanted;
    for (const Stage& stage : std::span(graph.stages).subspan(design_.recipe().graph.stages.size()))
      wanted.push_back(stage.layer.pass);
    // The passes that it reads keep their numbers, so what is cached of them still holds.
    WorldSurveyor surveyor(graph, key_, &design_.cache());
    Evaluator evaluator(surveyor, {.cache = &design_.cache()});
    evaluator.evaluate(cell_, wanted);
    std::vector<std::uint16_t> values;
    values.reserve(wanted.size());
    for (const PassId pass : wanted)
      values.push_back(evaluator.product(pass).cells(cell_.x, cell_.y));
    return values;
  }

  Design& design_;
  WorldKey key_;
  Rect cell_;
};

}  // namespace

Json read_cell(Design& design, const Json& request) {
  Json rows = Json::array();
  const Map map = map_at(design, design.layers_for(request.at("layer")), request);
  for (const MapLayer& layer : map.layers)
    rows.push_back(contents_of(layer, design.recipe().catalog));
  return rows;
}

Json explain_cell(Design& design, const Json& request) {
  std::vector<int> all(design.recipe().graph.stages.size());
  std::iota(all.begin(), all.end(), 0);
  const Map map = map_at(design, all, request);
  RuleFinder finder(design, map.world, map.window);
  Json rows = Json::array();
  for (const int index : all) {
    const MapLayer& layer = map.layers[index];
    const std::uint16_t value = layer.cells.values()[0];
    rows.push_back(contents_of(layer, design.recipe().catalog));
    rows.back()["rule"] = value == 0 ? Json() : finder.rule_behind(index, value);
  }
  return rows;
}

}  // namespace seedmap::explorer
