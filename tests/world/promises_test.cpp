// What holds for every kind of stage and every preset. A new kind joins by its file in worlds/.
#include <doctest/doctest.h>

#include <nlohmann/json.hpp>
#include <set>

#include "stages/registry.h"
#include "support/program.h"
#include "support/statistics.h"

using namespace seedmap;
using namespace seedmap::test;

namespace {

std::string source_of(const ParameterFile& world) {
  return world.built_in ? world.path.stem().string() : "'" + world.path.string() + "'";
}

bool same_layers(const Map& part, const Map& whole, std::size_t count) {
  bool same = true;
  for (std::size_t i = 0; i < count; ++i) {
    same &= same_cells(part.layers[i].cells, whole.layers[i].cells, part.window);
    Objects within = whole.layers[i].objects.all();
    std::erase_if(within, [&](const Object& object) { return !part.window.contains(object.cell); });
    same &= part.layers[i].objects.all() == within;
  }
  return same;
}

}  // namespace

TEST_CASE("every kind has a sample world") {
  for (const StageKind& kind : stage_kinds()) {
    CHECK_HAS(read_file(sample_world(kind.name)), R"("kind": ")" + kind.name);
  }
}

TEST_CASE("a chunk made alone in a new process equals its part of a larger map") {
  const Scratch folder;
  for (const ParameterFile& world : sample_worlds()) {
    const int side = load_recipe(world).chunk_side;
    const std::string common = source_of(world) + " --seed 12345 --tick 40 --format json -o -";
    const int far = 1'000'000'000 / side;
    std::vector<Block> places = {{far, -far}, {0, 0}, {-1, -1}, {-far, 0}};
    if (is_sanitized) places.resize(1);
    for (const Block at : places) {
      INFO(source_of(world), " at ", at.x, ",", at.y);
      const Json whole = Json::parse(
          succeed(folder, fmt::format("generate {} --origin {},{} --size 101x77 --threads 2",
                                      common, at.x * side - 45, at.y * side - 13)));
      CHECK(is_crop(Json::parse(succeed(folder, fmt::format("chunk {} --at {},{} --threads 1",
                                                            common, at.x, at.y))),
                    whole));
    }
  }
}

TEST_CASE(
    "any window equals its part of a larger one, on any number of threads, out to the world's "
    "corners") {
  constexpr int side = is_sanitized ? 100 : 400;
  Stream stream(1);
  for (const ParameterFile& world : sample_worlds()) {
    INFO(source_of(world));
    const Recipe recipe = load_recipe(world);
    for (const int corner : {-side / 2, -world_limit, world_limit + 1 - side}) {
      const Map whole = generate(recipe, World({7, 40}), {corner, corner, side, side}, 2);
      for (int trial = 0; trial < 4; ++trial) {
        const auto below = [&](int count) { return static_cast<int>(stream.below(count)); };
        const Rect part = whole.window.overlap(
            {corner + below(side), corner + below(side), 1 + below(90), 1 + below(90)});
        CHECK(same_layers(generate(recipe, whole.world, part, 1 + trial % 2), whole,
                          whole.layers.size()));
      }
    }
  }
}

TEST_CASE("a window made in several bands has no seam between them") {
  const Recipe recipe = load_recipe({project_dir() / "tests/format1/worlds/wfc.json"});
  const Map whole = generate(recipe, 7, {0, 0, 4200, 300}, 2);
  CHECK(same_layers(generate(recipe, 7, {4050, 200, 100, 100}), whole, 3));
}

TEST_CASE("a window made in squares has no seam between them") {
  const Recipe recipe = load_recipe(ParameterFile::preset("overworld"));
  const Map whole = generate(recipe, 7, {0, 0, 1024, 1024}, 2);
  CHECK(same_layers(generate(recipe, 7, {400, 400, 250, 250}), whole, 3));
}

TEST_CASE("a map with an edge that reads an endless layer is empty far away") {
  const Recipe recipe = load_recipe(ParameterFile::preset("overworld"),
                                    {"ground.size=20x20", "layers=ground,terrain"});
  const Map far = generate(recipe, 7, {1'000'000'000, 1'000'000'000, 9, 9});
  CHECK(std::ranges::count(far.layers[0].cells.values(), 0) == 81);
}

