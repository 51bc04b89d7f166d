#include <doctest/doctest.h>

#include <cmath>
#include <fstream>
#include <nlohmann/json.hpp>

#include "codecs/xml.h"
#include "random/seed_text.h"
#include "support/program.h"

using namespace seedmap;
using namespace seedmap::test;

namespace {

const std::string small_run = R"({"format": 1, "size": [40, 30],
  "catalog": [{"tiles": {"rat": "#a60", "orc": "#0a0"}}], "stages": [
  {"name": "plan", "kind": "dungeon", "locks": ["brass"]},
  {"name": "features", "kind": "objects", "from": "plan"},
  {"name": "enemies", "kind": "spawn", "from": "plan", "table": {"rat": 3, "orc": 1}},
  {"name": "items", "kind": "loot", "from": "plan", "tables": {"floor": {"gold": 9, "ring": 1}},
   "drops": {"floor": {"times": 4}}}], "layers": ["plan", "features", "enemies", "items"]})";

/// Holds `small_run` as run.json.
struct Folder : Scratch {
  Folder() { write("run.json", small_run); }
  Json map(const std::string& arguments) const {
    return Json::parse(succeed(*this, "generate --format json -o - " + arguments));
  }
  std::string search(const std::string& arguments) const {
    return succeed(*this, "search run.json " + arguments);
  }
};

Json objects_called(const Json& map, int layer, const std::string& name) {
  Json found = Json::array();
  for (const Json& object : map["layers"][layer]["objects"]) {
    if (object["type"] == name || object.value("name", "") == name) found.push_back(object);
  }
  return found;
}

/// What follows each "=" that a search prints.
std::string figures_in(const std::string& matches) {
  Names figures;
  for (const std::string& line : split(trimmed(matches), "\n"))
    figures.push_back(split(line, "=").back());
  return join(figures, " ");
}

std::vector<bool> walls_of(const Json& map) {
  const Names classes = map["layers"][0]["classes"];
  std::vector<bool> walls;
  for (const int value : map["layers"][0]["data"]) walls.push_back(classes[value] == "wall");
  return walls;
}

/// Lowers each cell's steps until none changes. The rim is wall, so neighbours are in range.
int steps_between(const Json& map, const char* from, const char* to, bool is_locked = false) {
  const auto index_of = [&](const char* type) {
    const Json object = objects_called(map, 1, type)[0];
    return object["y"].get<int>() * 40 + object["x"].get<int>();
  };
  std::vector<bool> walls = walls_of(map);
  for (const Json& door : objects_called(map, 1, "door"))
    walls[door["y"].get<int>() * 40 + door["x"].get<int>()] = is_locked && door.contains("lock");
  std::vector<int> steps(walls.size(), 9999);
  steps[index_of(from)] = 0;
  for (std::vector<int> last; last != steps;) {
    last = steps;
    for (std::size_t i = 0; i < steps.size(); ++i) {
      if (walls[i]) continue;
      for (const std::size_t other : {i - 1, i + 1, i - 40, i + 40})
        steps[i] = std::min(steps[i], steps[other] + 1);
    }
  }
  return steps[index_of(to)];
}

}  // namespace

