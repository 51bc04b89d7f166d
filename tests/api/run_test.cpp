// One run in the library: its floors, objects, loot and save.
#include <doctest/doctest.h>

#include <nlohmann/json.hpp>

#include "seedmap/seedmap.h"
#include "seedmap/seedmap.hpp"
#include "support/program.h"

using namespace seedmap;
using namespace seedmap::test;

namespace {

/// Loot in rooms, around sites and in squares.
constexpr const char* looted_world =
    R"({"format": 2, "size": [64, 48], "layers": ["plan", "rooms", "camps", "wild"],
  "catalog": [{"tiles": {"coin": "#ff0", "gem": "#0ff"}}], "stages": [
  {"name": "plan", "kind": "dungeon", "count": 5},
  {"name": "rooms", "kind": "loot", "from": "plan", "drops": {"finds": {"times": "20"}},
   "tables": {"finds": {"coin": {"weight": 6, "count": "2d6"}, "gem": {"weight": 2}, "none": 2, "crown": {"weight": 10, "floors": "5.."}}},
   "floors": {"9": {"tables": {"finds": {"gem": 1}}}}},
  {"name": "spots", "kind": "sites", "spacing": 20},
  {"name": "camps", "kind": "loot", "from": "spots", "tables": {"t": {"coin": 5, "none": 5}}, "drops": {"t": {"times": "6"}}},
  {"name": "land", "kind": "classify", "rules": [{"class": "grass"}]},
  {"name": "wild", "kind": "loot", "from": "land", "tables": {"t": {"coin": 5, "none": 5}}, "drops": {"t": {"times": "6"}}}]})";

constexpr api::Window looted_window{0, 0, 64, 48};

api::Source looted_source(const std::string& save = "", const Names& set = {}) {
  return api::Source(save.empty() ? "w.json" : "slot.json",
                     {.files = {{"w.json", looted_world}, {"slot.json", save}}, .set = set});
}

std::map<std::string, Cell> cells_by_id(const api::Map& map, const std::string& layer) {
  std::map<std::string, Cell> cells;
  const std::vector<api::Object> objects = map.objects(layer);
  for (std::size_t i = 0; const std::string& id : map.object_ids(layer)) {
    const api::Window place = objects.at(i++).place;
    CHECK(cells.emplace(id, Cell{place.x, place.y}).second);
  }
  return cells;
}

}  // namespace

TEST_CASE("an object has one id in every window, and stays taken when more loot drops") {
  for (const std::string layer : {"rooms", "camps", "wild"}) {
    CAPTURE(layer);
    api::World world(looted_source(), {3});
    const api::Window wide{-64, -64, 192, 192};
    const auto whole = cells_by_id(world.window(looted_window), layer);
    REQUIRE(whole.size() > 5);
    std::map<std::string, Cell> parts;
    for (int x = 0; x < 64; x += 8) parts.merge(cells_by_id(world.window({x, 0, 8, 48}), layer));
    CHECK((parts == whole));

    const Names more = {layer == "rooms" ? "rooms.tables.finds.coin.weight=6.5"
                                         : layer + ".tables.t.none=3"};
    const auto before = cells_by_id(world.window(wide), layer);
    const auto untouched =
        cells_by_id(api::World(looted_source("", more), {3}).window(wide), layer);
    CHECK((untouched != before));
    std::size_t coins = 0;
    for (const auto& [id, cell] : whole) {
      if (!id.starts_with("coin") || coins == 5) continue;
      world.take(layer, cell.x, cell.y, id);
      CHECK(world.window({cell.x, cell.y, 1, 1}).cells(layer)[0] == 0);
      ++coins;
    }
    CHECK(world.window(wide).objects(layer).size() == before.size() - coins);
    CHECK(api::World(looted_source(world.save(), more)).window(wide).objects(layer).size() ==
          untouched.size() - coins);
  }
}

TEST_CASE("true, false and decimals have their types in a TypedObject, and are text in an Object") {
  api::World world(looted_source(), {3, 0, 1});
  world.edit("rooms", 1, 1, "gem");
  world.set_property("rooms", 1, 1, "", "cut", true);
  world.set_property("rooms", 1, 1, "", "carats", 0.25);
  CHECK_THROWS_AS(world.set_property("rooms", 1, 1, "", "carats", 1e300), api::Error);
  const api::Map map = api::World(looted_source(world.save())).window({1, 1, 1, 1});
  CHECK(std::get<bool>(map.typed_objects("rooms").at(0).properties.at("cut")));
  CHECK(std::get<double>(map.typed_objects("rooms").at(0).properties.at("carats")) == 0.25);
  CHECK(std::get<std::string>(map.objects("rooms").at(0).properties.at("cut")) == "true");
}

