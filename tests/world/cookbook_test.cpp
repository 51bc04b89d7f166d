// Holds each recipe of docs/cookbook.md to what its text claims, by looking at the finished maps.
// SEEDMAP_SEEDS says how many seeds of each.
#include <doctest/doctest.h>

#include <cmath>
#include <set>

#include "support/geography.h"
#include "support/jumper.h"
#include "support/walker.h"

using namespace seedmap;
using namespace seedmap::test;

namespace {

fs::path cookbook_dir() { return project_dir() / "samples/cookbook"; }

/// One seed's world of a recipe.
struct Cooked {
  const Recipe& recipe;
  Seed seed;

  Rect picture() const { return {0, 0, recipe.size.width, recipe.size.height}; }
  Map window(Rect area, Tick tick = 0) const {
    return generate(recipe, World(WorldKey{seed, tick}), area);
  }
  Map floor(int number) const {
    return generate(recipe, World(WorldKey{seed, 0, number}), picture());
  }
};

using CellTest = std::function<bool(int x, int y)>;

/// Whether a cell has one of these names: as its class, or as its tile's name, tag or only terrain.
CellTest showing(const Map& map, const std::string& layer_name, const Names& names) {
  return [&map, &layer = layer_of(map, layer_name), names](int x, int y) {
    const std::uint16_t value = layer.cells(x, y);
    if (value == 0) return false;
    const auto is_named = [&](const std::string& name) {
      return std::ranges::count(names, name) > 0;
    };
    if (layer.stage->layer.type == LayerType::Classes)
      return is_named(layer.stage->layer.classes[value - 1]);
    const Tile& tile = map.recipe->catalog.tile(value);
    return is_named(tile.name) || std::ranges::any_of(tile.tags, is_named) ||
           std::ranges::any_of(tile.terrains, is_named);
  };
}

CellTest filled(const Map& map, const std::string& layer_name) {
  return [&layer = layer_of(map, layer_name)](int x, int y) { return layer.cells(x, y) != 0; };
}

CellTest both(const CellTest& one, const CellTest& other) {
  return [=](int x, int y) { return one(x, y) && other(x, y); };
}

double apart(Cell a, Cell b) { return std::hypot(a.x - b.x, a.y - b.y); }

CellTest within(double distance, const Objects& objects) {
  return [=](int x, int y) {
    return std::ranges::any_of(objects, [&](const Object& object) {
      return apart(object.cell, {x, y}) <= distance;
    });
  };
}

int cells_where(Rect area, const CellTest& holds) {
  int count = 0;
  for_each_in(area, [&](int x, int y) { count += holds(x, y) ? 1 : 0; });
  return count;
}

double share_where(Rect area, const CellTest& holds) {
  return cells_where(area, holds) / static_cast<double>(area.area());
}

/// The cells of `area` that a walk from `start` gets to, diagonal steps included.
CellTest walked_from(Cell start, Rect area, const CellTest& is_open) {
  std::set<std::pair<int, int>> reached;
  std::vector<Cell> ahead = {start};
  while (!ahead.empty()) {
    const Cell cell = ahead.back();
    ahead.pop_back();
    if (!area.contains(cell) || !is_open(cell.x, cell.y)) continue;
    if (!reached.emplace(cell.x, cell.y).second) continue;
    for_each_in({cell.x - 1, cell.y - 1, 3, 3}, [&](int x, int y) { ahead.push_back({x, y}); });
  }
  return [reached](int x, int y) { return reached.contains({x, y}); };
}

Object only(const Map& map, const std::string& type) {
  const Objects found = objects_of(map, type);
  REQUIRE_MESSAGE(found.size() == 1, type);
  return found[0];
}

Rect room_of_kind(const Map& map, const std::string& kind) {
  Objects rooms = objects_of(map, "room");
  std::erase_if(rooms, [&](const Object& room) { return room.name() != kind; });
  REQUIRE_MESSAGE(rooms.size() == 1, kind);
  return box_of(rooms[0]);
}

std::set<std::string> names_among(const Objects& objects) {
  std::set<std::string> names;
  for (const Object& object : objects) names.insert(object.title());
  return names;
}

const Names open_water = {"water", "deep"};

void check_island(const Cooked& world) {
  const Map map = world.window(world.picture().padded(20));
  const CellTest is_dry = showing(map, "ground", {"sand", "grass"});
  CHECK(share_where({21, 17, 6, 6}, is_dry) == 1);
  for (const CellTest& is_land : {is_dry, CellTest(std::not_fn(showing(map, "land", open_water)))})
    CHECK(cells_where(map.window, is_land) == cells_where(world.picture().padded(-1), is_land));
}

void check_lakes(const Cooked& world) {
  const Map map = world.window({0, 0, 600, 600});
  CHECK(std::abs(share_where(map.window, showing(map, "land", open_water)) - 0.3) < 0.03);
}

void check_climate(const Cooked& world) {
  const Map map = world.window({0, 0, 128, 32});
  const Rect north = {0, 0, 128, 4};
  const Rect south = {0, 28, 128, 4};
  CHECK(share_where(north, showing(map, "ground", {"snow"})) == 1);
  CHECK(share_where(south, showing(map, "ground", {"sand"})) == 1);
  for (const auto& [band, tree] : {std::pair{north, "great_pine"}, {south, "palm"}}) {
    CHECK(cells_where(band, filled(map, "trees")) > 0);
    CHECK(cells_where(band, filled(map, "trees")) ==
          cells_where(band, showing(map, "trees", {tree})));
  }
}

void check_valley(const Cooked& world) {
  const Map map = world.window(world.picture());
  const CellTest walked =
      walked_from({24, 16}, map.window, std::not_fn(showing(map, "rim", {"rock", "crag"})));
  CHECK(share_where(map.window, walked) > 0.3);
  CHECK(cells_where(map.window, walked) == cells_where(map.window.padded(-1), walked));
}

void check_wrap(const Cooked& world) {
  const Map map = world.window({-32, 0, 96, 128});
  for (const char* terrain : {"water", "sand", "grass"}) {
    const CellTest has = showing(map, "ground", {terrain});
    CHECK(cells_where({-32, 0, 64, 128},
                      [&](int x, int y) { return has(x, y) != has(x + 32, y); }) == 0);
  }
  CHECK(cells_where(map.window, showing(map, "ground", {"water"})) > 0);
  CHECK(cells_where(map.window, showing(map, "ground", {"grass"})) > 0);
}

void check_flood(const Cooked& world) {
  const Rect area = {0, 0, 600, 600};
  const Map first = world.window(area);
  const Map later = world.window(area, 8);
  const CellTest was_wet = showing(first, "land", open_water);
  const CellTest is_wet = showing(later, "land", open_water);
  CHECK(std::abs(share_where(area, was_wet) - 0.2) < 0.03);
  CHECK(std::abs(share_where(area, is_wet) - 0.6) < 0.03);
  CHECK(cells_where(area, both(was_wet, std::not_fn(is_wet))) == 0);
}

void check_river_town(const Cooked& world) {
  const Map map = world.window(world.picture().padded(130));
  const Rect town = box_of(only(map, "chart_town"));
  REQUIRE(map.window.overlap(town.padded(6)) == town.padded(6));
  CHECK(cells_where(town, filled(map, "water")) == 0);
  CHECK(cells_where(town.padded(6), showing(map, "water", {"river"})) > 0);
}

void check_villages(const Cooked& world) {
  const Map map = world.window({0, 0, 120, 120});
  const Rect inner = map.window.padded(-8);
  const Objects villages = objects_of(map, "villages");
  const CellTest is_house = showing(map, "houses", {"cottage", "cabin", "farm"});
  const CellTest is_road = filled(map, "roads");
  const CellTest is_water = showing(map, "land", {"water"});
  CHECK(cells_where(inner, is_house) > 10);
  CHECK(cells_where(inner, both(is_house, std::not_fn(within(6, villages)))) == 0);
  CHECK(cells_where(inner, both(is_house, is_road)) == 0);
  CHECK(cells_where(inner, both(is_house, is_water)) == 0);
  CHECK(cells_where(inner, both(is_road, is_water)) == 0);
  CHECK(cells_where(map.window, both(is_road, within(0, villages))) > std::ssize(villages) / 2);
}

void check_trail(const Cooked& world) {
  const Map map = world.window({0, 0, 100, 100});
  const Objects glades = objects_of(map, "glades");
  const CellTest is_tree = filled(map, "wood");
  const CellTest is_trail = showing(map, "land", {"sand"});
  CHECK(share_where(map.window, is_tree) > 0.5);
  CHECK(cells_where(map.window, both(is_tree, is_trail)) == 0);
  CHECK(cells_where(map.window, both(is_tree, within(4, glades))) == 0);
  CHECK(cells_where(map.window, both(is_trail, within(0, glades))) == std::ssize(glades));
  CHECK(glades.size() > 10);
}

void check_shrines(const Cooked& world) {
  const Map map = world.window(world.picture().padded(40));
  const Cell start = only(map, "start").cell;
  const Objects shrines = objects_of(map, "shrines");
  REQUIRE(shrines.size() == 3);
  for (std::size_t i = 0; i < 3; ++i) {
    const Cell shrine = shrines[i].cell;
    CHECK(apart(shrine, start) >= 10);
    CHECK(apart(shrine, start) <= 16);
    CHECK(apart(shrine, shrines[(i + 1) % 3].cell) >= 12);
    CHECK(cells_where(box_of(shrines[i]).padded(1), showing(map, "land", open_water)) == 0);
  }
}

void check_ore(const Cooked& world) {
  const Map map = world.window({0, 0, 120, 120});
  Objects crystals = objects_of(map, "ice");
  for (const Object& rare : objects_of(map, "amethyst")) crystals.push_back(rare);
  REQUIRE(crystals.size() > 100);
  std::size_t in_company = 0;
  for (const Object& crystal : crystals) {
    CHECK(showing(map, "land", {"gravel"})(crystal.cell.x, crystal.cell.y));
    CHECK(number_of(crystal, "amount") >= 3);
    CHECK(number_of(crystal, "amount") <= 18);
    const auto is_beside = [&](const Object& other) {
      return apart(other.cell, crystal.cell) <= 3;
    };
    if (std::ranges::count_if(crystals, is_beside) >= 4) ++in_company;
  }
  CHECK(in_company > crystals.size() * 8 / 10);
}

void check_safe_start(const Cooked& world) {
  const Map map = world.window(world.picture().padded(40));
  const Cell start = only(map, "start").cell;
  CHECK(showing(map, "ground", {"grass"})(start.x, start.y));
  const Objects enemies = objects_of(map, "enemy");
  CHECK(within(16, enemies)(start.x, start.y));
  CHECK_FALSE(within(10, enemies)(start.x, start.y));
  CHECK(cells_where(map.window, both(filled(map, "enemies"), showing(map, "ground", open_water))) ==
        0);
}

void check_danger(const Cooked& world) {
  const Map map = world.window({-60, -46, 120, 120});
  const Objects enemies = objects_of(map, "enemy");
  CHECK(names_among(enemies) == std::set<std::string>{"goblin", "ogre", "rat"});
  for (const Object& enemy : enemies) {
    if (enemy.name() != "rat") CHECK(apart(enemy.cell, {0, 14}) > 14);
    if (enemy.name() == "ogre") CHECK(apart(enemy.cell, {0, 14}) > 34);
  }
}

void check_keys(const Cooked& world) {
  const Map map = world.window(world.picture());
  CHECK(faults_of(map) == Names{});
  CHECK(names_among(objects_of(map, "key")) == std::set<std::string>{"brass key", "jade key"});
  const std::set<std::string> doors = names_among(objects_of(map, "door"));
  CHECK((doors.contains("brass door") && doors.contains("jade door")));
}

void check_boss_room(const Cooked& world) {
  const Map map = world.window(world.picture());
  CHECK(faults_of(map) == Names{});
  const Rect lair = room_of_kind(map, "lair");
  CHECK(lair.contains(only(map, "dragon").cell));
  CHECK(lair.contains(only(map, "exit").cell));
  CHECK(room_of_kind(map, "armoury").contains(only(map, "key").cell));
  CHECK(std::ranges::count(rooms_before(map, "ruby"), "lair") == 0);
  CHECK(std::ranges::count(rooms_before(map, "ruby"), "armoury") == 1);
}

void check_secret_room(const Cooked& world) {
  const Map map = world.window(world.picture());
  CHECK(faults_of(map) == Names{});
  const CellTest walked = walked_from(only(map, "entrance").cell, map.window,
                                      std::not_fn(showing(map, "plan", {"wall"})));
  CHECK(cells_where(box_of(only(map, "exit")), walked) == 1);
  CHECK(objects_of(map, "item").size() == 6);
  CHECK(cells_where(map.window, both(filled(map, "treasure"), walked)) == 0);
}

void check_shop(const Cooked& world) {
  for (const int floor : {1, 2, 9}) {
    const Map map = world.floor(floor);
    const Rect shop = room_of_kind(map, "shop");
    const Objects wares = objects_of(map, "item");
    CHECK(names_among(wares).size() == 4);
    CHECK(cells_where(shop, filled(map, "wares")) == 4);
    for (const Object& ware : wares) CHECK(number_of(ware, "price") > 0);
    CHECK(cells_where(shop, filled(map, "enemies")) == 0);
    CHECK(faults_of(map) == Names{});
  }
}

void check_deeper(const Cooked& world) {
  const auto strength = [&](int floor) {
    std::int64_t cost = 0;
    for (const Object& enemy : objects_of(world.floor(floor), "enemy"))
      cost += number_of(enemy, "cost");
    return cost;
  };
  CHECK(strength(7) > 2 * strength(1));
  CHECK(names_among(objects_of(world.floor(1), "enemy")) == std::set<std::string>{"rat"});
  CHECK_FALSE(names_among(objects_of(world.floor(7), "enemy")).contains("rat"));
  for (int floor = 1; floor < 7; ++floor)
    CHECK(only(world.floor(floor), "exit").cell == only(world.floor(floor + 1), "entrance").cell);
}

void check_screens(const Cooked& world) {
  const Map map = world.window(world.picture());
  CHECK(faults_of(map) == Names{});
  const CellTest is_open = std::not_fn(showing(map, "plan", {"wall"}));
  const auto is_rim = [](int x, int y) { return x % 11 % 10 == 0 || y % 7 % 6 == 0; };
  const auto is_off_middle = [](int x, int y) { return x % 11 != 5 && y % 7 != 3; };
  CHECK(cells_where(map.window, both(is_open, is_rim)) > 0);
  CHECK(cells_where(map.window, both(is_open, both(is_rim, is_off_middle))) == 0);
}

void check_cave(const Cooked& world) {
  const Map map = world.window(world.picture());
  CHECK(faults_of(map) == Names{});
  CHECK(share_where(map.window, showing(map, "plan", {"floor"})) > 0.15);
}

void check_platformer(const Cooked& world) {
  const Map map = world.window({0, 0, 400, 18});
  CHECK(can_cross(map, {3, 3}));
  CHECK(can_cross(map, {3, 3}, false));
  CHECK_FALSE(can_cross(map, {3, 0}));
}

void check_digging(const Cooked& world) {
  const Map map = world.window({0, 0, 200, 40});
  const auto rows = [](int first, int past) { return Rect::between(0, first, 200, past); };
  CHECK(share_where(rows(0, 4), showing(map, "plan", {"sky"})) == 1);
  CHECK(share_where(rows(14, 16), showing(map, "plan", {"soil"})) == 1);
  const auto check_only_in = [&](Rect band, const CellTest& holds) {
    CHECK(cells_where(band, holds) > 0);
    CHECK(cells_where(band, holds) == cells_where(map.window, holds));
  };
  check_only_in(rows(16, 40), showing(map, "plan", {"cave"}));
  check_only_in(rows(16, 24), showing(map, "gems", {"ice_gem"}));
  check_only_in(rows(24, 40), showing(map, "gems", {"amethyst_gem"}));
}

struct Claim {
  std::string recipe;
  /// Those that the check looks at. A floor's plan comes first, as its walker needs.
  std::string layers;
  void (*check)(const Cooked&);
};

const std::vector<Claim> cookbook_claims = {
    {"island", "land,ground", check_island},
    {"lakes", "land", check_lakes},
    {"climate", "ground,trees", check_climate},
    {"valley", "rim", check_valley},
    {"wrap", "ground", check_wrap},
    {"flood", "land", check_flood},
    {"river-town", "water,town", check_river_town},
    {"villages", "land,roads,houses,villages", check_villages},
    {"trail", "land,wood,glades", check_trail},
    {"shrines", "land,start,shrines", check_shrines},
    {"ore", "land,ore", check_ore},
    {"safe-start", "ground,start,enemies", check_safe_start},
    {"danger", "enemies", check_danger},
    {"keys", "plan,features", check_keys},
    {"boss-room", "plan,features", check_boss_room},
    {"secret-room", "plan,features,treasure", check_secret_room},
    {"shop", "plan,features,enemies,wares", check_shop},
    {"deeper", "plan,features,enemies", check_deeper},
    {"screens", "plan,features", check_screens},
    {"cave", "plan,features,enemies", check_cave},
    {"platformer", "plan", check_platformer},
    {"digging", "plan,gems", check_digging},
};

}  // namespace