TEST_CASE("a search prints the seeds and figures that their map.json files give") {
  const Folder folder;
  std::map<std::string, std::string> expected;
  for (Seed seed = 1; seed <= 16; ++seed) {
    const Json map = folder.map(fmt::format("run.json --seed {}", seed));
    succeed(folder, fmt::format("generate run.json --seed {} --floors 1..3 --format json", seed));
    std::vector<std::size_t> rings;
    for (const std::string floor : {"1", "2", "3"})
      rings.push_back(
          objects_called(read_json(folder / ("out/floor-" + floor) / "map.json"), 3, "ring")
              .size());
    const auto expect = [&](const std::string& condition, bool holds, const std::string& figure) {
      expected[condition] +=
          holds ? fmt::format("{}\t{}\t{}\n", seed, seed_code(seed), figure) : "";
    };
    const auto walls = std::ranges::count(walls_of(map), true);
    const auto rats = objects_called(map, 2, "rat").size();
    const auto all_rings = rings[0] + rings[1] + rings[2];
    const int open_steps = steps_between(map, "entrance", "exit");
    const int steps =
        std::min(steps_between(map, "entrance", "exit", true),
                 steps_between(map, "entrance", "key", true) + steps_between(map, "key", "exit"));
    expect("distance(plan, entrance, exit, locks=open) < 55", open_steps < 55,
           fmt::format("distance(plan, entrance, exit, locks=open) = {}", open_steps));
    expect("distance(plan, exit, entrance) < 55", open_steps < 55,
           fmt::format("distance(plan, exit, entrance) = {}", open_steps));
    expect("share(plan, wall) > 72%", walls > 864,
           fmt::format("share(plan, wall) = {:.4f}", walls / 1200.0));
    expect("count(plan, wall) <= 864", walls <= 864, fmt::format("count(plan, wall) = {}", walls));
    const std::string figure = fmt::format("count(enemies, rat) = {}", rats);
    for (const auto& [sign, holds] : std::map<std::string, bool>{{"<", rats < 6},
                                                                 {"<=", rats <= 6},
                                                                 {"=", rats == 6},
                                                                 {"!=", rats != 6},
                                                                 {">=", rats >= 6},
                                                                 {">", rats > 6}})
      expect("count(enemies, rat) " + sign + " 6", holds, figure);
    expect("distance(plan, entrance, exit) < 90", steps < 90,
           fmt::format("distance(plan, entrance, exit) = {}", steps));
    expect("count(items, ring) on floor 2", rings[1] > 0,
           fmt::format("count(items, ring) on floor 2 = {}", rings[1]));
    expect("count(items, ring) >= 2 by floor 3", all_rings >= 2,
           fmt::format("count(items, ring) by floor 3 = {}", all_rings));
    expect("count(enemies, rat) > 4' --match 'distance(plan, entrance, exit) > 50",
           rats > 4 && steps > 50,
           fmt::format("{}\tdistance(plan, entrance, exit) = {}", figure, steps));
  }
  for (const auto& entry : expected) {
    INFO(entry.first);
    CHECK(std::ranges::count(entry.second, '\n') < 16);
    CHECK(folder.search("--seeds 1..16 --match '" + entry.first + "'") == entry.second);
  }
}

TEST_CASE("a distance ends at a room or a class, and goes round whatever is said to block") {
  const Scratch folder;
  folder.write("w.json", R"({"format": 2, "size": [13, 7], "stages": [
    {"name": "land", "kind": "classify", "rules": [
      {"class": "camp", "where": "x < 1 and y < 1"}, {"class": "mine", "where": "x > 11 and y < 1"},
      {"class": "river", "where": "x > 3 and x < 5 and y < 3"},
      {"class": "rock", "where": "x > 3 and x < 5 and y > 2"}, {"class": "grass"}]}]})");
  const auto measured = [&](const std::string& rest) {
    return run(folder,
               fmt::format("search w.json --seed 1 --match 'distance(land, camp, {}) > 0'", rest));
  };
  CHECK_HAS(measured("mine, rock").out, "= 12\n");
  CHECK_HAS(measured("mine, river").out, "= 18\n");
  CHECK(measured("mine, river, rock").status == 1);
  CHECK_HAS(measured("mine").err, "add what blocks the way");
  CHECK_HAS(measured("mien, rock").err, "did you mean \"mine\"");

  const Folder floors;
  const std::string shop = " --seed 5 --set 'plan.special=[\"shop\"]' --set 'plan.locks=[]' ";
  Json map = floors.map("run.json" + shop);
  Json& objects = map["layers"][1]["objects"];
  const Json room = *std::find_if(objects.begin(), objects.end(), [](const Json& object) {
    return object.value("kind", "") == "shop";
  });
  int nearest = 9999;
  objects.push_back({{"type", "goal"}});
  for_each_in(Rect{room["x"], room["y"], room["width"], room["height"]}.padded(-1),
              [&](int x, int y) {
                objects.back().update({{"x", x}, {"y", y}});
                nearest = std::min(nearest, steps_between(map, "entrance", "goal"));
              });
  for (const std::string name : {"shop", "shop room"}) {
    CHECK_HAS(floors.search(shop + "--match 'distance(plan, entrance, " + name + ") >= 0'"),
              fmt::format("= {}\n", nearest));
  }
}

