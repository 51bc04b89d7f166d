// The four promises, held against parameter files that nobody wrote.
#include <doctest/doctest.h>

#include <nlohmann/json.hpp>
#include <set>

#include "core/error.h"
#include "jobs/map_folder.h"
#include "stages/registry.h"
#include "support/program.h"
#include "support/random_file.h"

using namespace seedmap;
using namespace seedmap::test;

namespace {

void check_any_window(const Map& whole, Stream& stream) {
  const auto below = [&](int count) { return static_cast<int>(stream.below(count)); };
  const Rect all = whole.window;
  const Rect window = all.overlap(
      {all.x + below(all.width), all.y + below(all.height), 1 + below(40), 1 + below(40)});
  const Map part = generate(*whole.recipe, whole.world, window);
  for (std::size_t i = 0; i < whole.layers.size(); ++i) {
    CHECK(same_cells(part.layers[i].cells, whole.layers[i].cells, window));
    CHECK(std::ssize(part.layers[i].objects) ==
          std::ranges::count_if(whole.layers[i].objects.all(), [&](const Object& object) {
            return window.contains(object.cell);
          }));
  }
}

/// Another process, with other instructions, is as near to another machine as one test can get.
void check_any_machine(const Map& map, const Json& file) {
  const Scratch folder;
  folder.write("drawn.json", file.dump());
  const Rect window = map.window;
  run(folder,
      fmt::format("generate drawn.json --seed {} --tick {} --floor {} --origin {},{} --size {}x{} "
                  "--format json",
                  map.world.seed, map.world.tick, map.world.floor.value_or(1), window.x, window.y,
                  window.width, window.height),
      "SEEDMAP_VECTORS=baseline");
  CHECK(read_json(folder / "out/manifest.json")["layers"] == Json(layer_digests(map)));
}

/// Nothing reads the last stage, so it can make way for another while the rest change places.
void check_one_knob(const Map& map, Json file) {
  // Of two tilesets with one name, either gets other ids when the other goes; see docs/files.md.
  if (find_name(map.recipe->catalog.tileset_names(), "land 2")) return;
  Json& stages = file["stages"];
  const std::string last = stages.back()["name"];
  stages.back() = {{"kind", "noise"}, {"name", last}};
  std::reverse(stages.begin(), stages.end());
  const Recipe changed = load_document(file);
  Digests before = layer_digests(map);
  Digests after = layer_digests(generate(changed, map.world, map.window));
  for (Digests* digests : {&before, &after})
    std::erase_if(*digests, [&](const auto& layer) { return layer.first.starts_with(last); });
  CHECK(before == after);
}

int values_out_of_range(const Map& map, const MapLayer& layer) {
  const Layer& about = layer.stage->layer;
  const auto most = about.type == LayerType::Classes ? std::ssize(about.classes)
                    : has_tiles(about.type)          ? map.recipe->catalog.tile_count()
                                                     : field_max;
  return static_cast<int>(
      std::ranges::count_if(layer.cells.values(), [&](int value) { return value > most; }));
}

int unfitting_neighbours(const Map& map, std::size_t layer) {
  int count = 0;
  for_each_in(map.window.padded(-1), [&](int x, int y) {
    const std::string own = name_at(map, layer, x, y);
    const std::string right = name_at(map, layer, x + 1, y);
    const std::string below = name_at(map, layer, x, y + 1);
    if (own.empty()) return;
    count += !right.empty() && (own[1] != right[0] || own[2] != right[3]);
    count += !below.empty() && (own[3] != below[0] || own[2] != below[1]);
  });
  return count;
}

void check_always_valid(const Map& map, const Json& file) {
  for (std::size_t i = 0; i < map.layers.size(); ++i) {
    const Json& stage = file["stages"][std::stoi(map.layers[i].stage->name.substr(1))];
    CHECK(values_out_of_range(map, map.layers[i]) == 0);
    // Pinned tiles may touch each other as they like, and an example's are not named by corners.
    const bool is_free =
        !stage.contains("pins") && !stage.contains("stamps") && !stage.contains("example");
    if (stage["kind"] == "wfc" && is_free) CHECK(unfitting_neighbours(map, i) == 0);
  }
}

bool has_constraints(const Json& file) {
  return std::ranges::any_of(file["stages"], [](const Json& stage) {
    if (stage["kind"] == "sites") return stage.contains("count");
    return stage["kind"] == "wfc" &&
           std::ranges::any_of(Names{"border", "ground", "counts", "path", "pins", "wrap"},
                               [&](const std::string& key) { return stage.contains(key); });
  });
}

}  // namespace

TEST_CASE("random parameter files keep the four promises") {
  const char* sweep = std::getenv("SEEDMAP_FILES");
  const Seed count = sweep ? std::stoi(sweep) : is_sanitized ? 20 : 60;
  std::set<std::string> kinds;
  Seed unsatisfiable = 0;
  for (Seed seed = 0; seed < count; ++seed) {
    const Json file = random_parameter_file(seed);
    INFO("file ", seed, ": ", file["chunk"].dump(), " ", file["stages"].dump());
    const Recipe recipe = load_document(file);
    Stream stream(seed);
    const int corner = seed % 4 == 0 ? world_limit - 80 : -20;
    try {
      const World world({stream.next(), stream.below(50), 1 + static_cast<int>(stream.below(6))});
      const Map map = generate(recipe, world, {corner, -20, 80, 70}, 2);
      check_any_window(map, stream);
      check_any_machine(map, file);
      check_one_knob(map, file);
      check_always_valid(map, file);
      for (const Stage& stage : recipe.graph.stages) kinds.insert(stage.kind);
    } catch (const InputError& error) {
      CHECK_MESSAGE(has_constraints(file), std::string(error.what()));
      ++unsatisfiable;
    }
  }
  for (const StageKind& kind : stage_kinds())
    CHECK_MESSAGE((is_sanitized || kinds.contains(kind.name)), kind.name);
  CHECK(unsatisfiable < (is_sanitized ? count / 2 : count / 3));
}
