// The kinds `maze`, `level`, `grid` and `choose`.
#include <doctest/doctest.h>

#include <nlohmann/json.hpp>

#include "support/climber.h"
#include "support/program.h"
#include "support/walker.h"

using namespace seedmap;
using namespace seedmap::test;

namespace {

/// `stages` must have one that is called "plan".
std::string with_stock(const std::string& stages) {
  return R"("size": [60, 40], "layers": ["plan", "plan/objects", "spawn", "loot"], "stages": [)" +
         stages + R"(,
    {"kind": "spawn", "from": "plan", "table": {"rat": 1}, "budget": ["1d4", "1d30"]},
    {"kind": "loot", "from": "plan", "tables": {"floor": {"gold": 1}}, "drops": {"floor": {"times": "1d90"}}}])";
}

Map laid_out(const Recipe& recipe, Seed seed, int floor = 1) {
  return generate(recipe, World({seed, 0, floor}), {0, 0, recipe.size.width, recipe.size.height});
}

/// The pairs of open cells that touch, less the open cells. A tree has -1.
int surplus_links(const Map& map) {
  int surplus = 0;
  const auto is_open = [&](int x, int y) {
    return map.window.contains({x, y}) && map.layers[0].cells(x, y) == 1;
  };
  for_each_in(map.window, [&](int x, int y) {
    if (is_open(x, y)) surplus += is_open(x + 1, y) + is_open(x, y + 1) - 1;
  });
  return surplus;
}

const std::string top_grid = with_stock(R"({"name": "plan", "kind": "grid", "rooms": {
  "cross": {"symmetry": 4, "rows": ["##+#+##", "#.....#", "+..o..+", "#^....#", "##+#+##"]},
  "bend": {"weight": 5, "symmetry": 4, "rows": ["##+#+##", "#.....#", "#.~...+", "#.....#", "#######"]},
  "nook": {"weight": 5, "place": "aside", "rows": ["#######", "#..*..#", "+.....+", "#.....#", "#######"]}}})");

std::string side_refusal(const Names& rows) {
  return refusal(R"("stages": [{"kind": "grid", "view": "side", "jump": {"height": 2, "length": 2},
    "rooms": {"a": {"rows": )" +
                 Json(rows).dump() + "}}}]");
}

}  // namespace

TEST_CASE("a maze has one way between any two cells, and more with loops") {
  const std::string maze = R"("size": [41, 30], "stages": [{"kind": "maze"}])";
  for (Seed seed = 0; seed < 10; ++seed) {
    const Recipe recipe = load(maze, {fmt::format("maze.winding={}", seed / 9.0)});
    const Map map = laid_out(recipe, seed);
    CHECK(count_spaces(map, map.window) == 1);
    CHECK(surplus_links(map) == -1);
    CHECK(std::ranges::count(map.layers[0].cells.values(), 1) == 2 * 20 * 14 - 1);
    CHECK_FALSE(
        same_cells(map.layers[0].cells, laid_out(recipe, seed + 1).layers[0].cells, map.window));
  }
  CHECK(surplus_links(laid_out(load(maze, {"maze.loops=0.2"}), 1)) > 25);
}

TEST_CASE("an endless maze hangs together, and has few loops") {
  const Recipe recipe = load(R"("stages": [{"kind": "maze", "endless": true}])");
  const Map map = generate(recipe, 5, {-150, -150, 300, 300});
  // Only a part that reaches the rim may be joined beyond the window.
  Map rimmed = generate(recipe, 5, map.window);
  for_each_in(map.window, [&](int x, int y) {
    if (!map.window.padded(-1).contains({x, y})) rimmed.layers[0].cells(x, y) = 1;
  });
  CHECK(count_spaces(rimmed, map.window) == 1);
  CHECK(surplus_links(map) + count_spaces(map, map.window) < 150 * 150 / 25);
}