TEST_CASE("a layout that was not chosen adds nothing to a distance, and gives no warning") {
  const Scratch folder;
  folder.write("w.json", R"json({"format": 2, "size": [60, 40], "stages": [
    {"kind": "theme", "themes": ["keep", "deep"], "order": "listed", "span": 1},
    {"name": "halls", "kind": "dungeon", "graph": ["gate", {"room": "lair", "label": "last fight"}]},
    {"name": "hollows", "kind": "automaton", "fill": 0.5},
    {"name": "caves", "kind": "level", "from": "hollows", "dig": 2, "locks": ["brass"]},
    {"name": "plan", "kind": "choose", "by": "theme", "layouts": {"deep": "caves", "keep": "halls"}},
    {"name": "look", "kind": "classify", "rules": [{"class": "wall", "where": "is(plan, wall)"}, {"class": "open"}]},
    {"name": "features", "kind": "objects", "from": "plan"}]})json");
  const auto steps = [&](const std::string& walk, int floor, const std::string& more = "") {
    const std::string found =
        run(folder,
            fmt::format("search w.json --seeds 1..3 --floor {} --match 'distance({}) > 0' {}",
                        floor, walk, more))
            .out;
    return found.empty() ? "no way" : figures_in(found);
  };
  const std::string only_caves =
      R"(--set plan.layouts.keep=caves --set 'stages[1]={"kind": "maze"}')";
  const std::string alone = steps("plan, entrance, exit", 2, only_caves);
  CHECK(alone != "no way");
  for (const std::string layer : {"plan", "look", "caves"})
    CHECK(steps(layer + ", entrance, exit", 2) == alone);
  CHECK(steps("plan, entrance, lair", 2) == "no way");
  CHECK(steps("plan, entrance, lair", 1) != "no way");
  CHECK(steps("plan, entrance, last fight", 1) == steps("plan, entrance, lair", 1));

  for (const std::string command : {"generate --format json -o -", "check"}) {
    for (const int floor : {1, 2}) {
      const Result said =
          run(folder,
              fmt::format("{} w.json --seed 1 --floor {} --set hollows.fill=1", command, floor));
      CHECK(((said.out + said.err).find("one bare room") != std::string::npos) == (floor == 2));
    }
  }
}

TEST_CASE("a distance leads through a secret door, unless it is told not to") {
  const Scratch folder;
  folder.write("w.json", R"({"format": 2, "size": [60, 40], "layers": ["plan", "plan/objects"],
    "stages": [{"name": "plan", "kind": "dungeon", "secret": "hoard"}]})");
  const auto found = [&](const std::string& walk) {
    return run(folder,
               fmt::format("search w.json --seeds 1..5 --match 'distance(plan, {}) > 0'", walk))
        .out;
  };
  CHECK(std::ranges::count(found("entrance, hoard"), '\n') == 5);
  CHECK(found("entrance, hoard, secrets=shut") == "");
  CHECK(figures_in(found("entrance, exit")) == figures_in(found("entrance, exit, secrets=shut")));
}

TEST_CASE("a distance in a side view goes round its platforms") {
  const Scratch folder;
  const auto figures = [&](const std::string& blocking) {
    const std::string found = succeed(
        folder,
        fmt::format("search descent --seeds 1..3 --match 'distance(plan, entrance, exit{}) > 0'",
                    blocking));
    return figures_in(found);
  };
  CHECK(figures("") == figures(", wall, platform"));
  CHECK(figures("") != figures(", wall"));
}

