#include <doctest/doctest.h>

#include <cmath>
#include <set>

#include "support/program.h"
#include "support/walker.h"

using namespace seedmap;
using namespace seedmap::test;

namespace {

const std::string stocked_world = R"("size": [80, 50], "stages": [
  {"name": "plan", "kind": "dungeon"}, {"name": "features", "kind": "objects", "from": "plan"},
  {"name": "enemies", "kind": "spawn", "from": "plan", "budget": ["3", "8"], "table": {"rat": 3,
    "orc": {"cost": 3}, "troll": {"weight": 4, "cost": 5, "tier": 2, "floors": "3..4"}}},
  {"name": "items", "kind": "loot", "from": "plan", "drops": {"floor": {"times": 200}}, "tables": {
    "floor": {"gold": {"weight": 4, "count": "2d6+1"}, "gear": 3, "cure": 1, "none": 2},
    "gear": {"axe": {"weight": 1, "tags": "melee"}, "potions": 2, "crown": {"weight": 3, "floors": "4..9"}},
    "potions": {"cure": {"weight": 3, "tags": "potion"}, "haste": {"tags": "potion"}}}},
  {"kind": "theme", "themes": ["ice", "moss", "sand"], "span": 2}],
  "layers": ["plan", "features", "enemies", "items", "theme"])";
enum Layers { Plan, Features, Enemies, Items, Theme };
using Rates = std::map<std::string, double>;

Map floor_of(const Recipe& recipe, Seed seed, int floor = 1) {
  return generate(recipe, World({seed, 0, floor}), {0, 0, 80, 50});
}

/// How often each name occurs in a layer of so many seeds' floors.
Rates counts_of(const Recipe& recipe, Layers layer, int floor, Seed seeds = 50) {
  Rates counts;
  for (Seed seed = 0; seed < seeds; ++seed) {
    const Map map = floor_of(recipe, seed, floor);
    for (const Object& object : map.layers[layer].objects) ++counts[object.name()];
  }
  return counts;
}

/// Each within four standard deviations, and nothing else.
void check_rates(Rates counts, double trials, const Rates& rates) {
  for (const auto& entry : rates) {
    const double mean = entry.second * trials;
    INFO(entry.first);
    CHECK(std::abs(counts[entry.first] - mean) <= 4 * std::sqrt(mean * (1 - entry.second)));
  }
  CHECK(counts.size() == rates.size());
}

/// Adds up, over every order of picks, each name's chance to be in an offer.
void add_offers(const Rates& pool, int size, double chance, Rates& rates) {
  double total = 0;
  for (const auto& entry : pool) total += entry.second;
  for (const auto& [name, weight] : size > 0 ? pool : Rates{}) {
    Rates rest = pool;
    rest.erase(name);
    rates[name] += chance * weight / total;
    add_offers(rest, size - 1, chance * weight / total, rates);
  }
}

}  // namespace

TEST_CASE("changing the loot moves no wall and no enemy, and changing the enemies no reward") {
  const Recipe before = load_recipe(ParameterFile::preset("dungeon"));
  for (const std::string change :
       {"treasure.tables.floor.gold=null", "treasure.tables.gear.mace=9", "treasure.bonus.magic=30",
        "treasure.drops.floor.times=300", "enemies.table.slime=null", "enemies.table.imp=9",
        "enemies.budget.2=99", "enemies.safe=30"}) {
    const Recipe after = load_recipe(ParameterFile::preset("dungeon"), {change});
    const Map old_map = floor_of(before, 7, 5);
    const Map new_map = floor_of(after, 7, 5);
    for (std::size_t i = 0; i < old_map.layers.size(); ++i) {
      const MapLayer& layer = old_map.layers[i];
      INFO(change, ", layer ", layer.stage->name);
      const bool same = layer.objects == new_map.layers[i].objects &&
                        same_cells(layer.cells, new_map.layers[i].cells, old_map.window);
      CHECK(same != change.starts_with(layer.stage->name));
    }
  }
}

