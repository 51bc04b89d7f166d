// Dungeons that follow a graph, and templates with their decor.
#include <doctest/doctest.h>

#include <nlohmann/json.hpp>
#include <set>

#include "support/program.h"
#include "support/walker.h"

using namespace seedmap;
using namespace seedmap::test;

namespace {

const std::string directed_floor = R"("size": [72, 48], "layers": ["plan", "features"], "stages": [
  {"name": "plan", "kind": "dungeon"}, {"name": "features", "kind": "objects", "from": "plan"}])";

Map whole_floor(const Recipe& recipe, Seed seed, int floor = 1) {
  return generate(recipe, World({seed, 0, floor}), {0, 0, recipe.size.width, recipe.size.height});
}

std::string graph_refusal(const std::string& graph) {
  return refusal(directed_floor, {"plan.graph=" + graph});
}

Objects rooms_of_kind(const Map& map, const std::string& kind) {
  Objects rooms = objects_of(map, "room");
  std::erase_if(rooms, [&](const Object& room) { return room.name() != kind; });
  return rooms;
}

bool room_holds(const Map& map, const std::string& kind, const std::string& type) {
  return box_of(rooms_of_kind(map, kind).at(0)).contains(objects_of(map, type).at(0).cell);
}

Names layer_names_of(const Map& map) {
  Names names;
  for (const MapLayer& layer : map.layers) names.push_back(layer.stage->name);
  return names;
}

/// The shrine of the case "room-template-decor" as every room of a floor, with a plain rug of three
/// cells and two torches.
struct Shrines : Scratch {
  Shrines() {
    copy_case("room-template-decor");
    change("shrine.tmx", "../art", "art");
    write("floor.json",
          R"({"format": 2, "size": [45, 35], "layers": ["plan", "features", "foes", "finds"],
      "catalog": [{"file": "art/things.tsx"}], "stages": [
      {"name": "plan", "kind": "dungeon", "locks": "brass", "rooms": {"shrine": {"file": "shrine.tmx"}}},
      {"name": "features", "kind": "objects", "from": "plan"},
      {"name": "foes", "kind": "spawn", "from": "plan", "budget": "40", "table": {"rat": 1}},
      {"name": "finds", "kind": "loot", "from": "plan", "tables": {"t": {"gem": 1}}, "drops": {"t": {"times": "900"}}}]})");
  }

  void change(const std::string& file, const std::string& from, const std::string& to) const {
    write(file, replaced(read(file), from, to));
  }
  Recipe recipe(const Names& overrides = {}) const {
    return load_recipe({*this / "floor.json"}, overrides);
  }
  std::string complaint() const { return run(*this, "generate floor.json --format json").err; }

  /// How many objects stand on each tile of decor, over some seeds.
  std::map<std::string, int> trodden(const Names& overrides = {}) const {
    const Recipe loaded = recipe(overrides);
    std::map<std::string, int> counts;
    for (Seed seed = 0; seed < 20; ++seed) {
      const Map map = whole_floor(loaded, seed);
      CHECK(join(faults_of(map), "; ") == "");
      for (const MapLayer& layer : map.layers) {
        for (const Object& object : layer.objects) {
          const TileId tile = map.layers[1].cells(object.cell.x, object.cell.y);
          if (tile != 0) ++counts[loaded.catalog.original(tile).name];
        }
      }
    }
    return counts;
  }
};

}  // namespace

TEST_CASE("a special room is its template, exactly once") {
  const fs::path folder = project_dir() / "tests/cases/special-template";
  for (const char* file : {"several.json", "none.json"}) {
    CHECK_HAS(join(load_recipe({folder / file}).warnings, ""), R"("special_rooms": "exact")");
    const Recipe recipe = load_recipe({folder / file}, {"format=2"});
    CHECK(recipe.warnings.empty());
    for (Seed seed = 0; seed < 30; ++seed) {
      const Map map = whole_floor(recipe, seed);
      REQUIRE(join(faults_of(map), "; ") == "");
      CHECK(objects_of(map, "room").size() == 8);
      CHECK(rooms_of_kind(map, "boss").size() == 1);
      CHECK(objects_of(map, "poi").size() == 1);
      CHECK(room_holds(map, "boss", "poi"));
    }
  }
}