TEST_CASE("stats gives the spread of the figures that a search prints") {
  const Folder folder;
  const std::string stats = "stats run.json --seeds 1..40 --floors 2..3 ";
  const std::string both =
      "--measure 'count(enemies, rat)' --measure 'share(plan, wall) on floor 1' ";
  const std::string csv = succeed(folder, stats + both + "--format csv --threads 3");
  CHECK(csv == succeed(folder, stats + both + "--format csv --threads 1"));
  CHECK(std::ranges::count(csv, '\n') == 4);
  for (const auto& [measure, floor, decimals] : {std::tuple("count(enemies, rat)", "2", 2),
                                                 {"count(enemies, rat)", "3", 2},
                                                 {"share(plan, wall)", "1", 4}}) {
    std::vector<std::tuple<double, int, std::string>> found;
    double sum = 0;
    for (const std::string& line :
         split(trimmed(folder.search(
                   fmt::format("--seeds 1..40 --match '{} >= 0 on floor {}'", measure, floor))),
               "\n")) {
      const std::string figure = split(line, "=").back();
      sum += std::get<0>(found.emplace_back(std::stod(figure), std::stoi(line), figure));
    }
    std::sort(found.begin(), found.end());
    const auto at = [&](int rank) { return std::get<2>(found.at(rank - 1)); };
    const auto most =
        std::ranges::find(found, at(40), [](const auto& one) { return std::get<2>(one); });
    const std::string start =
        fmt::format(",40,{},{},{},{},{},", at(1), at(2), at(20), at(38), at(40));
    REQUIRE_MESSAGE(csv.find(start) != std::string::npos, csv, start);
    const Names rest = split(csv.substr(csv.find(start) + start.size()), ",");
    CHECK(std::abs(std::stod(rest[0]) - sum / 40) < std::pow(0.1, decimals));
    CHECK(std::stoi(rest[2]) == std::get<1>(found[0]));
    CHECK(std::stoi(rest[3]) == std::get<1>(*most));
  }

  int in_bars = 0;
  for (const std::string& line :
       split(succeed(folder, stats + both + "--format histogram"), "\n")) {
    if (line.ends_with('#')) in_bars += std::stoi(line.substr(line.find(' ')));
  }
  CHECK(in_bars == 3 * 40);
  const std::string usual = succeed(folder, "stats run.json --seeds 1..3");
  for (const char* row :
       {"distance(plan, entrance, exit)", "share(plan, wall)", "count(items, ring)"})
    CHECK_HAS(usual, row);
  CHECK_HAS(succeed(folder,
                    "stats run.json --seeds 7..9 --format csv --measure "
                    "'distance(plan, entrance, exit, wall, floor)'"),
            ",,0,,,,,,,,,,3,7\n");
  CHECK_HAS(run(folder, stats + "--measure 'count(items, ring) > 1'").err, "takes no comparison");
}

TEST_CASE("matches come in seed order, whatever the threads, shards and limit") {
  const Folder folder;
  const std::string options =
      "--seeds 4294967200..4294967295,1..300,250..400 --match 'count(items, ring)' ";
  const std::string whole = folder.search(options + "--threads 1");
  const Names lines = split(trimmed(whole), "\n");
  const auto seed_of = [](const std::string& line) { return std::stoll(line); };
  CHECK(lines.size() > 100);
  CHECK((std::ranges::adjacent_find(lines, std::greater_equal(), seed_of) == lines.end()));
  for (const std::string threads : {"--threads 2", "--threads 7"}) {
    CHECK(folder.search(options + threads) == whole);
    CHECK(split(trimmed(folder.search(options + threads + " --limit 9")), "\n") ==
          Names(lines.begin(), lines.begin() + 9));
  }
  std::string shards;
  for (const char* shard : {"1/3", "2/3", "3/3"})
    shards += folder.search(options + "--shard " + shard);
  Names merged = split(trimmed(shards), "\n");
  std::ranges::sort(merged, {}, seed_of);
  CHECK(merged == lines);
}

