// Sites keep to their ground, their spacing and their count, and can be found from afar.
#include <doctest/doctest.h>

#include <set>

#include "support/geography.h"
#include "support/program.h"
#include "world/locate.h"

using namespace seedmap;
using namespace seedmap::test;

namespace {

std::string with_sites(const std::string& stages) {
  return R"("size": [200, 200], "stages": [{"name": "height", "kind": "noise", "period": 90}, )" +
         stages +
         R"(, {"name": "water", "kind": "classify", "rules": [{"class": "sea", "where": "height < 0.47"}]}])";
}

std::int64_t least_squared_gap(const Objects& sites) {
  std::int64_t least = INT64_MAX;
  for (std::size_t i = 0; i < sites.size(); ++i) {
    for (std::size_t j = 0; j < i; ++j)
      least = std::min(least, squared_distance(sites[i].cell, sites[j].cell));
  }
  return least;
}

}  // namespace

TEST_CASE("spread sites keep their spacing and their ground, and leave no large gap") {
  const Recipe recipe = load(with_sites(
      R"x({"name": "ports", "kind": "sites", "spacing": 100, "where": "not water and distance(water, 4) <= 2"},
    {"name": "stones", "kind": "sites", "spacing": 40})x"));
  const Map map = generate(recipe, 4, {-world_limit, world_limit - 599, 600, 600});
  const Objects ports = layer_of(map, "ports").objects.all();
  CHECK(ports.size() > 15);
  CHECK(least_squared_gap(ports) >= 100 * 100);
  for (const Object& port : ports) {
    const Cells& water = layer_of(map, "water").cells;
    if (!map.window.padded(-2).contains(port.cell)) continue;
    bool is_by_water = false;
    for_each_in(square_around(port.cell, 2), [&](int x, int y) {
      is_by_water |= water(x, y) != 0 && squared_distance({x, y}, port.cell) <= 4;
    });
    CHECK(is_by_water);
    CHECK(water(port.cell.x, port.cell.y) == 0);
  }
  const Objects stones = layer_of(map, "stones").objects.all();
  CHECK(least_squared_gap(stones) >= 40 * 40);
  // Random discs can be packed until there is one for every 1.44 squares of their spacing.
  CHECK(stones.size() > 600 * 600 / (40 * 40) * 6 / 10);
}

TEST_CASE("every seed has its start on land, and three temples 200 to 400 cells from it") {
  const Recipe recipe = load(with_sites(
      R"x({"name": "start", "kind": "sites", "count": 1, "near": [0, 0], "where": "distance(water, 8) >= 8"},
    {"name": "temples", "kind": "sites", "count": 3, "near": "start", "distance": [200, 400], "spacing": 250, "where": "not water"})x"));
  for (Seed seed = 1; seed <= 12; ++seed) {
    const Cell start = locate(recipe, {seed}, {"start"}).sites.at(0).cell;
    const Map around = generate(recipe, seed, square_around(start, 5));
    CHECK(std::ranges::max(layer_of(around, "water").cells.values()) == 0);
    const Objects temples = locate(recipe, {seed}, {.layer = "temples", .limit = 9}).sites;
    CHECK(temples.size() == 3);
    CHECK(least_squared_gap(temples) >= 250 * 250);
    for (const Object& temple : temples) {
      CHECK(squared_distance(temple.cell, start) >= 200 * 200);
      CHECK(squared_distance(temple.cell, start) <= 400 * 400);
      CHECK(*temple.text_of("near") == "start:1");
    }
  }
}

TEST_CASE("without a distance, the site is the nearest cell that suits") {
  const Recipe recipe = load(with_sites(
      R"({"name": "start", "kind": "sites", "count": 1, "near": [5, 5], "where": "x > 30 and y < -20"})"));
  CHECK(locate(recipe, {1}, {"start"}).sites.at(0).cell == Cell{31, -21});
}

TEST_CASE("a count that cannot be met is an error that says why") {
  const Scratch folder;
  const auto error_of = [&](const std::string& keys) {
    folder.write("w.json", "{\"format\": 2, " +
                               with_sites(R"({"name": "temples", "kind": "sites", )" + keys + "}") +
                               "}");
    const Result result = run(folder, "generate w.json --seed 1");
    CHECK(result.status == 2);
    CHECK_FALSE(fs::exists(folder / "out/map.json"));
    return result.err;
  };
  CHECK_HAS(error_of(R"("count": 3, "where": "height > 0.99")"),
            R"(no cell that meets "where" was found in the 200 x 200 cells from 0,0)");
  CHECK_HAS(error_of(R"("count": 3, "spacing": 300)"), "only 1 of 3 sites found room");
  CHECK_HAS(error_of(R"("spacing": 2)"), "use a scatter stage");
  CHECK_HAS(error_of(R"("spacing": 9, "cluster": {"count": "3", "radius": 6})"),
            "clusters could overlap");
  CHECK_HAS(error_of(R"("count": 1, "near": "water")"), "is not a layer of sites");
}

TEST_CASE("a count finds the only cells that suit") {
  const Recipe recipe = load(with_sites(
      R"({"name": "corners", "kind": "sites", "count": 2, "where": "x == 77 and 100 < y < 103"})"));
  const Objects found = locate(recipe, {1}, {.layer = "corners", .limit = 5}).sites;
  REQUIRE(found.size() == 2);
  CHECK(found[0].cell == Cell{77, 101});
  CHECK(found[1].cell == Cell{77, 102});
}

TEST_CASE("clusters lie together, and ids, types and properties are the same in every window") {
  const std::string ore =
      R"({"name": "ore", "kind": "sites", "spacing": 30, "cluster": {"count": "1d3+2", "radius": 3},
    "types": {"iron": 3, "gold": {"properties": {"grade": "fine"}}}, "properties": {"tons": "2d6", "x": 7, "grade": {"poor": 1, "fair": 1}}})";
  const Recipe recipe = load(with_sites(ore));
  const Objects all = layer_of(generate(recipe, 1, {-300, -300, 600, 600}), "ore").objects.all();
  std::map<std::string, Objects> clusters;
  std::set<std::string> ids;
  for (const Object& site : all) {
    clusters[*site.text_of("near")].push_back(site);
    CHECK(ids.insert(*site.text_of("id")).second);
    CHECK((*site.text_of("grade") == "fine") == (site.type == "gold"));
    CHECK(std::abs(std::get<std::int64_t>(site.properties.at("tons")) - 7) <= 5);
  }
  CHECK(std::abs(static_cast<double>(std::ranges::count(all, "gold", &Object::type)) /
                     static_cast<double>(all.size()) -
                 0.25) < 0.05);
  for (const auto& cluster : clusters) {
    const Objects& members = cluster.second;
    CHECK(members.size() <= 5);
    CHECK(squared_distance(members.front().cell, members.back().cell) <= 36);
    if (Rect{-290, -290, 580, 580}.contains(members[0].cell)) CHECK(members.size() >= 3);
  }
  const Object& one = all[all.size() / 2];
  CHECK(layer_of(generate(recipe, 1, square_around(one.cell, 0)), "ore").objects.all() ==
        Objects{one});
  const Recipe richer = load(with_sites(replaced(ore, R"("x": 7)", R"("depth": "1d9", "x": 7)")));
  Object changed =
      layer_of(generate(richer, 1, square_around(one.cell, 0)), "ore").objects.all().at(0);
  CHECK(changed.properties.erase("depth") == 1);
  CHECK(changed == one);
}

