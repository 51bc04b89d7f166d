// Gives libFuzzer's bytes to the reader that SEEDMAP_READER names, and uses what it read.
// Anything but a result or an InputError is a finding.
#include <unistd.h>

#include <fstream>
#include <nlohmann/json.hpp>

#include "core/error.h"
#include "fuzz/art_readers.h"
#include "fuzz/trials.h"
#include "jobs/batch/map_list.h"
#include "jobs/learn/learned_chain.h"
#include "jobs/save/edited_map.h"
#include "jobs/search/measure.h"
#include "jobs/seed_list.h"
#include "random/dice.h"
#include "random/seed_text.h"
#include "records/batch_index.h"
#include "records/kept_versions.h"
#include "source/choices.h"

using namespace seedmap;
using namespace seedmap::fuzz;

namespace {

fs::path worlds() { return "tests/format1/worlds"; }

/// Files whose stem is "input" hold the bytes, and the fixtures are the only others.
FileReader reader_with(const std::string& bytes) {
  return [bytes](const fs::path& path) {
    if (path.stem() == "input") return bytes;
    if (!path.lexically_normal().string().starts_with("tests/format1/")) refuse("no such file");
    return read_file(path);
  };
}

/// Makes a map of a parameter file with these keys, which name the input.
void use_in(const std::string& keys, const std::string& bytes) {
  allowing_refusal([&] {
    const FileReader read = [&, others = reader_with(bytes)](const fs::path& path) {
      return path.stem() == "world" ? R"({"format": 1, "size": [40, 30], )" + keys + "}"
                                    : others(path);
    };
    write_everything(load_recipe({worlds() / "art/world.json", false, read}), 1);
  });
}

void read_parameters(const std::string& bytes) {
  write_everything(load_recipe({worlds() / "input.json", false, reader_with(bytes)}),
                   World({1, 9, 7}));
}

void read_tileset(const std::string& bytes) {
  const char* extension = is_json(bytes) ? "tsj" : bytes.starts_with("<set") ? "xml" : "tsx";
  const std::string catalog = fmt::format(R"("catalog": [{{"file": "input.{}"}}], )", extension);
  // A Gumin set finds its pictures in the folder of its own name.
  const FileReader read = [&, others = reader_with(bytes)](const fs::path& path) {
    if (path.stem() == "world")
      return R"({"format": 1, )" + catalog +
             R"("stages": [{"kind": "wfc", "block": 8, "margin": 1}]})";
    return others(path.parent_path().filename() == "input" ? worlds() / "art/pipes/line.png"
                                                           : path);
  };
  allowing_refusal([&] {
    write_everything(load_recipe({worlds() / "art/world.json", false, read}), 1);
  });
  use_in(
      catalog +
          R"("stages": [{"kind": "automaton", "classes": ["sand", "water"]}, {"kind": "wfc", "follow": "automaton"}])",
      bytes);
}

void read_map(const std::string& bytes) {
  const std::string name = is_json(bytes) ? "input.tmj" : "input.tmx";
  use_in(R"("stages": [{"kind": "wfc", "block": 8, "margin": 1, "example": ")" + name + "\"}]",
         bytes);
  use_in(R"("stages": [{"kind": "stamp", "stamps": [{"file": ")" + name + "\"}]}]", bytes);

  static const Recipe recipe =
      load_recipe({worlds() / "objects.json"}, {"layers=caves,spots,things"});
  const char* extension = !is_json(bytes)                               ? "tmx"
                          : bytes.find("tilesets") != std::string::npos ? "tmj"
                                                                        : "json";
  const fs::path path = fmt::format("build/fuzz/map-{}.{}", getpid(), extension);
  std::ofstream(path, std::ios::binary) << bytes;
  allowing_refusal([&] {
    for (const StoredLayer& layer : read_stored_map(path).layers) {
      if (layer.type == LayerType::Tiles || layer.type == LayerType::Classes)
        learn_chain(layer, true, 2);
    }
  });
  World world(1);
  allowing_refusal([&] { add_edited_map(path, recipe, 1, world); });
  fs::remove(path);
}

void read_record(const std::string& bytes) {
  const Json document = parse_json(bytes, "input");
  if (document.contains("maps")) read_batch_index(document, "input");
  const Source source = read_source("tests/format1/stored/input.json", reader_with(bytes));
  if (!source.recorded()) return;
  const Recipe recipe = load_source(source, {.accepts_changes = true});
  // A large map is valid, and only slow.
  const Rect recorded = source.recorded()->window;
  const Rect window = recorded.overlap({recorded.x, recorded.y, 12, 12});
  OutputOptions output = source.manifest ? source.manifest->output : OutputOptions{};
  output.scale = std::min(output.scale.value_or(2), 8);
  write_everything(recipe, world_of(source, recipe, source.recorded()->key), window, output);
}

