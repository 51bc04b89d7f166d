#include <doctest/doctest.h>

#include <nlohmann/json.hpp>

#include "support/program.h"
#include "support/tiled.h"
#include "support/walker.h"

using namespace seedmap;
using namespace seedmap::test;

namespace {

const std::string stocked = R"("layers": ["plan", "features", "enemies", "items"], "stages": [
  {"name": "plan", "kind": "dungeon"}, {"name": "features", "kind": "objects", "from": "plan"},
  {"name": "enemies", "kind": "spawn", "from": "plan", "table": {"rat": 1}, "budget": "1d30"},
  {"name": "items", "kind": "loot", "from": "plan", "tables": {"floor": {"gold": 1}},
   "drops": {"floor": {"times": "1d200"}}}])";

Map sized_floor(const Recipe& recipe, Seed seed, int floor = 1) {
  return generate(recipe, World({seed, 0, floor}), {0, 0, recipe.size.width, recipe.size.height});
}

std::string faults(const Map& map, int safe = 4) { return join(faults_of(map, safe), "; "); }

/// The corridors beyond those of a tree, if no two of them meet.
int count_loops(const Map& map) {
  std::vector<Rect> boxes;
  for (const Object& room : objects_of(map, "room")) boxes.push_back(box_of(room));
  return count_spaces(map, map.window, boxes) - static_cast<int>(boxes.size()) + 1;
}

std::vector<int> stated_distances(const Map& map) {
  std::vector<int> distances;
  for (const Object& room : objects_of(map, "room"))
    distances.push_back(static_cast<int>(number_of(room, "distance")));
  return distances;
}

/// Ragged or walled, with doors anywhere: on the rim, in recesses and inside. Many are refused.
Json random_template(Stream& stream) {
  const auto width = 3 + stream.below(7);
  const auto height = 3 + stream.below(6);
  const std::string rim = Names{"#####+", "##########+", "##+ ", "#+   ..", " +"}[stream.below(5)];
  const std::string inside = Names{".", "........o^*~", "........#+ "}[stream.below(3)];
  Names rows(height);
  for (std::uint32_t y = 0; y < height; ++y) {
    for (std::uint32_t x = 0; x < width; ++x) {
      const std::string& symbols = x % (width - 1) == 0 || y % (height - 1) == 0 ? rim : inside;
      rows[y] += symbols[stream.below(symbols.size())];
    }
  }
  if (stream.below(3) == 0) rows.push_back("#" + std::string(width - 2, ' ') + "#");
  return {{"rows", rows}, {"symmetry", 1 << stream.below(4)}};
}

/// Overrides for `stocked`. Half of the designs have as many rooms as fit.
Names random_design(Stream& stream, const Json& templates) {
  const auto side = [&] { return 5 + stream.below(stream.below(3) == 0 ? 10 : 60); };
  const Json size = {side(), side()};
  Names locks = {"a", "b", "c", "d", "e", "f", "g"};
  locks.resize(std::min(7U, stream.below(10)));
  Json rooms = Json::object();
  for (auto kinds = 1 + stream.below(3); kinds > 0; --kinds) {
    const Json least = {3 + stream.below(2), 3 + stream.below(2)};
    rooms[std::to_string(kinds)] =
        stream.below(2) == 0
            ? templates[stream.below(templates.size())]
            : Json{{"shape", stream.below(2) ? "hall" : "cavern"}, {"least", least}};
  }
  Names design = {"size=" + size.dump(), "plan.rooms=" + rooms.dump(),
                  "plan.locks=" + Json(locks).dump(),
                  fmt::format("plan.loops={}", stream.below(3) / 2.0), "plan.count=[4096,4096]"};
  const std::string message = refusal(stocked, design);
  const std::size_t at = message.find("room for ");
  if (at == std::string::npos) return {};
  const int most = std::stoi(message.substr(at + 9));
  design.back() = fmt::format("plan.count=[{},{}]", stream.below(2) == 0 ? most : 1, most);
  return design;
}

}  // namespace