TEST_CASE("each recipe of the cookbook does what its text claims, and gets no warning") {
  const char* asked = std::getenv("SEEDMAP_SEEDS");
  const Seed usual = is_sanitized ? 1 : 8;
  const Seed seeds = asked ? static_cast<Seed>(std::stoul(asked)) : usual;
  for (const Claim& claim : cookbook_claims) {
    SUBCASE(claim.recipe.c_str()) {
      const ParameterFile file = {cookbook_dir() / (claim.recipe + ".json")};
      const Recipe as_written = load_recipe(file);
      CHECK(as_written.format == 2);
      CHECK(as_written.warnings == Names{});
      const Recipe recipe = load_recipe(file, {"layers=" + claim.layers});
      for (Seed seed = 1; seed <= seeds; ++seed) {
        CAPTURE(seed);
        const Cooked world = {as_written, seed};
        CHECK(world.window(world.picture()).shortfalls == Names{});
        claim.check({recipe, seed});
      }
    }
  }
}

TEST_CASE("the safe start passes over an islet that would suit it otherwise") {
  const Recipe recipe =
      load_recipe({cookbook_dir() / "safe-start.json"},
                  {"land.rules[0].where=20 < radius(24, 16) < 30", "layers=start"});
  const Map map = generate(recipe, 1, square_around({24, 16}, 50));
  CHECK(apart(only(map, "start").cell, {24, 16}) > 30);
}

TEST_CASE("each recipe of the cookbook has a check, and stands on the page with its picture") {
  std::set<fs::path> files;
  for (const fs::path& path : fs::directory_iterator(cookbook_dir())) {
    if (path.extension() == ".json") files.insert(path.filename());
  }
  const std::string page = read_file(project_dir() / "docs/cookbook.md");
  const std::string gallery = read_file(project_dir() / "samples/gallery.txt");
  for (const Claim& claim : cookbook_claims) {
    CAPTURE(claim.recipe);
    const std::string file = claim.recipe + ".json";
    CHECK(files.erase(file) == 1);
    CHECK(page.find("```json\n" + read_file(cookbook_dir() / file) + "```") != std::string::npos);
    CHECK(page.find("cookbook/" + claim.recipe + ".png") != std::string::npos);
    CHECK(gallery.find("\ncookbook/" + claim.recipe + " samples/cookbook/" + file) !=
          std::string::npos);
  }
  CHECK(files.empty());
  const auto is_heading = [](const std::string& line) { return line.starts_with("### "); };
  CHECK(std::ranges::count_if(split(page, "\n"), is_heading) == std::ssize(cookbook_claims));
}
