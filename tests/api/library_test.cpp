// The public library, held against the command line and against plain generation.
#include <doctest/doctest.h>

#include <nlohmann/json.hpp>
#include <thread>

#include "formats/number_rows.h"
#include "seedmap/seedmap.h"
#include "seedmap/seedmap.hpp"
#include "support/program.h"

using namespace seedmap;
using namespace seedmap::test;

namespace {

Json printed_map(const Scratch& folder, const std::string& arguments) {
  return Json::parse(succeed(folder, arguments + " --format json -o -"));
}

bool equals_plain(const api::Map& map, const Map& plain) {
  return std::ranges::all_of(plain.layers, [&](const MapLayer& layer) {
    const auto same_object = [](const api::TypedObject& a, const Object& b) {
      return a.type == b.type && Cell{a.place.x, a.place.y} == b.cell &&
             a.properties == b.properties;
    };
    return std::ranges::equal(map.cells(layer.stage->name), layer.cells.values(),
                              [&](int a, int b) {
                                return a ==
                                       public_value(layer.stage->layer, plain.recipe->catalog, b);
                              }) &&
           std::ranges::equal(map.typed_objects(layer.stage->name), layer.objects.all(),
                              same_object);
  });
}

template <class Work>
std::string public_error(Work work) try {
  work();
  return "accepted";
} catch (const api::Error& error) {
  return error.what();
}

}  // namespace