TEST_CASE("a template keeps its decor and its objects, however it is turned") {
  const fs::path folder = project_dir() / "tests/cases/room-template-decor";
  CHECK_HAS(join(load_recipe({folder / "floor.json"}).warnings, ""),
            R"(the decor of the layer "Decor" is dropped, and the objects are dropped)");
  const Recipe recipe =
      load_recipe({folder / "floor.json"},
                  {"format=2", "size=[60,60]", "plan.count=12", "plan.rooms.shrine.symmetry=8"});
  const Map map = whole_floor(recipe, 1);
  REQUIRE(layer_names_of(map) == Names{"ground", "features/decor", "features"});
  const Objects chests = objects_of(map, "chest");
  REQUIRE(chests.size() == 12);
  CHECK(objects_of(map, "spawn").size() == 12);
  CHECK(std::ranges::count(map.layers[1].cells.values(), 0) == 60 * 60 - 12 * 5);
  std::set<std::pair<Cell, int>> ways;
  for (const Object& chest : chests) {
    CHECK(number_of(chest, "gold") == 50);
    // It was drawn beside the middle of the rug.
    for (const Side side : all_sides) {
      const auto [x, y] = neighbour_of(chest.cell, side);
      if (map.layers[1].cells(x, y) != 0)
        ways.insert({neighbour_of({}, side), map.layers[1].cells(x, y)});
    }
  }
  std::set<Cell> sides;
  for (const auto& way : ways) sides.insert(way.first);
  CHECK(sides.size() > 2);
  CHECK(ways.size() <= 8);
}

TEST_CASE_FIXTURE(Shrines, "nothing is put on a template's furniture, but a carpet is floor") {
  const std::vector<Names> layouts = {
      {}, {"plan.stairs=aligned", "plan.rooms.shrine.symmetry=8"}, {"plan.kind=grid"}};
  for (const Names& layout : layouts) CHECK(trodden(layout).empty());
  // The rug becomes the only decor, and counts as floor.
  change("shrine.tmx", "0,15,0,0,0,0,0,15,0", "0,0,0,0,0,0,0,0,0");
  for (const Names& layout : layouts)
    CHECK(trodden(layout + Names{"plan.legend.rug={}"})["rug"] > 20);
}

TEST_CASE_FIXTURE(Shrines,
                  "a template from Tiled is mirrored but not turned, unless it asks to be") {
  const auto widths = [&](const Names& overrides) {
    std::set<int> found;
    for (Seed seed = 0; seed < 5; ++seed) {
      for (const Object& room : objects_of(whole_floor(recipe(overrides), seed), "room"))
        found.insert(room.size.width);
    }
    return found;
  };
  CHECK(widths({}) == std::set{9});
  CHECK(widths({"plan.rooms.shrine.symmetry=8"}) == std::set{7, 9});
}

TEST_CASE_FIXTURE(Shrines, "a wall tile is known by a terrain that covers only a part of it") {
  const Map named = whole_floor(recipe(), 1);
  change("art/things.tsx", R"(value="wall")", R"(value="piece")");
  change("art/things.tsx", "</tileset>",
         R"(<wangsets><wangset name="thin" type="edge"><wangcolor name="stone"/>
    <wangtile tileid="5" wangid="0,0,1,0,0,0,1,0"/></wangset></wangsets></tileset>)");
  const std::string advice = R"(in "legend", such as "stone": {"class": "wall"})";
  CHECK_HAS(complaint(), advice);
  const Names legend = {"plan.legend.stone.class=wall"};
  CHECK(same_cells(whole_floor(recipe(legend), 1).layers[0].cells, named.layers[0].cells,
                   named.window));

  const std::string floor = join(Names(63, "7"), ",");
  change("shrine.tmx", R"(<layer id="1")",
         R"(<layer name="Floor" width="9" height="7"><data encoding="csv">)" + floor +
             R"(</data></layer><layer id="1")");
  CHECK(same_cells(whole_floor(recipe(legend), 1).layers[0].cells, named.layers[0].cells,
                   named.window));
  change("shrine.tmx", "6,7,7,7,7,7,7,7,6", "6,0,0,0,0,0,0,0,6");
  CHECK_HAS(complaint(), "things/piece in cell 0,0 counts as furniture");
  CHECK_HAS(complaint(), advice);
}