TEST_CASE("one save holds a whole run, on the command line as in the library") {
  api::World world(looted_source(), {3, 0, 1});
  const api::Window first = world.window(looted_window).objects("rooms").at(0).place;
  world.set_property("rooms", first.x, first.y, "", "worth", std::int64_t{1} << 40);
  world.edit("rooms", 1, 1, "gem");
  world.set_property("rooms", 1, 1, "gem", "owner", "Åsa");
  world.set_floor(2);
  CHECK(world.window({1, 1, 1, 1}).objects("rooms").empty());
  CHECK_THROWS_AS(world.take("rooms", 1, 1), api::Error);
  world.edit("plan", 0, 0, "floor");
  api::Stream drops = world.stream("drops");
  world.roll_loot("rooms", "finds", drops);
  world.set_stream("drops", drops);
  world.set_game(R"({"name": "\"Åsa\"", "edits": [1.5, null, {}]})");
  CHECK_THROWS_AS(world.set_game(std::string(64, '[') + std::string(64, ']')), api::Error);

  api::World again(looted_source(world.save()));
  CHECK(again.save() == world.save());
  CHECK(again.key().floor == 2);
  CHECK(again.stream("drops").next() == drops.next());
  CHECK(again.game() == R"({"edits":[1.5,null,{}],"name":"\"Åsa\""})");
  again.set_floor(1);
  CHECK(std::get<std::string>(
            again.window({1, 1, 1, 1}).objects("rooms").at(0).properties.at("owner")) == "Åsa");
  again.edit("rooms", 1, 1, "gem");
  CHECK_FALSE(again.window({1, 1, 1, 1}).objects("rooms").at(0).properties.contains("owner"));

  const Scratch folder;
  folder.write("w.json", looted_world);
  folder.write("game.json", "\xEF\xBB\xBF" + world.game() + "\r\n");
  succeed(
      folder,
      fmt::format(
          "save w.json --seed 3 --floor 1 --edit rooms:1,1=gem --property rooms:1,1:gem:owner=Åsa "
          "--property rooms:{},{}:worth=1099511627776 --game game.json -o slot.json",
          first.x, first.y));
  succeed(folder, "save slot.json --floor 2 --edit plan:0,0=floor --stream drops=1");
  CHECK(folder.read("slot.json") == world.save());
  succeed(folder, "generate slot.json --floors 1..3 --format json");
  CHECK_HAS(folder.read("out/floor-1/map.json"), R"("worth": 1099511627776)");
  const auto corner = [&](int floor) {
    return read_json(folder / fmt::format("out/floor-{}/map.json", floor))["layers"][0]["data"][0];
  };
  CHECK((corner(1) == corner(3) && corner(1) != corner(2)));
  succeed(folder, "verify out slot.json");
}

TEST_CASE("a loot table is rolled by its weights on the world's floor, a draw at a time") {
  api::World world(looted_source(), {3});
  api::Stream stream = world.stream("kills");
  const auto tally = [&](int floor, int offer) {
    world.set_floor(floor);
    std::map<std::string, int> counts;
    for (int roll = 0; roll < 2000; ++roll) {
      for (const api::TypedObject& item : world.roll_loot("rooms", "finds", stream, offer))
        ++counts[std::get<std::string>(item.properties.at("name"))];
    }
    return counts;
  };
  auto counts = tally(1, 1);
  CHECK((std::abs(counts["coin"] - 1200) < 90 && std::abs(counts["gem"] - 400) < 75 &&
         counts["crown"] == 0));
  CHECK(std::abs(tally(5, 1)["crown"] - 1000) < 90);
  CHECK((tally(1, 3) == std::map<std::string, int>{{"coin", 2000}, {"gem", 2000}}));
  CHECK(tally(9, 1)["gem"] == 2000);
  CHECK_THROWS_AS(world.roll_loot("rooms", "fnds", stream), api::Error);
  CHECK_THROWS_AS(world.roll_loot("plan", "finds", stream), api::Error);
  CHECK(stream.position == 8000);
  CHECK(api::code_from_seed(12345) == "00009IX");
}

TEST_CASE("the C interface holds a run too") {
  seedmap_source* source = nullptr;
  seedmap_world* world = nullptr;
  const seedmap_key key{3, 0, 0};
  REQUIRE(seedmap_source_open("dungeon@1", nullptr, &source) == SEEDMAP_OK);
  REQUIRE(seedmap_world_open(source, &key, &world) == SEEDMAP_OK);
  seedmap_stream stream{};
  char* texts[3] = {};
  const seedmap_status statuses[] = {
      seedmap_world_set_floor(world, 2),
      seedmap_world_edit(world, "enemies", 1, 1, "rat"),
      seedmap_world_set_property(world, "enemies", 1, 1, nullptr, "health", "-3"),
      seedmap_world_edit(world, "enemies", 2, 1, "bat"),
      seedmap_world_take(world, "enemies", 2, 1, nullptr),
      seedmap_world_stream(world, "kills", &stream),
      seedmap_world_roll_loot(world, "treasure", "potions", &stream, 1, &texts[0]),
      seedmap_world_set_stream(world, "kills", &stream),
      seedmap_world_set_game(world, "[7]"),
      seedmap_world_game(world, &texts[1]),
      seedmap_world_save(world, ".", &texts[2])};
  REQUIRE(std::ranges::count(statuses, SEEDMAP_OK) == std::ssize(statuses));
  CHECK(seedmap_world_set_property(world, "enemies", 1, 1, "", "health", "[1]") ==
        SEEDMAP_BAD_INPUT);
  CHECK(Json::parse(texts[0])[0].contains("look"));
  CHECK(std::string(texts[1]) == "[7]");
  const Json save = Json::parse(texts[2]);
  CHECK(save["streams"]["kills"][1] == 1);
  CHECK(save["objects"]["enemies"] ==
        Json::parse(R"({"rat@1,1#placed": {"at": [1, 1], "properties": {"health": -3}},
                                                      "bat@2,1#placed": {"at": [2, 1], "taken": true}})"));
  for (char* text : texts) seedmap_text_free(text);
  seedmap_world_free(world);
  seedmap_source_free(source);
}