TEST_CASE("a search writes its matches to a file with a depfile, and says if they are too few") {
  const Folder folder;
  const std::string search = "search run.json --seeds 1..3 --match 'share(plan, wall) > 1%' ";
  const std::string printed = succeed(folder, search);
  folder.write("my seeds.txt", "7\n");
  for (int time = 0; time < 2; ++time) {
    CHECK(succeed(folder, search + "-o 'my seeds.txt' --depfile d").empty());
    CHECK(folder.read("my seeds.txt") == printed);
    CHECK(folder.read("d").starts_with("my\\ seeds.txt: \\\n  run.json"));
  }
  CHECK(folder.read("my seeds.txt.bak") == "7\n");
  CHECK(run(folder, search + "--depfile d").status == 2);
  CHECK(run(folder, search + "-o run.json").status == 2);
  CHECK_HAS(run(folder, search + "--limit 4").err, "ran out before the limit of 4");
  CHECK(run(folder, search + "--limit 3").err.find("ran out") == std::string::npos);
}

TEST_CASE("a search ends with 1 if nothing matched, and with 2 on a malformed condition") {
  const Folder folder;
  const std::string search = "search run.json --seeds 1..5 ";
  const Result none = run(folder, search + "--match 'count(items, ring) > 4'");
  CHECK(none.status == 1);
  CHECK(none.out.empty());
  for (const char* options : {"", "--catalog --shard 3/2", "--catalog --limit 0"})
    CHECK(run(folder, search + options).status == 2);
  for (const auto& [condition, message] : std::map<std::string, std::string>{
           {"ring", "write share(LAYER, NAME)"},
           {"cuont(items, ring)", "unknown measure \"cuont\""},
           {"count(item, ring)", "unknown layer \"item\""},
           {"count(items, rat)", "unknown object \"rat\""},
           {"count(items)", "this takes a layer and a name"},
           {"count(items, ring) => 1", "after the closing bracket"},
           {"count(items, ring) > 5%", "a share runs from 0 to 1"},
           {"count(items, ring) by floor 0", "end it with"},
           {"share(plan, wall)", "after the closing bracket"},
           {"share(plan, wall) > 40", "a share runs from 0 to 1"},
           {"share(plan, wall) > 4% by floor 2", "\"by floor\" adds up a count"},
           {"distance(items, entrance, exit) > 1", "\"items\" is not a layer of classes"}}) {
    const Result result = run(folder, fmt::format("{}--match '{}'", search, condition));
    CHECK(result.status == 2);
    CHECK(result.out.empty());
    CHECK_HAS(result.err, fmt::format("--match \"{}\": {}", condition, message));
  }
}

TEST_CASE("a floor alone equals its folder in a run, and manifests and saves keep it") {
  const Folder folder;
  succeed(folder, "generate run.json --seed 3 --floors 6..8 -o all");
  succeed(folder, "generate run.json --seed 3 --floor 7 -o one/floor");
  for (const std::string file : {"map.json", "map.png", "manifest.json"})
    CHECK((folder.read("one/floor/" + file) == folder.read("all/floor-7/" + file)));
  const Json map = read_json(folder / "one/floor/map.json");
  CHECK(map["floor"] == 7);
  CHECK(walls_of(map) != walls_of(read_json(folder / "all/floor-8/map.json")));
  succeed(folder, "verify all/floor-7");
  succeed(folder, "save all/floor-7 --edit enemies:0,0=none -o slot.json");
  for (const char* source : {"all/floor-7", "slot.json"}) CHECK((folder.map(source) == map));
  CHECK((folder.map("slot.json --floor 8") == read_json(folder / "all/floor-8/map.json")));
  CHECK_HAS(run(folder, "save slot.json --edited all/floor-8/map.json").err, "on floor 8");
}