TEST_CASE("locate gives the nearest sites of a map, in order") {
  const Scratch folder;
  folder.write(
      "w.json",
      "{\"format\": 2, " +
          with_sites(
              R"({"name": "places", "kind": "sites", "spacing": 25, "where": "not water", "types": {"hut": 5, "keep": 1}})") +
          "}");
  const Recipe recipe = load_recipe({folder / "w.json"});
  const Cell centre{-1'000'000, 40};
  Objects keeps = layer_of(generate(recipe, 9, square_around(centre, 300)), "places").objects.all();
  std::erase_if(keeps, [](const Object& site) { return site.type != "keep"; });
  std::ranges::stable_sort(keeps, {},
                           [&](const Object& site) { return squared_distance(site.cell, centre); });
  std::string lines;
  for (const Object& keep : std::span(keeps).first(6))
    lines += fmt::format("{} {} keep\n", keep.cell.x, keep.cell.y);
  CHECK(succeed(folder, "locate w.json places --seed 9 --near=-1000000,40 --type Keep --limit 6") ==
        lines);

  CHECK_HAS(run(folder, "locate w.json places --seed 9 --type kep").err, R"(did you mean "keep")");
  CHECK_HAS(run(folder, "locate w.json water --seed 9").err, "is not a layer of sites");
  const Result none = run(folder, "locate w.json places --seed 9 --set 'places.where=height > 2'");
  CHECK(none.status == 1);
  CHECK_HAS(none.err, "there are no such sites within 800 cells");
}

