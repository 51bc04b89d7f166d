#include "records/save_file.h"

#include <nlohmann/json.hpp>

#include "core/digest.h"
#include "core/error.h"
#include "params/conform.h"
#include "records/manifest.h"
#include "records/recorded_edits.h"

namespace seedmap {
namespace {

/// The recorded floor has these keys at the top of the file, and each other floor under "floors".
Fields floor_fields() {
  using namespace type;
  const Type met =
      record({recorded_field("names", list(text(), 0, max_met_edits)),
              recorded_field("each", list(integer(0, max_met_edits), 0, max_met_edits))});
  return edit_fields() +
         Fields{
             recorded_field("met", table("layer", met), "{}"),
             recorded_field(
                 "alike",
                 table("layer", table("id", pair(INT32_MIN, INT32_MAX), 0, max_input_bytes)), "{}"),
             recorded_field("layers", table("layer", list(text(), 2, 2)), "{}")};
}

/// For each edited cell in row order, "each" has an index into "names".
CellNames read_met(const Value& recorded, const CellNames& edits) {
  CellNames met;
  for (const auto& [layer, entry] : recorded.entries()) {
    const Names names = entry["names"].names();
    const std::vector<Value> each = entry["each"].items();
    // Someone has added or removed edits by hand, so it is not known which met what.
    if (!edits.contains(layer) || edits.at(layer).size() != each.size()) continue;
    for (auto index = each.begin(); const auto& edit : edits.at(layer)) {
      if (index->integer() >= std::ssize(names)) index->fail("there are not so many names");
      met[layer][edit.first] = names[index++->integer()];
    }
  }
  return met;
}

OrderedJson recorded_met(const std::map<Cell, std::string>& met) {
  Names names;
  std::map<std::string, std::size_t> indexes;
  std::vector<std::size_t> each;
  each.reserve(met.size());
  for (const auto& cell : met) {
    const auto [entry, is_new] = indexes.try_emplace(cell.second, names.size());
    if (is_new) names.push_back(cell.second);
    each.push_back(entry->second);
  }
  return {{"names", names}, {"each", each}};
}

/// The floor's edits must have been read.
void read_baseline(const Value& recorded, int floor, Save& save) {
  Baseline baseline;
  if (save.world.edits.contains(floor))
    baseline.met = read_met(recorded["met"], save.world.edits.at(floor).cells);
  for (const auto& [layer, prints] : recorded["layers"].entries())
    baseline.layers[layer] = prints.names();
  for (const auto& [layer, objects] : recorded["alike"].entries()) {
    for (const auto& [id, cell] : objects.entries()) baseline.alike[layer][id] = cell.cell();
  }
  if (!baseline.layers.empty()) save.baselines.floors[floor] = std::move(baseline);
}

void read_other_floors(const Json& floors, const JsonPath& place, Save& save) {
  for (const auto& [name, recorded] : Value(floors, place).entries()) {
    const int floor = parse_number<int>(name).value_or(-1);
    if (floor < 0 || floor > max_floor || std::to_string(floor) != name)
      recorded.fail("a floor is a number from 1 to {}, or 0 for none", max_floor);
    if (floor == save.world.key.floor.value_or(0))
      recorded.fail("the save is on this floor, whose edits stand at the top of the file");
    if (Edits edits = read_edits(floors[name], recorded.path()); !edits.empty())
      save.world.edits[floor] = std::move(edits);
    read_baseline(recorded, floor, save);
  }
}

void record_baseline(const Baseline& baseline, OrderedJson& floor) {
  for (const auto& [layer, met] : baseline.met) floor["met"][layer] = recorded_met(met);
  Json alike;
  for (const auto& [layer, objects] : baseline.alike) {
    for (const auto& [id, cell] : objects) alike[layer][id] = {cell.x, cell.y};
  }
  if (!alike.empty()) floor["alike"] = alike;
  floor["layers"] = baseline.layers;
}

std::string joint_digest(const std::string& parameters, const Digests& assets) {
  Digest digest;
  digest.add(parameters).add("\n");
  for (const auto& [path, content] : assets) digest.add(fmt::format("{} {}\n", content, path));
  return digest.text();
}

/// An asset that is read now and was not, or the reverse, follows from a change to another file.
Names changed_files(const Save& save, const Recipe& recipe) {
  if (!save.assets) return {};
  Names files;
  if (joint_digest(recipe.digest, *save.assets) != save.digest)
    files.push_back(recipe.file.path.string());
  for (const auto& [path, digest] : *save.assets) {
    if (recipe.assets.contains(path) && recipe.assets.at(path) != digest) files.push_back(path);
  }
  return files;
}

void check_readable(const std::string& text) {
  if (text.size() > max_input_bytes)
    refuse("this would take the save past the limit of {} MiB", max_input_bytes >> 20);
  // Each value takes a byte at least, so a short text need not be counted.
  if (text.size() > max_json_values) parse_json(text, "the save");
}

}  // namespace

const Type& save_type() {
  using namespace type;
  static const Type save = record(
      floor_fields() +
      Fields{
          recorded_field("format", integer(1, save_layout)),
          recorded_field("seed", integer(0, UINT32_MAX)),
          recorded_field("params", record(recorded_parameter_fields())),
          recorded_field("assets", table("file", text(), 0, max_input_bytes), optional),
          recorded_field("options", record(recorded_option_fields())),
          recorded_field("floors", table("floor", record(floor_fields()), 0, max_floor), "{}"),
          recorded_field("tiles", table("tile", text()), "{}"),
          recorded_field("streams", table("label", pair(0, UINT32_MAX), 0, max_input_bytes), "{}"),
      });
  return save;
}

std::string digest_of_inputs(const Recipe& recipe) {
  return joint_digest(recipe.digest, recipe.assets);
}

std::string game_json(std::string_view text, const std::string& name) {
  check_input_size(name, text.size());
  std::string shortest = parse_json(text, name).dump();
  // In a save it lies one level deeper.
  parse_json('[' + shortest + ']', name);
  return shortest;
}

bool is_save(const Json& document) {
  return document.contains("params") && document.contains("edits");
}

Save read_save(Json document, const fs::path& path) {
  const JsonPath place{path.string()};
  refuse_newer_format(document, save_layout, place.file);
  GameState game{.json = document.value("game", Json()).dump()};
  document.erase("game");
  conform(document, save_type(), place);
  const Value root(document, place);
  for (const auto& [name, stream] : root["streams"].entries()) {
    const std::vector<Value> numbers = stream.items();
    game.streams[name] = {numbers[0].unsigned_integer(), numbers[1].unsigned_integer()};
  }
  Save save{.world = read_provenance(root, read_edits(document, place), path),
            .digest = root["params"]["digest"].text(),
            .game = std::move(game)};
  if (root.has("assets")) save.assets = read_digests(root["assets"]);
  save.baselines = {save.world.key.tick, save.world.window};
  read_baseline(root, save.world.key.floor.value_or(0), save);
  read_other_floors(document["floors"], place.key("floors"), save);
  for (const auto& [name, tile] : root["tiles"].entries())
    save.baselines.tile_places[name] = tile.text();
  return save;
}

std::optional<std::string> changed_recipe(const Save& save, const Recipe& recipe) {
  const std::string digest = digest_of_inputs(recipe);
  if (digest == save.digest) return std::nullopt;
  if (const Names files = changed_files(save, recipe); !files.empty()) {
    const std::string versions =
        save.world.version == recipe.version
            ? ""
            : fmt::format(" (version {}, now version {})", json_string(save.world.version),
                          json_string(recipe.version));
    return fmt::format("{} {} changed since the save was made{}", abridged(files),
                       files.size() == 1 ? "has" : "have", versions);
  }
  if (save.world.version.empty() && recipe.version.empty()) {
    return fmt::format(
        "{} or one of its assets has changed since the save was made (digest {}, now {})",
        recipe.file.path.string(), save.digest, digest);
  }
  return fmt::format(
      "the save was made with version {} (digest {}) of {} and its assets, which are now version "
      "{} (digest {})",
      json_string(save.world.version), save.digest, recipe.file.path.string(),
      json_string(recipe.version), digest);
}

std::string save_text(const Recipe& recipe, const World& world, const Baselines& baselines,
                      const GameState& game, const fs::path& folder) {
  OrderedJson params = recorded_parameters(recipe, folder);
  params["digest"] = digest_of_inputs(recipe);
  OrderedJson save = {{"format", save_layout},
                      {"seed", world.seed},
                      {"params", params},
                      {"options", recorded_options(recipe, world, baselines.window)},
                      {"edits", OrderedJson::object()}};
  OrderedJson others;
  for (const auto& [floor, overlay] : world.edits_by_floor()) {
    OrderedJson& recorded = floor == world.floor.value_or(0) ? save : others[std::to_string(floor)];
    record_edits(overlay.named(recipe), recorded);
    if (baselines.floors.contains(floor)) record_baseline(baselines.floors.at(floor), recorded);
  }
  if (!others.empty()) save["floors"] = std::move(others);
  if (!recipe.file.built_in) save["assets"] = recorded_digests(recipe.assets);
  if (!baselines.tile_places.empty()) save["tiles"] = Json(baselines.tile_places);
  if (!game.streams.empty()) save["streams"] = Json(game.streams);
  if (const Json own = Json::parse(game.json); !own.is_null()) save["game"] = own;
  std::string text = record_text(save);
  check_readable(text);
  return text;
}

}  // namespace seedmap