TEST_CASE("the walker finds what is wrong with a floor") {
  const Recipe recipe = load(stocked, {"size=[60,40]", R"(plan.locks=["brass"])"});
  Map map = sized_floor(recipe, 1);
  REQUIRE(faults(map) == "");
  const auto cell_of = [&](int layer, const char* title) {
    const Objects objects = map.layers[layer].objects.all();
    return std::ranges::find(objects, title, &Object::title)->cell;
  };
  const auto move = [&](int layer, const char* title, Cell cell) {
    Objects objects = std::exchange(map.layers[layer].objects, {}).all();
    std::ranges::find(objects, title, &Object::title)->cell = cell;
    for (const Object& object : objects) map.layers[layer].objects.add(object);
  };
  const Cell door = cell_of(1, "brass door");
  Cells& plan = map.layers[0].cells;
  const std::uint16_t wall = plan(0, 0);
  SUBCASE("a key behind its own door") {
    const Cell key = cell_of(1, "brass key");
    move(1, "brass key", cell_of(1, "exit"));
    move(1, "exit", key);
    CHECK_HAS(faults(map), fmt::format("brass key at {},{} cannot be reached",
                                       cell_of(1, "brass key").x, cell_of(1, "brass key").y));
  }
  SUBCASE("a corridor that has caved in") {
    plan(door.x, door.y) = wall;
    CHECK_HAS(faults(map), fmt::format("exit at {},{} cannot be reached", cell_of(1, "exit").x,
                                       cell_of(1, "exit").y));
  }
  SUBCASE("a gap beside a lock") {
    (plan(door.x + 1, door.y) == wall ? plan(door.x + 1, door.y) : plan(door.x, door.y + 1)) =
        plan(door.x, door.y);
    CHECK_HAS(faults(map), "can be walked round");
  }
  SUBCASE("things in the wrong place") {
    move(3, "gold", {0, 0});
    move(2, "rat", cell_of(1, "entrance"));
    for (const char* fault : {"gold at 0,0 is in a wall", "shares its cell", "beside the entrance"})
      CHECK_HAS(faults(map), fault);
  }
}

TEST_CASE(
    "every floor of the preset can be finished, and has its locks, its shop and mostly loops") {
  const char* sweep = std::getenv("SEEDMAP_SWEEP");
  const int count = sweep ? std::stoi(sweep) : is_sanitized ? 200 : 3000;
  const Recipe recipe = load_recipe(ParameterFile::preset("dungeon"),
                                    {R"(layers=["plan", "features", "enemies", "treasure"])"});
  int looped = 0;
  for (int i = 0; i < count; ++i) {
    const int floor = 1 + i % 26;
    INFO("seed ", i / 26, ", floor ", floor);
    const Map map = sized_floor(recipe, i / 26, floor);
    REQUIRE(faults(map) == "");
    REQUIRE(stated_distances(map) == room_distances(map));
    REQUIRE(objects_of(map, "key").size() == 1 + (floor >= 3) + (floor >= 8));
    const auto priced = [](const Object& item) { return item.properties.contains("price"); };
    REQUIRE(std::ranges::count_if(map.layers[3].objects.all(), priced) == 6);
    REQUIRE_FALSE(map.layers[2].objects.empty());
    looped += count_loops(map) > 0;
  }
  CHECK(looped > count * 0.8);
}

TEST_CASE("the sample world, whose templates have few doors, can be finished") {
  const Recipe recipe = load_recipe({project_dir() / "tests/format1/worlds/dungeon.json"});
  for (Seed seed = 0; seed < 300; ++seed) {
    CAPTURE(seed);
    const Map map = sized_floor(recipe, seed);
    REQUIRE(faults(map) == "");
    REQUIRE(stated_distances(map) == room_distances(map));
  }
}

TEST_CASE("any design that loads can be finished, however tiny, narrow or crowded") {
  Stream stream(5);
  Json templates;
  while (templates.size() < 100) {
    const Json room = random_template(stream);
    if (refusal(stocked, {"plan.rooms.a=" + room.dump()}) == "accepted") templates.push_back(room);
  }
  int with_all_locks = 0;
  for (int designs = 0; designs < 300;) {
    const Names design = random_design(stream, templates);
    if (design.empty()) continue;
    ++designs;
    const Recipe recipe = load(stocked, design);
    for (Seed seed = 0; seed < 5; ++seed) {
      INFO(join(design, " "), ", seed ", seed);
      const Map map = sized_floor(recipe, seed);
      REQUIRE(faults(map) == "");
      const std::vector<int> stated = stated_distances(map);
      const Json range = Json::parse(split(design.back(), "=")[1]);
      REQUIRE((stated.size() >= range[0] && stated.size() <= range[1]));
      REQUIRE(stated == room_distances(map));
      with_all_locks += objects_of(map, "key").size() == 7;
    }
  }
  CHECK(with_all_locks > 50);
}