TEST_CASE("each room spends the budget of its tier and floor, on what may appear there") {
  const Recipe recipe = load(stocked_world, {"enemies.growth=0.5", "enemies.safe=1",
                                             R"(plan.rooms={"hall": {"least": [6, 5]}})"});
  for (int floor = 1; floor <= 6; ++floor) {
    CAPTURE(floor);
    const Map map = floor_of(recipe, 1, floor);
    const Objects rooms = objects_of(map, "room");
    const int farthest = std::ranges::max(room_distances(map));
    int trolls = 0;
    for (const Object& room : rooms) {
      const auto distance = number_of(room, "distance");
      const int tier = 2 * distance <= farthest ? 1 : 2;
      std::int64_t spent = 0;
      for (const Object& enemy : map.layers[Enemies].objects) {
        if (!box_of(room).contains(enemy.cell)) continue;
        spent += enemy.name() == "rat" ? 1 : enemy.name() == "orc" ? 3 : 5;
        trolls += enemy.name() == "troll";
        CHECK((enemy.name() != "troll" || tier == 2));
        CHECK(number_of(enemy, "tier") == tier);
        CHECK(number_of(enemy, "room") == number_of(room, "room"));
      }
      CHECK(spent == (distance == 0 ? 0 : (tier == 1 ? 3 : 8) + (floor - 1) / 2));
    }
    CHECK((trolls > 0) == (floor == 3 || floor == 4));
  }
}

TEST_CASE("enemies occur by their weights") {
  const Recipe recipe =
      load(stocked_world, {R"(enemies.table={"rat": 1.5, "bat": 0.5, "imp": 0})"});
  Rates counts = counts_of(recipe, Enemies, 1);
  check_rates(counts, counts["rat"] + counts["bat"], {{"rat", 0.75}, {"bat", 0.25}});
}