TEST_CASE_FIXTURE(Shrines, "a chest in a template stays open when a patch moves its room") {
  change("floor.json", R"("rooms": {)",
         R"("special": "shrine", "count": 5, "rooms": {"hall": {}, )");
  const auto chest_of = [&](const std::string& source) {
    const Json map = Json::parse(succeed(*this, "generate --format json -o - " + source));
    for (const Json& object : map["layers"][2]["objects"]) {
      if (object["type"] != "chest") continue;
      for (const Json& tile : map["tiles"]) {
        if (tile["id"] == object["tile"])
          return std::pair(object["x"].dump() + ',' + object["y"].dump(),
                           tile["name"].get<std::string>() + ' ' + object.value("state", "shut"));
      }
    }
    return std::pair<std::string, std::string>();
  };
  const auto [cell, look] = chest_of("floor.json --seed 3");
  REQUIRE(look == "chest shut");
  succeed(*this, fmt::format("save floor.json --seed 3 --property features:{0}:state=open "
                             "--property features:{0}:tile=sign -o s.json",
                             cell));
  CHECK_HAS(read("s.json"), "chest@room-shrine#1");
  CHECK(chest_of("s.json") == std::pair(cell, std::string("sign open")));
  CHECK(run(*this, fmt::format("save s.json --property features:{}:tile=sing", cell)).status == 2);

  change("floor.json", R"("count": 5)", R"("count": 7)");
  change("floor.json", R"("special": "shrine")", R"("special": "chapel")");
  change("floor.json", R"("shrine": {)", R"("chapel": {)");
  change("floor.json", R"("format": 2,)",
         R"("format": 2, "renamed": {"shrine": "chapel", "sign": "lid"},)");
  change("art/things.tsx", R"("sign")", R"("lid")");
  const std::string refusal = run(*this, "generate s.json").err;
  CHECK_HAS(refusal, "floor.json, art/things.tsx have changed since the save was made");
  CHECK_HAS(
      refusal,
      R"(the layers "features", "features/decor", "finds", "foes", "plan" are not as they were)");
  CHECK_HAS(run(*this, "save s.json --accept-changes").err, "the old file is kept as s.json.bak");
  CHECK(chest_of("s.json").first != cell);
  CHECK(chest_of("s.json").second == "lid open");

  change("art/things.tsx", R"("lid")", R"("post")");
  CHECK_HAS(run(*this, "save s.json --accept-changes").err, "gets its own picture back");
  CHECK(chest_of("s.json").second == "chest open");
}

TEST_CASE_FIXTURE(Shrines,
                  "an object's tile that was swapped in an edited map goes into the save") {
  succeed(*this,
          "generate floor.json --seed 3 --format json,tmx --set plan.rooms.shrine.symmetry=8");
  for (const auto& [map, key] : std::map<std::string, std::string>{{"out/map.json", R"("tile": )"},
                                                                   {"out/map.tmx", "gid=\""}}) {
    const std::string save = "save out -o - --edited " + map;
    CHECK(!Json::parse(succeed(*this, save)).contains("objects"));
    change(map, key + "16", key + "23");
    const Json edits = Json::parse(succeed(*this, save))["objects"]["features"];
    REQUIRE(!edits.empty());
    for (const Json& edit : edits) CHECK(edit["properties"] == Json{{"tile", "things/sign"}});
  }
  change("out/map.json", R"("tile": 23)", R"("tile": 999)");
  const Result unknown = run(*this, "save out -o - --edited out/map.json");
  CHECK(unknown.status == 0);
  CHECK_HAS(unknown.err, "the catalog lacks the tiles that they have here: the id 999");
}

TEST_CASE("format 2 does not read a template's hidden layers") {
  const Scratch folder;
  folder.copy_case("room-template-decor");
  // A hidden sketch that would wall in the rug, and hidden objects.
  std::string room = replaced(folder.read("shrine.tmx"), "14,14,14", "6,6,6");
  for (const std::string name : {R"(name="Decor")", R"(name="Things")"})
    room = replaced(room, name, name + R"( visible="0")");
  folder.write("shrine.tmx", replaced(room, "../art", "art"));
  folder.write("floor.json", replaced(folder.read("floor.json"), "../art", "art"));
  const auto walls = [&](const char* format) {
    const Recipe recipe =
        load_recipe({folder / "floor.json"}, {format, "layers=plan,features", "plan.count=1"});
    const Map map = whole_floor(recipe, 1);
    CHECK(layer_names_of(map) == Names{"plan", "features"});
    CHECK(objects_of(map, "chest").empty());
    return std::ranges::count(map.layers[0].cells.values(), map.layers[0].cells(0, 0));
  };
  CHECK(walls("format=1") == walls("format=2") + 3);
  CHECK_HAS(join(load_recipe({folder / "floor.json"}).warnings, ""),
            R"(hidden layer "Decor" is read)");
}