TEST_CASE("enemies and loot lie at sites, and on a layer's classes in proportion to their area") {
  const Recipe recipe = load(with_sites(
      R"x({"name": "camps", "kind": "sites", "spacing": 50, "types": {"camp": 1, "ruin": 1}},
    {"name": "guards", "kind": "spawn", "from": "camps", "rooms": "camp", "radius": 4, "table": {"orc": 1}, "budget": "3"},
    {"name": "chests", "kind": "loot", "from": "camps", "radius": 4, "tables": {"chest": {"gold": 1}}, "drops": {"chest": {"times": "2"}}},
    {"name": "sharks", "kind": "spawn", "from": "water", "square": 16, "table": {"shark": 1, "kraken": {"tier": 2}},
     "budget": ["1", "1"], "tier": "1 + (x >= 0)", "where": "y >= 0"})x"));
  const Map map = generate(recipe, 2, {-320, -160, 640, 480});
  std::map<std::string, std::map<std::string, int>> counts;
  std::map<std::string, Cell> camps;
  for (const Object& camp : layer_of(map, "camps").objects) camps[*camp.text_of("id")] = camp.cell;
  std::set<Cell> taken;
  for (const char* layer : {"guards", "chests"}) {
    for (const Object& object : layer_of(map, layer).objects) {
      const std::string& camp = *object.text_of("near");
      ++counts[camp][object.name()];
      CHECK(taken.insert(object.cell).second);
      if (camps.contains(camp)) CHECK(squared_distance(object.cell, camps[camp]) <= 16);
    }
  }
  for (const Object& camp : layer_of(map, "camps").objects) {
    if (!map.window.padded(-4).contains(camp.cell)) continue;
    CHECK(counts[*camp.text_of("id")]["orc"] == (camp.type == "camp" ? 3 : 0));
    CHECK(counts[*camp.text_of("id")]["gold"] == 2);
  }

  const Cells& water = layer_of(map, "water").cells;
  double wet = 0;
  for_each_in({-320, 0, 640, 320}, [&](int x, int y) { wet += water(x, y); });
  const Objects sharks = layer_of(map, "sharks").objects.all();
  CHECK(static_cast<double>(sharks.size()) == doctest::Approx(wet / 256).epsilon(0.15));
  CHECK(std::ranges::any_of(sharks, [](const Object& shark) { return shark.name() == "kraken"; }));
  for (const Object& shark : sharks)
    CHECK((water(shark.cell.x, shark.cell.y) != 0 && shark.cell.y >= 0 &&
           (shark.name() == "shark" || shark.cell.x >= 0)));
}

TEST_CASE("sites that lie far apart still find a short road") {
  const Recipe recipe = load(with_sites(R"x({"name": "farms", "kind": "sites", "spacing": 50},
    {"name": "lanes", "kind": "roads", "between": "farms"}, {"name": "inns", "kind": "sites", "spacing": 400, "where": "lanes"})x"));
  const Cell inn = locate(recipe, {1}, {"inns"}).sites.at(0).cell;
  CHECK(squared_distance(inn, {}) < 800 * 800);
  CHECK(layer_of(generate(recipe, 1, square_around(inn, 0)), "lanes").cells(inn.x, inn.y) != 0);
}

TEST_CASE("a site's property may be a flag or a decimal") {
  const Recipe recipe = load(R"("stages": [{"kind": "sites", "count": 1, "near": [0, 0],
    "properties": {"opened": false, "speed": 1.5, "keys": 2}}])");
  const Properties found =
      generate(recipe, 1, {0, 0, 1, 1}).layers[0].objects.all().at(0).properties;
  CHECK((found.at("opened") == Property(false)));
  CHECK((found.at("speed") == Property(1.5)));
  CHECK((found.at("keys") == Property(std::int64_t{2})));
}