TEST_CASE("objects that were removed, replaced or added come back from a save") {
  const Folder folder;
  succeed(folder,
          "generate run.json --seed 3 --floor 2 --origin -3,-2 --size 43x32 --format json,tmj,tmx");
  const Json before = read_json(folder / "out/map.json");
  const Json rats = objects_called(before, 2, "rat");
  const Json key = objects_called(before, 1, "key").at(0);
  const auto at = [](const Json& object) { return object["x"].dump() + ',' + object["y"].dump(); };
  succeed(folder, fmt::format("save out -o slot.json --edit enemies:{}=none --edit enemies:{}=orc "
                              "--edit features:{}=none --edit 'features:-1,4=brass key'",
                              at(rats.at(0)), at(rats.at(1)), at(key)));
  succeed(folder, "generate slot.json --format json,tmj,tmx -o edited");
  const Json after = read_json(folder / "edited/map.json");
  CHECK(objects_called(after, 2, "rat") == Json(rats.begin() + 2, rats.end()));
  CHECK(after["layers"][2]["objects"].size() == before["layers"][2]["objects"].size() - 1);
  const auto replaces_rat = [&](const Json& orc) { return at(orc) == at(rats[1]); };
  CHECK(std::ranges::count_if(objects_called(after, 2, "orc"), replaces_rat) == 1);
  CHECK(objects_called(after, 1, "key") ==
        Json::parse(R"([{"type": "key", "x": -1, "y": 4, "lock": "brass"}])"));

  for (const std::string format : {"json", "tmj", "tmx"}) {
    INFO(format);
    CHECK_HAS(run(folder, "save out -o other.json --edited out/map." + format).err,
              "saved 0 edits");
    succeed(folder, "save out -o other.json --edited edited/map." + format);
    CHECK(folder.read("other.json") == folder.read("slot.json"));
  }
  CHECK_HAS(run(folder, "save slot.json --edit enemies:1,1=ring").err, "unknown object \"ring\"");
}

TEST_CASE("an enemy dragged roughly one cell in Tiled lands in that cell") {
  const Folder folder;
  succeed(folder, "generate run.json --seed 3 --format json,tmx");
  Element tiled = parse_xml(folder.read("out/map.tmx"), "map.tmx");
  for (Element& layer : tiled.children) {
    if (layer.name != "objectgroup" || layer["name"] != "enemies") continue;
    Element& enemy = *std::ranges::find(layer.children, "object", &Element::name);
    enemy.set("y", std::stod(enemy["y"]) - 0.8 * std::stod(tiled["tileheight"]));
  }
  folder.write("out/map.tmx", xml_text(tiled));
  succeed(folder, "save out -o slot.json --edited out/map.tmx");
  const Json was = read_json(folder / "out/map.json")["layers"][2]["objects"];
  const Json is = folder.map("slot.json")["layers"][2]["objects"];
  CHECK(is.size() == was.size());
  CHECK(Json{is[0]["name"], is[0]["x"], is[0]["y"]} ==
        Json{was[0]["name"], was[0]["x"], was[0]["y"].get<int>() - 1});
}

TEST_CASE("the preset's catalogs of a few seeds are their golden files") {
  const Scratch folder;
  for (const auto& [seed, floors] : {std::pair(1, "1..3"), {42, "7..8"}, {12345, "26..26"}}) {
    const std::string catalog = succeed(
        folder, fmt::format("search dungeon --seeds {} --catalog --floors {}", seed, floors));
    const std::string name = fmt::format("dungeon-{}.txt", seed);
    const fs::path golden = project_dir() / "tests/jobs/catalogs" / name;
    const fs::path measured = program_path().parent_path() / name;
    std::ofstream(measured) << catalog;
    CHECK_MESSAGE((read_file(golden) == catalog), "compare ", golden, " with ", measured);
  }
}