// It would be unsound on a smaller sample.
TEST_CASE("seeds 12345 and 12346 give unrelated layers from every kind" *
          doctest::skip(is_sanitized)) {
  for (const StageKind& kind : stage_kinds()) {
    // A stamp draws no random number, a sketch keeps its shape, and a theme is one value. The tests
    // of floors and mazes cover the rest.
    if (find_name({"stamp", "sketch", "theme", "dungeon", "grid", "level", "choose", "maze",
                   "spawn", "loot"},
                  kind.name))
      continue;
    const Recipe recipe = load_recipe({sample_world(kind.name)});
    // A side view varies only near its baseline.
    const Rect window =
        kind.name == "hmm" ? Rect{-40'000, -1, 80'000, 3} : Rect{-400, -400, 800, 800};
    const Map first = generate(recipe, World({12345, 40}), window, 2);
    const Map second = generate(recipe, World({12346, 40}), first.window, 2);
    for (std::size_t i = 0; i < first.layers.size(); ++i) {
      INFO(kind.name, ": ", first.layers[i].stage->name);
      if (first.layers[i].stage->layer.listing) {
        std::set<Cell> cells;
        for (const Map* map : {&first, &second}) {
          for (const Object& object : map->layers[i].objects) cells.insert(object.cell);
        }
        CHECK(cells.size() > 0.97 * static_cast<double>(first.layers[i].objects.size() +
                                                        second.layers[i].objects.size()));
        continue;
      }
      // Bands and seas have only some hundreds of independent values.
      const double chance = (kind.name == "markov" && i > 0) || kind.name == "rivers" ? 0.15 : 0.03;
      for (const Cell shift : {Cell{0, 0}, {1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
        CHECK(std::abs(correlation(first.layers[i].cells, second.layers[i].cells, shift)) < chance);
      }
    }
  }
}

TEST_CASE("changing a preset's decor leaves its other layers as they were") {
  for (const std::string name : {"overworld", "caves", "town"}) {
    const Recipe recipe = load_recipe(ParameterFile::preset(name));
    const Recipe changed = load_recipe(ParameterFile::preset(name),
                                       {"decor.zones.0.density=0.001", "decor.stream=99"});
    const Map before = generate(recipe, 1, {0, 0, 100, 100});
    const Map after = generate(changed, 1, before.window);
    CHECK(same_layers(before, after, before.layers.size() - 1));
    CHECK_FALSE(same_layers(before, after, before.layers.size()));
  }
}

TEST_CASE("reordering stages, adding one, or putting a tileset first moves no tile") {
  const Scratch folder;
  const fs::path path = project_dir() / "tests/format1/worlds/wfc.json";
  Json changed = parse_json(read_file(path), "wfc.json");
  changed["layers"] = {"free", "coast", "inland"};
  changed["stages"].push_back({{"kind", "noise"}});
  std::reverse(changed["stages"].begin(), changed["stages"].end());
  changed["catalog"].insert(changed["catalog"].begin(),
                            Json::parse(R"({"tiles": {"new": "#000"}})"));

  const Recipe recipe = load_recipe({path});
  const Recipe other = load_recipe({folder.write("changed.json", changed.dump())});
  const Map before = generate(recipe, 1, {0, 0, 80, 80});
  const Map after = generate(other, 1, before.window);
  int moved = 0;
  for (std::size_t i = 0; i < 3; ++i) {
    for_each_in(before.window, [&](int x, int y) {
      moved += name_at(before, i, x, y) != name_at(after, i, x, y);
    });
  }
  CHECK(moved == 0);
}

TEST_CASE("a stage with a stream number can be renamed") {
  const Recipe before = load(R"("stages": [{"name": "a", "kind": "noise", "stream": 3}])");
  const Recipe after = load(R"("stages": [{"name": "b", "kind": "noise", "stream": 3}])");
  CHECK(same_layers(generate(before, 1, {0, 0, 9, 9}), generate(after, 1, {0, 0, 9, 9}), 1));
}