TEST_CASE("a level of any caves can be finished, and its locks bar the exit") {
  const std::string level = with_stock(R"({"kind": "automaton"},
    {"name": "plan", "kind": "level", "from": "automaton", "locks": ["a", "b", "c"], "special": ["shop"]})");
  int keys = 0;
  for (Seed design = 0; design < (is_sanitized ? 6 : 36); ++design) {
    const Names overrides = {
        fmt::format("automaton.fill={}", std::array{0.0, 0.42, 0.5, 0.53, 0.6, 1.0}[design % 6]),
        fmt::format("plan.dig={}", design / 6 % 3),
        design < 18 ? "plan.stairs=free" : "plan.stairs=aligned"};
    const Recipe recipe = load(level, overrides);
    for (Seed seed = 0; seed < 4; ++seed) {
      INFO(join(overrides, " "), ", seed ", seed);
      const Map map = laid_out(recipe, seed);
      REQUIRE(join(faults_of(map), "; ") == "");
      keys += static_cast<int>(objects_of(map, "key").size());
      if (objects_of(map, "key").size() < 3) CHECK_FALSE(map.shortfalls.empty());
      Map shut = laid_out(recipe, seed);
      for (const Object& door : objects_of(map, "door"))
        shut.layers[0].cells(door.cell.x, door.cell.y) = 1;
      CHECK(count_spaces(shut, map.window) > std::ssize(objects_of(map, "key")) / 3);
    }
  }
  CHECK(keys > (is_sanitized ? 10 : 180));
}

TEST_CASE("a level on tiles keeps to the open ones") {
  const Recipe recipe =
      load(R"("catalog": [{"tiles": {"floor": "#fff", "wall": "#000"}}], )" + with_stock(R"(
    {"kind": "maze", "width": 2}, {"kind": "paint", "from": "maze"},
    {"name": "plan", "kind": "level", "from": "paint", "open": "floor", "locks": ["a"]})"),
           {"layers=plan,plan/objects,spawn,loot,paint"});
  const Map map = laid_out(recipe, 2);
  CHECK(join(faults_of(map) + map.shortfalls, "; ") == "");
  CHECK(objects_of(map, "door").size() == 2);
  int differing = 0;
  for_each_in(map.window, [&](int x, int y) {
    differing += (name_at(map, 0, x, y) == "wall") != name_at(map, 4, x, y).ends_with("wall");
  });
  CHECK(differing == 0);
}

TEST_CASE("a grid that is seen from above can be finished, whatever its shape") {
  for (Seed seed = 0; seed < 60; ++seed) {
    const Names design = {fmt::format("plan.columns={}", 1 + seed % 8),
                          fmt::format("plan.rows={}", 1 + (seed + 1) % 7 + (seed % 8 == 0)),
                          fmt::format("plan.branches={}", seed % 3 / 2.0),
                          fmt::format("plan.loops={}", seed % 5 / 4.0), R"(plan.locks=["a", "b"])"};
    INFO(join(design, " "));
    const Recipe recipe = load(top_grid, design);
    const Map map = laid_out(recipe, seed);
    REQUIRE(join(faults_of(map), "; ") == "");
    const std::vector<int> walked = room_distances(map);
    for (std::size_t i = 0; const Object& room : objects_of(map, "room")) {
      CHECK(number_of(room, "distance") <= walked[i++]);
      CHECK((room.name() != "nook" || seed % 3 > 0));
    }
    if (seed % 3 == 2)
      CHECK(walked.size() == (1 + seed % 8) * (1 + (seed + 1) % 7 + (seed % 8 == 0)));
  }
}

TEST_CASE("an endless grid that is seen from above hangs together") {
  const Recipe recipe = load(top_grid, {"plan.endless=true", "plan.loops=0.1"});
  Map map = generate(recipe, 1, {-70, -50, 140, 100});
  CHECK(objects_of(map, "room").size() == 20 * 20);
  for_each_in(map.window, [&](int x, int y) {
    if (!map.window.padded(-1).contains({x, y})) map.layers[0].cells(x, y) = 2;
  });
  CHECK(count_spaces(map, map.window) == 1);
}