/// The bytes are the index, and its copies are the fixtures. The present file no longer loads.
void read_kept(const std::string& bytes) {
  const FileReader read = [&, others = reader_with("")](const fs::path& path) {
    if (path.parent_path().extension() == ".kept")
      return path.filename() == kept_index_name ? bytes : others(worlds() / path.filename());
    return others(path) + (path.filename() == "noise.json" ? "patched" : "");
  };
  for (const char* record : {"field.save.json", "field.manifest.json"}) {
    allowing_refusal([&] {
      const Source source = read_source(fs::path("tests/format1/stored") / record, read);
      const Recipe recipe = load_source(source, {});
      write_everything(recipe, world_of(source, recipe, source.recorded()->key));
    });
  }
  kept_index_text(read_kept_versions({worlds() / "noise.json", false, read}));
}

void read_table(const std::string& bytes) {
  use_in(R"("stages": [{"kind": "markov", "table": "input.csv"}])", bytes);
  use_in(
      R"("catalog": [{"tiles": {"water": "#00f", "sand": "#ff0"}}], "stages": [{"kind": "scatter", "tiles": "input.csv"}])",
      bytes);
  use_in(
      R"("stages": [{"kind": "dungeon"}, {"kind": "spawn", "from": "dungeon", "table": "input.csv"}])",
      bytes);
  use_in(
      R"("stages": [{"kind": "dungeon"}, {"kind": "loot", "from": "dungeon", "tables": {"t": "input.csv"}, "drops": {"t": {"times": 3}}}])",
      bytes);
  for (const char* name : {"input.csv", "input.json", "input.txt"})
    allowing_refusal([&] { read_map_list(name, reader_with(bytes)); });
}

void read_seed(const std::string& bytes) {
  const std::string text(trimmed(bytes));
  allowing_refusal([&] {
    const Seed seed = parse_seed(text);
    if (parse_code(seed_code(seed)) != seed) throw std::logic_error("a code names another seed");
  });
  allowing_refusal([&] { parse_code(text); });
  allowing_refusal([&] { parse_floor_range(text, {"floors"}); });
  allowing_refusal([&] { load_recipe({worlds() / "automaton.json"}, {text}); });
  if (const auto dice = Dice::parse(text); dice && dice->least() > dice->most())
    throw std::logic_error("dice");
  const SeedList seeds({text});
  if (seeds.size() > 1 && seeds[0] >= seeds[seeds.size() - 1])
    throw std::logic_error("seeds must rise");
}

void read_condition(const std::string& bytes) {
  static const Recipe recipe = load_recipe({worlds() / "stocked.json"});
  const Condition condition = parse_condition(bytes, recipe);
  const std::optional<FloorRange> floors = condition.measure.floors;
  if (!floors || floors->last - floors->first < 4)
    measure_world(recipe, {1}, {0, 0, 70, 48}, {condition});
}

/// As an amount and as a condition, over a layer of each type.
void read_expression(const std::string& bytes) {
  if (!is_utf8(bytes)) return;
  for (const char* use :
       {R"("kind": "field", "value": TEXT)", R"("kind": "sites", "spacing": 40, "where": TEXT)"}) {
    std::string stage = use;
    stage.replace(stage.find("TEXT"), 4, json_string(bytes));
    std::string text = R"({"format": 2, "size": [40, 30], "layers": ["result"],
        "catalog": [{"tiles": {"sea": "#00f", "grass": "#0f0"}}], "stages": [
        {"name": "height", "kind": "noise", "octaves": 1},
        {"name": "land", "kind": "classify",
         "rules": [{"class": "sea", "where": "height < 0.4"}, {"class": "grass"}]},
        {"name": "ground", "kind": "paint", "from": "land"},
        {"name": "towns", "kind": "sites", "spacing": 300},
        {"name": "result", )" +
                       stage + "}]}";
    const Recipe recipe = load_recipe({"world.json", false, [&](const fs::path&) { return text; }});
    const int corner = bytes.size() % 2 == 0 ? -3 : world_limit - 12;
    compare_windows(recipe, World({1, 9, 7}), {corner, -corner, 12, 12});
  }
}

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chooses the name.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  static const std::map<std::string, void (*)(const std::string&)> readers = {
      {"parameters", read_parameters},
      {"tilesets", read_tileset},
      {"maps", read_map},
      {"saves", read_record},
      {"manifests", read_record},
      {"tables", read_table},
      {"seeds", read_seed},
      {"conditions", read_condition},
      {"kept", read_kept},
      {"expressions", read_expression},
      {"godot", read_godot_file},
      {"ldtk", read_ldtk_project},
      {"sheets", read_bare_sheet},
      {"drawn", read_drawn_map}};
  static const char* const chosen = std::getenv("SEEDMAP_READER");
  allowing_refusal([&] { readers.at(chosen ? chosen : "parameters")(std::string(data, size)); });
  return 0;
}
