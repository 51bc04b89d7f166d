// Gives libFuzzer's bytes to the reader that SEEDMAP_READER names, and uses what it read.
// Anything but a result or an InputError is a finding.
#include <unistd.h>

#include <fstream>
#include <nlohmann/json.hpp>

#include "core/error.h"
#include "jobs/batch/map_list.h"
#include "jobs/learn/learned_chain.h"
#include "jobs/map_folder.h"
#include "jobs/save/edited_map.h"
#include "jobs/search/measure.h"
#include "jobs/seed_list.h"
#include "random/dice.h"
#include "random/seed_text.h"
#include "records/batch_index.h"
#include "records/kept_versions.h"
#include "source/choices.h"

using namespace seedmap;

namespace {

constexpr Rect small_window{-3, -3, 12, 12};

fs::path worlds() { return "tests/format1/worlds"; }

void allowing_refusal(const std::function<void()>& work) try {
  work();
} catch (const InputError& refusal) {
  if (*refusal.what() == '\0') throw;
}

/// Files whose stem is "input" hold the bytes, and the fixtures are the only others.
FileReader reader_with(const std::string& bytes) {
  return [bytes](const fs::path& path) {
    if (path.stem() == "input") return bytes;
    if (!path.lexically_normal().string().starts_with("tests/format1/")) refuse("no such file");
    return read_file(path);
  };
}

OutputOptions all_formats() { return {.formats = format_names(), .scale = 2, .split = {}}; }

void write_everything(const Recipe& recipe, const World& world, Rect window = small_window,
                      OutputOptions output = all_formats()) {
  // Its refusal of other cells would keep them from the other formats too.
  const CellLayout cell = recipe.cell;
  if (cell.isometric || cell.size.width != cell.size.height) std::erase(output.formats, "ldtk");
  const MapWriter writer(recipe, output);
  writer.check_size(window);
  const FileSink discard = [](const std::string& path, const Writer& write) {
    if (path.find("..") != std::string::npos || path.starts_with('/'))
      throw std::logic_error(path + " leaves the folder");
    write([](std::string_view /*bytes*/) {});
  };
  MapExport files(writer, window, discard);
  make_pieces({writer, world, window, 1, {}}, &files);
  files.finish();
  read_save(parse_json(save_text(recipe, world, {world.tick, window}, {}, "."), "save"), "save");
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

bool is_json(const std::string& bytes) { return bytes.starts_with('{'); }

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

void read_engine_file(const std::string& bytes) {
  if (!is_json(bytes))
    return use_in(
        R"("catalog": [{"file": "input.tres"}], "stages": [{"kind": "wfc", "block": 8, "margin": 1}])",
        bytes);
  use_in(
      R"("catalog": [{"file": "input.ldtk"}], "stages": [{"kind": "automaton", "classes": ["rock", "water"]}, {"kind": "rules", "from": "automaton", "ldtk": {"file": "input.ldtk"}}])",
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

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chooses the name.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  static const std::map<std::string, void (*)(const std::string&)> readers = {
      {"parameters", read_parameters}, {"tilesets", read_tileset},
      {"engines", read_engine_file},   {"maps", read_map},
      {"saves", read_record},          {"manifests", read_record},
      {"tables", read_table},          {"seeds", read_seed},
      {"conditions", read_condition},  {"kept", read_kept}};
  static const char* const chosen = std::getenv("SEEDMAP_READER");
  allowing_refusal([&] { readers.at(chosen ? chosen : "parameters")(std::string(data, size)); });
  return 0;
}