TEST_CASE("the smallest floor holds its stairs") {
  const Recipe recipe = load(stocked, {"size=[5,5]", R"(plan.rooms={"hall": {"least": [3, 3]}})"});
  for (Seed seed = 0; seed < 20; ++seed) CHECK(faults(sized_floor(recipe, seed)) == "");
}

TEST_CASE("without loops the rooms form a tree, and a higher chance gives more") {
  std::vector<int> totals;
  for (const char* chance : {"plan.loops=0", "plan.loops=0.3", "plan.loops=1"}) {
    const Recipe recipe = load(stocked, {"size=[80,50]", chance});
    int& total = totals.emplace_back();
    for (Seed seed = 0; seed < 30; ++seed) total += count_loops(sized_floor(recipe, seed));
  }
  CHECK(totals[0] == 0);
  CHECK(totals[1] > 30);
  CHECK(totals[2] > 2 * totals[1]);
}

TEST_CASE("no enemy stands within the safe distance, even in another room") {
  const Recipe recipe = load(stocked, {"size=[60,40]", "enemies.safe=15"});
  for (Seed seed = 0; seed < 30; ++seed) CHECK(faults(sized_floor(recipe, seed), 15) == "");
  CHECK_HAS(faults(sized_floor(recipe, 1), 25), "beside the entrance");
}

TEST_CASE("a template lies in as many ways as its symmetry allows") {
  const std::string rooms = R"(plan.rooms={"nook": {"rows": [
    "###+###", "#^....#", "+.....+", "#.....#", "###+###"]}})";
  for (const std::size_t symmetry : {1, 2, 4, 8}) {
    const Recipe recipe = load(
        stocked, {"size=[200,100]", rooms, fmt::format("plan.rooms.nook.symmetry={}", symmetry)});
    const Map map = sized_floor(recipe, 1);
    const Objects traps = objects_of(map, "trap");
    std::set<std::pair<int, Cell>> ways;
    for (const Object& room : objects_of(map, "room")) {
      for (const Object& trap : traps) {
        if (!box_of(room).contains(trap.cell)) continue;
        ways.insert({room.size.width, {trap.cell.x - room.cell.x, trap.cell.y - room.cell.y}});
      }
    }
    CHECK(ways.size() == symmetry);
    CHECK(ways.contains({7, {1, 1}}));
    CHECK(ways.contains({7, {5, 1}}) == (symmetry > 1));
  }
}

TEST_CASE("a template drawn in Tiled gives the floors of the same one in text") {
  const Names rows = {" ##+## ", "##...##", "#.o.~.+", "#..^*.#", "#######"};
  std::vector<std::uint32_t> ids;
  for (const char symbol : join(rows, "")) ids.push_back(std::string(" #.+~o^*").find(symbol));
  std::string tiles;
  for (int id = 0; const char* word : {"wall", "Floor", "door", "water", "obstacle", "trap", "poi"})
    tiles += fmt::format("<tile id='{}' type='{}'/>", id++, word);
  const Scratch folder;
  folder.write("set.png", Image({21, 3}, {1, 2, 3, 255}));
  folder.write("set.tsx", "<tileset name='set' tilewidth='3' tileheight='3'>" + tiles +
                              "<image source='set.png'/></tileset>");
  folder.write("room.tmx", tmx_text("set.tsx", 7, ids));
  const Recipe drawn = folder.load(stocked, {R"(plan.rooms={"nook": {"file": "room.tmx"}})"});
  const Recipe written = load(stocked, {"plan.rooms.nook.rows=" + Json(rows).dump()});
  const auto places = [](const Map& map) {
    std::vector<std::pair<std::string, Cell>> all;
    for (const Object& object : map.layers[1].objects) all.emplace_back(object.type, object.cell);
    return all;
  };
  for (Seed seed = 0; seed < 5; ++seed) {
    const Map map = sized_floor(drawn, seed);
    CHECK(faults(map) == "");
    CHECK(same_cells(map.layers[0].cells, sized_floor(written, seed).layers[0].cells, map.window));
    CHECK((places(map) == places(sized_floor(written, seed))));
  }
}