TEST_CASE("a floor has the rooms and the links of its graph") {
  const Recipe recipe = load(directed_floor, {"plan.loops=1", R"(plan.graph=[
    "gate", {"room": "fight", "label": "first"}, "fight", {"room": "shop", "from": ["first", "fight"]},
    {"room": "vault", "from": "fight", "key": "brass"}, {"room": "hoard", "secret": true},
    {"room": "boss", "from": "fight", "lock": "brass"}])"});
  std::set<std::int64_t> shop_distances;
  for (Seed seed = 0; seed < 60; ++seed) {
    CAPTURE(seed);
    const Map map = whole_floor(recipe, seed);
    REQUIRE(join(faults_of(map), "; ") == "");
    CHECK(rooms_before(map, "brass") == Names{"fight", "fight", "gate", "shop", "vault"});
    CHECK((room_holds(map, "gate", "entrance") && room_holds(map, "vault", "key") &&
           room_holds(map, "boss", "exit")));
    std::map<std::string, int> distances;
    const std::vector<int> walked = room_distances(map);
    for (std::size_t i = 0; const Object& room : objects_of(map, "room")) {
      CHECK(number_of(room, "distance") == walked[i]);
      distances[room.text_of("label") ? *room.text_of("label") : room.name()] = walked[i++];
    }
    shop_distances.insert(distances.extract("shop").mapped());
    CHECK(distances ==
          std::map<std::string, int>{
              {"gate", 0}, {"first", 1}, {"fight", 2}, {"vault", 3}, {"hoard", 4}, {"boss", 3}});
  }
  CHECK(shop_distances == std::set<std::int64_t>{2, 3});
}

TEST_CASE("a kind that a graph names once is no side room, unless it has a weight") {
  const auto bosses = [](const std::string& boss) {
    const Recipe recipe =
        load(directed_floor,
             {R"(plan.graph=["fight", "fight", {"room": ["boss", "lich"]}])", "plan.count=9",
              fmt::format(R"(plan.rooms={{"fight": {{}}, "lich": {{}}, "boss": {}}})", boss)});
    std::set<std::size_t> counts;
    for (Seed seed = 0; seed < 10; ++seed) {
      const Map map = whole_floor(recipe, seed);
      counts.insert(rooms_of_kind(map, "boss").size() + rooms_of_kind(map, "lich").size());
    }
    return counts;
  };
  CHECK(bosses("{}") == std::set<std::size_t>{1});
  CHECK(*bosses(R"({"weight": 1})").rbegin() > 1);
}

TEST_CASE("a count that only a kind of the graph could fill is refused with the way out") {
  Names overrides = {R"(plan.graph=["hall", "boss"])", "plan.count=5",
                     R"(plan.rooms={"hall": {}})"};
  const std::string message = refusal(directed_floor, overrides);
  CHECK_HAS(message, R"(the graph names once, such as "hall", lies only there)");
  CHECK_HAS(message, R"(write "hall": {"weight": 1})");
  overrides.emplace_back(R"(plan.rooms={"hall": {"weight": 1}})");
  CHECK(rooms_of_kind(whole_floor(load(directed_floor, overrides), 1), "hall").size() == 4);
}

TEST_CASE("a room that can never appear is warned of, with the name that seems mistyped") {
  const auto warnings = [](const Names& overrides) {
    const Names rooms = {R"(plan.rooms={"hall": {}, "shop": {"weight": 0},
      "boss": {"weight": 0, "rows": ["##+##", "#...#", "+...+", "#...#", "##+##"]}})"};
    return join(
        load(directed_floor, rooms + Names{"plan.special_rooms=exact"} + overrides).warnings, "\n");
  };
  CHECK_HAS(warnings({}), "boss: this room never appears");
  CHECK_HAS(warnings({"plan.special=bos"}), R"("bos" is only a plain hall (did you mean "boss"?))");
  CHECK_HAS(warnings({R"(plan.graph=["boss", "shpo"])"}), R"(did you mean "shop")");
  CHECK(warnings({"plan.secret=Boss"}) == "");
  CHECK(warnings({R"(plan.floors={"2": {"loops": 0}, "5": {"special": "boss"}})"}) == "");
}

TEST_CASE("a loop in a graph is a second way") {
  const Recipe recipe =
      load(directed_floor, {R"(plan.graph=["a", "b", "c", "d", {"room": "e", "loop": "a"}, "f"])"});
  for (Seed seed = 0; seed < 20; ++seed) {
    std::vector<int> distances = room_distances(whole_floor(recipe, seed));
    std::ranges::sort(distances);
    CHECK(distances == std::vector{0, 1, 1, 2, 2, 2});
  }
}