TEST_CASE("whatever the cache holds, a window equals the one generated from nothing") {
  for (const ParameterFile& file : sample_worlds()) {
    const Recipe recipe = load_recipe(file);
    for (const std::size_t cache_bytes : {40'000, 30'000'000}) {
      const api::Source source((file.built_in ? file.path.stem() : file.path).string(),
                               {.cache_bytes = cache_bytes});
      Stream dice(7);
      for (int step = 0; step < 8; ++step) {
        const api::Key key{dice.below(2), 30 * dice.below(2), static_cast<int>(4 * dice.below(2))};
        const Rect window{static_cast<int>(dice.between(-20, 40)),
                          static_cast<int>(dice.between(-9, 20)), 30, 20};
        const World plain(
            {key.seed, key.tick, key.floor ? std::optional(key.floor) : std::nullopt});
        const api::World world(source, key);
        world.chunk(0, 0);
        CHECK_MESSAGE(equals_plain(world.window({window.x, window.y, 30, 20}),
                                   generate(recipe, plain, window)),
                      recipe.name);
      }
    }
  }
}

TEST_CASE("several threads may ask one world for chunks while another edits it") {
  for (const std::string preset : {"overworld", "dungeon"}) {
    const Recipe recipe = load_recipe(ParameterFile::preset(preset));
    api::World world(api::Source(preset, {.cache_bytes = 200'000}), {5});
    const std::string layer = world.chunk(0, 0).layers().back();
    std::atomic<int> equal = 0;
    std::vector<std::thread> threads;
    threads.reserve(4);
    for (int start = 0; start < 4; ++start) {
      threads.emplace_back([&, start] {
        for (int x = start; x < start + 4; ++x) {
          equal +=
              equals_plain(world.chunk(x % 3, 1), generate(recipe, 5, {x % 3 * 32, 32, 32, 32}));
        }
      });
    }
    for (int x = 0; x < 30; ++x) {
      world.edit(layer, x, 3, "none");
      world.set_tick(x);
      world.save();
    }
    for (std::thread& thread : threads) thread.join();
    CHECK(equal == 16);
  }
}

TEST_CASE("the library's save is the command line's, and opens from memory") {
  const Scratch folder;
  succeed(folder, "save overworld --seed 9 --edit decor:-3,7=props/tower -o slot.json");
  api::World world(api::Source("overworld"), {9});
  const api::Map before = world.chunk(-1, 0);
  world.edit("Decor", -3, 7, "props/tower");
  CHECK(world.save() == folder.read("slot.json"));

  const api::Source save("slot", {.files = {{"./slot", world.save()}}});
  const std::vector<int> decor = api::World(save).chunk(-1, 0).cells("decor");
  CHECK(decor == printed_map(folder, "chunk slot.json --at=-1,0")["layers"][2]["data"]
                     .get<std::vector<int>>());
  CHECK(save.value_name("decor", decor[7 * 32 + 29]) == "props/tower");
  CHECK(save.tile(decor[7 * 32 + 29]).name == "tower");
  CHECK(decor != before.cells("decor"));
  CHECK_HAS(public_error([&] { api::World(save, {10}); }), "belong to seed 9");
}

TEST_CASE("a file in memory stands in for the one on disk, and a manifest notices") {
  const Scratch folder;
  const std::string text =
      R"({"format": 1, "stages": [{"name": "a", "kind": "automaton", "fill": 0.4}]})";
  const std::string path = folder.write("w.json", text).string();
  succeed(folder, "generate w.json --seed 3 --size 9x9");
  const std::string manifest = (folder / "out").string();
  CHECK(api::World(api::Source(manifest)).window({0, 0, 9, 9}).cells("a") ==
        read_json(folder / "out/map.json")["layers"][0]["data"].get<std::vector<int>>());

  api::Options options{.files = {{path, replaced(text, "0.4", "1")}}};
  CHECK_HAS(public_error([&] { api::Source(manifest, options); }), "w.json has changed");
  options.accept_changes = true;
  CHECK(api::World(api::Source(manifest, options)).window({0, 0, 9, 9}).cells("a") ==
        std::vector(81, 1));
}

TEST_CASE("C++ and C name their own options, and no flag of the command line") {
  const Scratch folder;
  const std::string text = R"({"format": 2, "size": [9, 9], "stages": [
    {"name": "a", "kind": "automaton", "classes": ["grass", "rock"]}]})";
  const fs::path rules = folder.write("w.json", text);
  succeed(folder, "save w.json --seed 3 --edit a:1,1=rock -o slot.json");
  const std::string slot = (folder / "slot.json").string();
  const auto c_error = [&] {
    seedmap_source* source = nullptr;
    CHECK(seedmap_source_open(slot.c_str(), nullptr, &source) == SEEDMAP_BAD_INPUT);
    return std::string(seedmap_error());
  };
  const auto check_terms = [&](const std::string& message, const char* part) {
    CHECK_HAS(message, part);
    CHECK_MESSAGE(message.find(" --") == std::string::npos, message);
  };
  folder.write("w.json",
               replaced(replaced(text, "rock", "stone"), "\"kind", R"("fill": 1, "kind)"));
  check_terms(public_error([&] { api::Source{slot}; }), "use Options::accept_changes to");
  check_terms(c_error(), "use seedmap_options_accept_changes to");
  check_terms(api::Source(slot, {.accept_changes = true}).describe(), "give it in the file's");
  fs::remove(rules);
  check_terms(public_error([&] { api::Source{slot}; }), "use Options::params to");
  check_terms(c_error(), "use seedmap_options_params to");

  check_terms(public_error([] { api::Source("caves", {.set = {"chunk=x"}}); }), "set chunk=x");
  check_terms(api::Source("dungeon", {.set = {"size=9x9", "plan.size=80x50"}}).describe(),
              "ask for a window of");
  const api::World world(api::Source("caves"), {1});
  check_terms(public_error([&] { world.window({0, 0, 30000, 30000}); }), "in parts");
  check_terms(public_error([&] { world.window({0, 0, 600, 600}).picture(64); }), "the scale 64");
}

TEST_CASE("a stream goes on from its two numbers, and a refused call spends no draw") {
  api::Stream stream = api::Stream{12345}.labelled("loot");
  const std::string expected = succeed(Scratch(), "rng --seed 12345 --label loot --dice 3d6 -n 2");
  const int first = stream.roll("3d6");
  CHECK_HAS(public_error([&] { stream.integer(2, 1); }), "no number");
  CHECK_HAS(public_error([&] { stream.chance(std::nan("")); }), "between 0 and 1");
  CHECK_HAS(public_error([&] { stream.weighted_pick(std::array{0.0, 0.0}); }), "sum to zero");
  CHECK_HAS(public_error([&] { stream.pick(0); }), "nothing to pick");
  CHECK(fmt::format("{}\n{}\n", first, api::Stream{stream.seed, stream.position}.roll("3d6")) ==
        expected);
}

TEST_CASE("the C interface answers null pointers and wrong sizes with errors") {
  seedmap_options* options = nullptr;
  seedmap_source* source = nullptr;
  seedmap_world* world = nullptr;
  seedmap_map* map = nullptr;
  seedmap_key key{1, 0, 0};
  REQUIRE(seedmap_options_new(&options) == SEEDMAP_OK);
  REQUIRE(seedmap_source_open("overworld", options, &source) == SEEDMAP_OK);
  REQUIRE(seedmap_world_open(source, &key, &world) == SEEDMAP_OK);
  REQUIRE(seedmap_world_window(world, 0, 0, 2, 2, &map) == SEEDMAP_OK);

  std::int32_t cells[4] = {};
  std::uint32_t index = 0;
  char* text = nullptr;
  seedmap_stream stream{1, 0};
  seedmap_picture picture{};
  const seedmap_key basement{1, 0, -1};
  const seedmap_status statuses[] = {seedmap_options_new(nullptr),
                                     seedmap_options_file(options, "a", nullptr, 1),
                                     seedmap_options_file(options, "a", "", SIZE_MAX),
                                     seedmap_options_set(options, nullptr),
                                     seedmap_source_open(nullptr, nullptr, &source),
                                     seedmap_source_open("nowhere", nullptr, &source),
                                     seedmap_source_describe(nullptr, &text),
                                     seedmap_source_value_name(source, "ground", 70'000, &text),
                                     seedmap_world_open(source, nullptr, &world),
                                     seedmap_world_open(source, &basement, &world),
                                     seedmap_world_window(world, 0, 0, -1, 4, &map),
                                     seedmap_world_window(world, 0, 0, INT32_MAX, INT32_MAX, &map),
                                     seedmap_world_chunk(world, INT32_MAX, 0, &map),
                                     seedmap_world_chunk(world, 0, 0, nullptr),
                                     seedmap_world_edit(world, "ground", INT32_MIN, 0, "none"),
                                     seedmap_world_edit(world, "ground", 0, 0, nullptr),
                                     seedmap_world_save(world, nullptr, &text),
                                     seedmap_map_cells(map, "ground", nullptr, 4),
                                     seedmap_map_objects(map, "sky", &text),
                                     seedmap_map_picture(map, 0, &picture),
                                     seedmap_stream_next(nullptr, &index),
                                     seedmap_stream_next(&stream, nullptr),
                                     seedmap_stream_weighted_pick(&stream, nullptr, 0, &index),
                                     seedmap_stream_shuffle(&stream, nullptr, 2),
                                     seedmap_stream_roll(&stream, "d", cells),
                                     seedmap_seed_from_number("-1", &index),
                                     seedmap_map_cells(map, "ground", cells, 3)};
  CHECK(std::ranges::count(statuses, SEEDMAP_BAD_INPUT) == std::ssize(statuses));
  CHECK_HAS(seedmap_error(), "has 4 cells, not 3");
  CHECK((stream.position == 0 && cells[0] == 0 && text == nullptr));

  seedmap_options_free(options);
  seedmap_source_free(source);
  seedmap_world_free(world);
  CHECK(seedmap_map_cells(map, "ground", cells, 4) == SEEDMAP_OK);
  CHECK(cells[3] == generate(load_recipe(ParameterFile::preset("overworld")), 1, {1, 1, 1, 1})
                        .layers[0]
                        .cells(1, 1));
  seedmap_map_free(map);
  seedmap_map_free(nullptr);
}

TEST_CASE("the library locates the sites that the command line does") {
  const Scratch folder;
  const std::string file = sample_world("sites").string();
  std::string lines;
  for (const api::TypedObject& site :
       api::World(api::Source(file), {7}).locate("villages", -500, 90, "town", 3))
    lines += fmt::format("{} {} {}\n", site.place.x, site.place.y, site.type);
  CHECK(std::ranges::count(lines, '\n') == 3);
  CHECK(lines ==
        succeed(folder,
                fmt::format("locate '{}' villages --seed 7 --near=-500,90 --type town --limit 3",
                            file)));
  CHECK_THROWS_AS(api::World(api::Source(file), {7}).locate("height", 0, 0), api::Error);
}