TEST_CASE("rooms that do not fit each other are refused") {
  const auto with_bend = [](const Names& rows) {
    return refusal(top_grid, {"plan.rooms.bend.rows=" + Json(rows).dump()});
  };
  CHECK_HAS(with_bend({"###+###", "#.....#", "#.....+", "#.....#", "#######"}),
            "has the same cells");
  CHECK_HAS(with_bend({"##+#+##", "#..#..#", "#..#..+", "#..#..#", "#######"}), "no way between");
  CHECK_HAS(with_bend({"###+###", "#.....#", "#....+", "#.....#", "#######"}),
            "this has 6 characters and others have 7");
  CHECK_HAS(with_bend({"##+##", "#...+", "#####"}), "one size");
  CHECK_HAS(refusal(top_grid, {"plan.rooms.cross.weight=0"}), "top, right, bottom, left");
}

TEST_CASE("a side view's room that can trap the player is refused") {
  CHECK_HAS(side_refusal({"#.###", ".....", "#.###"}), "needs level ground");
  const auto pit = [](const std::string& row, int depth) {
    return side_refusal(Names{"##.#######", "#........#", ".........."} +
                        Names(depth, "####" + row + "##") + Names{"##########"});
  };
  CHECK_HAS(pit("..##", 3), "cannot get to");
  // These pass, and only lack a room that leads down.
  CHECK_HAS(pit("..##", 2), "needs a room");
  CHECK_HAS(pit("^^##", 1), "needs a room");
  CHECK_HAS(pit("^^^#", 1), "cannot get to");
}

TEST_CASE("a ladder leads where no jump does") {
  const Names rows = {"###.####", "#......#", "..H.....", "##H#####",
                      "#.H....#", "#.H....#", "#.H....#", "###.####"};
  const std::string grid = with_stock(
      R"({"name": "plan", "kind": "grid", "view": "side", "jump": {"height": 1, "length": 1},
    "rooms": {"a": {"rows": )" +
      Json(rows).dump() + "}}}");
  const Recipe recipe = load(grid, {"size=[56,40]"});
  for (Seed seed = 0; seed < 10; ++seed)
    CHECK(join(descent_faults(laid_out(recipe, seed), {1, 1}), "") == "");
  CHECK_HAS(refusal(replaced(grid, R"("#.H....#","#.H....#","#.H....#")",
                             R"("#......#","#......#","#......#")")),
            "cannot get to");
}

TEST_CASE("a theme chooses the layout, with its rooms and objects") {
  const std::string run =
      with_stock(R"({"kind": "theme", "themes": ["rooms", "maze"], "order": "listed", "span": 2},
    {"kind": "dungeon"}, {"kind": "maze"}, {"kind": "level", "from": "maze"},
    {"name": "plan", "kind": "choose", "by": "theme", "layouts": {"rooms": "dungeon", "maze": "level"}})");
  const Recipe recipe = load(run);
  for (int floor = 1; floor <= 5; ++floor) {
    const Map map = laid_out(recipe, 9, floor);
    const Recipe alone = load(run, {floor == 3 || floor == 4 ? "layers=level,level/objects"
                                                             : "layers=dungeon,dungeon/objects"});
    const Map chosen = laid_out(alone, 9, floor);
    CHECK(same_cells(map.layers[0].cells, chosen.layers[0].cells, map.window));
    CHECK((map.layers[1].objects == chosen.layers[1].objects));
    CHECK(join(faults_of(map), "; ") == "");
  }
  CHECK_HAS(refusal(run, {R"(plan.layouts={"rooms": "dungeon"})"}), R"("maze" has no layout)");
  CHECK_HAS(refusal(run, {"plan.layouts.maze=maze"}), "a level stage");
}