TEST_CASE("drop rates are the nested weights multiplied out, by floor and with the bonus") {
  const Recipe recipe = load(stocked_world);
  const Rates shallow = {{"gold", 0.4}, {"axe", 0.1}, {"cure", 0.25}, {"haste", 0.05}};
  for (const int floor : {3, 10}) check_rates(counts_of(recipe, Items, floor), 10'000, shallow);
  const Rates deep = {
      {"gold", 0.4}, {"axe", 0.05}, {"cure", 0.175}, {"haste", 0.025}, {"crown", 0.15}};
  for (const int floor : {4, 9}) check_rates(counts_of(recipe, Items, floor), 10'000, deep);
  check_rates(counts_of(load(stocked_world, {"items.bonus.melee=7"}), Items, 1), 10'000,
              {{"gold", 0.4}, {"axe", 0.24}, {"cure", 0.145}, {"haste", 0.015}});
}

TEST_CASE("a count of 2d6+1 falls as two dice do") {
  const Recipe recipe = load(stocked_world, {"size=[200,200]", "items.drops.floor.times=4000"});
  Rates counts;
  Rates rates;
  for (const Object& item : objects_of(generate(recipe, 1, {0, 0, 200, 200}), "item")) {
    if (item.name() == "gold") ++counts[std::to_string(number_of(item, "count"))];
  }
  for_each_in({1, 1, 6, 6}, [&](int a, int b) { rates[std::to_string(a + b + 1)] += 0.4 / 36; });
  check_rates(counts, 4000, rates);
}

TEST_CASE("an offer is full, in one room and without duplicates, as if picked one by one") {
  const Recipe recipe =
      load(stocked_world, {"items.drops.floor.offer=3", "items.drops.floor.times=40"});
  for (Seed seed = 0; seed < 20; ++seed) {
    const Map map = floor_of(recipe, seed, 5);
    std::map<std::pair<std::int64_t, std::int64_t>, std::set<std::string>> offers;
    for (const Object& item : map.layers[Items].objects)
      offers[{number_of(item, "offer"), number_of(item, "room")}].insert(item.name());
    CHECK(offers.size() == 40);
    CHECK(std::ranges::all_of(offers, [](const auto& offer) { return offer.second.size() == 3; }));
    CHECK(faults_of(map).empty());
  }
  Rates rates;
  add_offers({{"gold", 16}, {"axe", 2}, {"cure", 7}, {"haste", 1}, {"crown", 6}}, 3, 1, rates);
  check_rates(counts_of(recipe, Items, 5, 150), 6000, rates);
}

TEST_CASE("a table of thousands of entries keeps its weights from first to last") {
  std::string table = "item,weight\n";
  for (int i = 0; i < 4000; ++i) table += fmt::format("{:04},{}\n", i, i % 2 * (1 + i / 1000));
  const Scratch folder;
  folder.write("many.csv", table);
  const Rates items =
      counts_of(folder.load(stocked_world, {R"(items.tables.floor="many.csv")"}), Items, 1);
  Rates counts;
  for (const auto& [name, count] : items) counts[name[3] % 2 ? name.substr(0, 1) : name] += count;
  check_rates(counts, 10'000, {{"0", 0.1}, {"1", 0.2}, {"2", 0.3}, {"3", 0.4}});
  CHECK(items.size() > 1800);
}

TEST_CASE("looks and the order of themes hold for a run, and vary with the seed") {
  const Recipe recipe = load(stocked_world, {R"(items.looks.potion=["red", "blue", "green"])"});
  std::set<std::set<std::pair<std::string, Property>>> deals;
  std::set<Names> orders;
  for (Seed seed = 0; seed < 40; ++seed) {
    std::set<std::pair<std::string, Property>> looks;
    Names themes;
    for (int floor = 1; floor <= 8; ++floor) {
      const Map map = floor_of(recipe, seed, floor);
      themes.push_back(name_at(map, Theme, 9 * floor, floor));
      for (const Object& item : map.layers[Items].objects) {
        if (item.name() == "cure" || item.name() == "haste")
          looks.emplace(item.name(), item.properties.at("look"));
      }
    }
    REQUIRE(looks.size() == 2);
    CHECK((looks.begin()->second != looks.rbegin()->second));
    const Names order = {themes[0], themes[2], themes[4]};
    CHECK(std::ranges::is_permutation(order, Names{"ice", "moss", "sand"}));
    for (int i = 0; i < 8; ++i) CHECK(themes[i] == order[i / 2 % 3]);
    deals.insert(looks);
    orders.insert(order);
  }
  CHECK(deals.size() == 6);
  CHECK(orders.size() == 6);
}

TEST_CASE("on a floor with other settings a stage is as if it always had them") {
  const Names floors = {R"(plan.floors={"3..4": {"locks": ["a"]}, "6..": {"loops": 1}})"};
  const Recipe varied = load(stocked_world, floors);
  const Names changes = {"plan.loops=0.35", R"(plan.locks=["a"])", "plan.loops=1"};
  for (int floor = 1; floor <= 7; ++floor) {
    const Recipe fixed = load(stocked_world, {changes[floor >= 6 ? 2 : floor == 3 || floor == 4]});
    const Map map = floor_of(varied, 1, floor);
    for (const Layers layer : {Features, Enemies, Items})
      CHECK((map.layers[layer].objects == floor_of(fixed, 1, floor).layers[layer].objects));
  }
  CHECK_HAS(refusal(stocked_world, {R"(plan.floors={"3..6": {}, "6..": {}})"}),
            "floor 6 is in two");
}

TEST_CASE("tables with more columns, as a spreadsheet saves them, equal those in the file") {
  const Scratch folder;
  folder.write("foes.csv",
               "\uFEFFBestiary;;;;;\r\n\r\nName;Weight;Cost;Tier;Floors;Notes\r\n"
               "rat;3,0;;;;\"bites; flees\"\r\norc;1;3;;;\r\ntroll;4;5;2;3..4;\r\n");
  folder.write("floor.csv", "item,count,weight\ngold,2d6+1,40%\ngear,,30%\ncure,,10%\nnone,,20%\n");
  folder.write(
      "gear.tsv",
      "tags\titem\tweight\tfloors\niron, melee\taxe\t1\t\n\tpotions\t2\t\n\tcrown\t3\t4-9\n");
  const Names files = {R"(enemies.table="foes.csv")", R"(items.tables.floor="floor.csv")",
                       R"(items.tables.gear="gear.tsv")", "items.bonus.melee=2"};
  const Recipe saved = folder.load(stocked_world, files);
  const Recipe written = load(stocked_world, {files.back()});
  for (const int floor : {2, 4, 10}) {
    for (const Layers layer : {Enemies, Items})
      CHECK((floor_of(saved, 1, floor).layers[layer].objects ==
             floor_of(written, 1, floor).layers[layer].objects));
  }
  folder.write("foes.csv", "name,weight,cots\nrat,1,2\n");
  CHECK_HAS(folder.refusal(stocked_world, files),
            "foes.csv: line 1, column 3: unknown column \"cots\"");
}

TEST_CASE("floors that make no sense are refused in any entry of any table") {
  for (const std::string floors : {"4..1", "04-Jan", "0", ""}) {
    for (const char* entry : {"enemies.table.orc", "items.tables.floor.gold"}) {
      CHECK_HAS(refusal(stocked_world, {fmt::format(R"({}.floors="{}")", entry, floors)}),
                fmt::format(R"({}.floors: "{}")", entry, floors));
    }
  }
}

TEST_CASE("further columns of a table become properties, and move nothing") {
  const Scratch folder;
  folder.write(
      "foes.csv",
      "Enemy;Weight;HP;speed;flies;cry;properties.height\nrat;1;12;1,5;TRUE;eek;\norc;1;30;;;;2\n");
  folder.write("plain.csv", "rat,1\norc,1\n");
  const Map plain = floor_of(folder.load(stocked_world, {R"(enemies.table="plain.csv")"}), 1);
  const Map map =
      floor_of(folder.load(stocked_world,
                           {R"(enemies.table="foes.csv")",
                            R"(items.tables.floor.gold.properties={"mass": 0.00001, "id": "7"})"}),
               1);
  const std::map<std::string, Properties> own = {
      {"rat", {{"HP", 12}, {"speed", 1.5}, {"flies", true}, {"cry", "eek"}}},
      {"orc", {{"HP", 30}, {"height", 2}}},
      {"gold", {{"mass", 0.00001}, {"id", "7"}}}};
  std::set<std::string> seen;
  for (const Layers layer : {Enemies, Items}) {
    Objects wanted = plain.layers[layer].objects.all();
    for (Object& object : wanted) {
      if (!own.contains(object.name())) continue;
      seen.insert(object.name());
      object.properties.merge(Properties(own.at(object.name())));
    }
    CHECK((map.layers[layer].objects.all() == wanted));
  }
  CHECK(seen.size() == own.size());
  CHECK_HAS(refusal(stocked_world, {"enemies.table.orc.properties.room=3"}),
            "sets this property itself");
}

TEST_CASE("an object without a picture is warned of, if the others have one") {
  const auto warnings = [](const Names& tiles, const Names& overrides = {}) {
    Names entries;
    for (const std::string& tile : tiles) entries.push_back(json_string(tile) + R"(: "#f00")");
    return join(load(R"("catalog": [{"tiles": {)" + join(entries, ", ") + "}}], " + stocked_world,
                     overrides)
                    .warnings,
                "\n");
  };
  CHECK_HAS(warnings({"rat", "orc"}), R"(enemies.tiles: no tile is called "troll")");
  CHECK(warnings({"rat", "orc"}, {"enemies.tiles.troll=none"}).empty());
  CHECK(warnings({"rat", "orc", "troll"}).empty());
  CHECK(warnings({"rat"}).empty());
  CHECK_HAS(warnings({"gold", "axe", "crown"}),
            R"(items.tiles: no tile is called "cure", "haste")");
  CHECK(warnings({"gold", "axe", "crown", "red", "blue"}, {R"(items.looks.potion=["red", "blue"])"})
            .empty());
  CHECK_HAS(warnings({"entrance", "exit", "door"}, {"plan.locks=brass"}),
            R"(plan.tiles: no tile is called "brass key")");
}

TEST_CASE("what cannot be built or stocked is refused when it loads, with its place") {
  for (const auto& [change, message] : std::map<std::string, std::string>{
           {R"(plan.rooms.cell.rows=["####", "#..#", "####"])",
            "plan.rooms.cell.rows: this room has no way in"},
           {R"(plan.rooms.cell.rows=["#+####", "#..#.#", "######"])",
            "cell.rows: there is no way in to column 5 of row 2"},
           {"plan.count=[90,99]", "plan.count: a floor of 80 x 50 cells is too small for 99"},
           {"size=[9,7]", "plan.rooms.cavern: with its walls this room needs 10 x 8"},
           {R"(enemies.table={"orc": {"cost": 4}})",
            "enemies.budget[0]: a budget of at most 3 buys nothing"},
           {"enemies.budget.1=2d", "enemies.budget[1]: \"2d\" is not a number, or dice"},
           {"enemies.slot=items", "items.slot: \"enemies\" fills the slot"},
           {"items.drops.floor.offer=5",
            "items.drops.floor.offer: an offer of 5 is larger than its pool"},
           {"items.tables.potions.gear=1", "items.tables.gear: the tables include each other"},
           {"items.bonus.mele=1", "items.bonus.mele: unknown tag"}}) {
    CHECK_HAS(refusal(stocked_world, {change}), message);
  }
}