TEST_CASE("a graph that could not be finished is refused") {
  CHECK_HAS(graph_refusal(R"(["a", {"room": "b", "lock": "x"}])"), "exactly one room needs");
  CHECK_HAS(graph_refusal(R"(["a", {"room": "b", "lock": "x"}, {"room": "c", "key": "x"}])"),
            "cannot be reached before");
  CHECK_HAS(
      graph_refusal(
          R"([{"room": "a", "key": "x"}, {"room": "b", "lock": "x"}, {"room": "c", "loop": "a"}])"),
      "lead round");
  CHECK_HAS(
      graph_refusal(
          R"(["a", {"room": "b", "secret": true, "key": "x"}, {"room": "c", "from": "a", "lock": "x"}])"),
      "behind a secret door");
  CHECK_HAS(graph_refusal(R"(["gate", {"room": "b", "from": "gaet"}])"), R"(did you mean "gate")");
  CHECK_HAS(graph_refusal(Json(Names(60, "big")).dump()), "seldom or never fit");
}

TEST_CASE("doors and corridors are as wide as asked, even where a template's door is narrower") {
  for (const int width : {1, 2, 3, 4}) {
    const Recipe recipe =
        load(directed_floor, {fmt::format("plan.width={}", width), R"(plan.locks=["a", "b"])",
                              R"(plan.secret=["den"])", R"(plan.rooms={"hall": {"least": [4, 4]},
      "nook": {"rows": ["###+###", "#.....#", "#.....#", "+.....#", "#.....#", "#.....#", "#######"]}})"});
    for (Seed seed = 0; seed < 10; ++seed) {
      INFO("width ", width, ", seed ", seed);
      const Map map = whole_floor(recipe, seed);
      REQUIRE(join(faults_of(map), "; ") == "");
      CHECK(fits_through(map, width));
      CHECK_FALSE(fits_through(map, width + 1));
      CHECK(std::ssize(objects_of(map, "secret door")) == width);
      CHECK(std::ranges::count(rooms_before(map, ""), "den") == 0);
    }
  }
}

TEST_CASE("a large floor is grown as densely as a small one") {
  for (const char* stairs : {"plan.stairs=free", "plan.stairs=aligned"}) {
    const Recipe recipe =
        load(directed_floor, {"size=[300,200]", "plan.width=2", "plan.count=200", stairs});
    const Map map = whole_floor(recipe, 1);
    CHECK(join(faults_of(map) + map.shortfalls, "; ") == "");
    CHECK(objects_of(map, "room").size() == 200);
  }
}

TEST_CASE("any directed design that loads can be finished, and has its stairs in line") {
  Stream stream(3);
  const Names templates = {
      R"({"rows": ["  ###  ", "###+###", "#..<..#", "#.....+", "#.o..>#", "#######"]})",
      R"({"rows": ["## ####", "##+##.#", "#.....+", "#.....#", "+.....#", "###++##"]})",
      R"({"shape": "cavern", "least": [3, 3]})", R"({"least": [3, 3], "most": [4, 9]})"};
  int designs = 0;
  for (int tries = 0; tries < (is_sanitized ? 10 : 80); ++tries) {
    const bool aligns = stream.below(2) == 0;
    const Names design = {
        fmt::format("size=[{},{}]", 20 + stream.below(50), 20 + stream.below(50)),
        fmt::format(R"(plan.rooms={{"a": {}, "b": {}, "den": {}}})", templates[stream.below(4)],
                    templates[stream.below(4)], templates[stream.below(4)]),
        fmt::format("plan.width={}", 1 + stream.below(3)),
        R"(plan.secret=["den"])",
        R"(plan.locks=["x", "y", "z"])",
        "plan.loops=1",
        aligns ? "plan.stairs=aligned" : "plan.stairs=free"};
    if (refusal(directed_floor, design) != "accepted") continue;
    ++designs;
    const Recipe recipe = load(directed_floor, design);
    std::optional<Cell> above;
    for (int floor = 1; floor <= 4; ++floor) {
      INFO(join(design, " "), ", seed ", tries, ", floor ", floor);
      const Map map = whole_floor(recipe, tries, floor);
      REQUIRE(join(faults_of(map) + map.shortfalls, "; ") == "");
      if (aligns && above) CHECK(objects_of(map, "entrance")[0].cell == *above);
      above = objects_of(map, "exit")[0].cell;
    }
  }
  CHECK(designs > (is_sanitized ? 2 : 40));
}
