// Worlds that are learned from the village of tests/cases/layered-example.
#include <doctest/doctest.h>
#include <fmt/ranges.h>

#include <set>

#include "algorithms/boxes/islands.h"
#include "codecs/image_reader.h"
#include "codecs/xml.h"
#include "jobs/init/drawn/drawn_starter.h"
#include "support/paths.h"
#include "support/program.h"
#include "support/tiled.h"

using namespace seedmap;
using namespace seedmap::test;

namespace {

constexpr Rect drawn_window{-100, -60, 200, 160};

/// The indexes in things.tsx of the topmost tile at the left of each row. The others follow them.
struct DrawnThing {
  int width;
  std::vector<int> rows;
};

const DrawnThing drawn_house{3, {24, 32, 8, 16}};
const DrawnThing drawn_tree{2, {19, 3, 11}};

/// The shore has water on its left.
enum Plain { Grass, Water, Shore, FlippedShore };

struct LearnedVillage {
  Scratch folder;
  std::string drawing =
      replaced(replaced(read_file(project_dir() / "tests/cases/layered-example/village.tmx"),
                        "../art", "art"),
               "../art", "art");
  std::string notes;
  std::string text;
  bool may_mirror = true;
  /// Goes at the end of each map that `draw` writes.
  std::string more_layers;

  LearnedVillage() { folder.copy_case("layered-example"); }

  void draw(const std::string& file, int width, const std::vector<std::uint32_t>& ids,
            const std::string& tileset = "art/land.tsx") const {
    folder.write(file,
                 replaced(replaced(tmx_text(tileset, width, ids), "</map>", more_layers + "</map>"),
                          "tilewidth='3' tileheight='3'", "tilewidth='16' tileheight='16'"));
  }

  /// Learns a square of `Plain` tiles, and gives a part of its world.
  Grid<int> world_of(int side, const std::function<int(int, int)>& tile_at) {
    constexpr Rgba green{40, 160, 40, 255};
    Image sheet({48, 16}, {30, 60, 200, 255});
    sheet.paste(Image({16, 16}, green), {0, 0});
    sheet.paste(Image({8, 16}, green), {40, 0});
    folder.write("plain.png", sheet);
    folder.write("plain.tsx",
                 "<tileset name='plain' tilewidth='16' tileheight='16'><image "
                 "source='plain.png'/></tileset>");
    std::vector<std::uint32_t> ids;
    for_each_in({0, 0, side, side}, [&](int x, int y) { ids.push_back(1 + tile_at(x, y)); });
    draw("plain.tmx", side, ids, "plain.tsx");
    learn({{"plain.tmx"}}, usual_weaving_work / 12);
    const Recipe learned = recipe();
    const Map map = generate(learned, 1, drawn_window);
    Grid<int> tiles(drawn_window);
    for_each_in(drawn_window, [&](int x, int y) {
      const TileId id = map.layers[0].cells(x, y);
      tiles(x, y) = learned.catalog.tile(id).original ? FlippedShore : id - 1;
    });
    return tiles;
  }

  /// With a small part of the usual work.
  void learn(std::vector<DrawnRequest::Example> examples = {{"village.tmx"}},
             std::int64_t work = 2'000'000) {
    folder.write("village.tmx", drawing);
    for (DrawnRequest::Example& example : examples) example.file = folder / example.file;
    const Starter starter = drawn_starter({examples, folder / "start", work, 2, may_mirror});
    notes = join(starter.notes, "\n");
    text = read_file(write_starter(starter, folder / "start"));
  }

  Recipe recipe(const Names& overrides = {}) const {
    return load_recipe({folder.write("start/changed.json", text)}, overrides);
  }
};

/// Is added to the index of a flipped tile.
constexpr int flipped_thing = 1000;

/// The index in things.tsx of each cell's topmost tile of that set, or -1.
Grid<int> things_in(const Map& map) {
  Grid<int> things(map.window, -1);
  const Catalog& catalog = map.recipe->catalog;
  const auto add = [&](Cell cell, TileId id) {
    if (id == 0 || catalog.tileset_of(id).name != "things") return;
    const std::optional<int> original = catalog.tile(id).original;
    things(cell.x, cell.y) =
        original ? flipped_thing + *original : id - catalog.tileset_of(id).first_id;
  };
  for (const MapLayer& layer : map.layers) {
    for (const Object& object : layer.objects) add(object.cell, object.tile);
    if (layer.stage->layer.type == LayerType::Tiles)
      for_each_in(map.window, [&](int x, int y) { add({x, y}, layer.cells(x, y)); });
  }
  return things;
}

/// Checks that every tile of such a thing lies in a whole one, and returns those.
std::vector<Rect> whole_things(const Map& map, const DrawnThing& thing) {
  const Grid<int> things = things_in(map);
  const Rect parts{0, 0, thing.width, static_cast<int>(thing.rows.size())};
  std::vector<Rect> found;
  int broken = 0;
  for (const bool is_flipped : {false, true}) {
    const auto part = [&](int across, int down) {
      return thing.rows[down] + (is_flipped ? flipped_thing + thing.width - 1 - across : across);
    };
    for_each_in(map.window.padded(-5), [&](int x, int y) {
      for_each_in(parts, [&](int across, int down) {
        if (things(x, y) != part(across, down)) return;
        for_each_in(parts, [&](int u, int v) {
          broken += things(x - across + u, y - down + v) != part(u, v);
        });
        if (across == 0 && down == 0) found.push_back({x, y, parts.width, parts.height});
      });
    });
  }
  CHECK(broken == 0);
  return found;
}

std::vector<Island> areas_of(const Grid<Wang>& ground, int terrain) {
  Grid<bool> marks(ground.rect());
  std::ranges::transform(ground.values(), marks.values().begin(), [&](const Wang& corners) {
    return std::ranges::count(corners, terrain) > 0;
  });
  return islands_of(std::move(marks));
}

/// The total variation distance to the shares of the tiles in a map's CSV.
double share_distance(const Map& map, const std::string& drawing) {
  std::map<int, std::array<double, 2>> counts;
  for (const Element& layer : parse_xml(drawing, "").children) {
    for (const std::string& id :
         layer.name == "layer" ? split(layer.child("data").text, ",") : Names{})
      ++counts[std::stoi(id)][0];
  }
  for (std::size_t layer = 0; layer < 3; ++layer) {
    for (const TileId id : map.layers[layer].cells.values()) ++counts[id][1];
  }
  counts.erase(0);
  std::array<double, 2> totals{};
  for (const auto& [id, both] : counts) totals = {totals[0] + both[0], totals[1] + both[1]};
  double distance = 0;
  for (const auto& [id, both] : counts)
    distance += std::abs(both[0] / totals[0] - both[1] / totals[1]) / 2;
  return distance;
}

}  // namespace

TEST_CASE("a drawn village gives an endless world like it") {
  LearnedVillage village;
  village.learn({{"village.tmx"}}, usual_weaving_work / 6);
  CHECK_HAS(village.notes, "1 house, 1 tree");
  const Image pieces = decode_image(village.folder.read("start/pieces.png"), "");
  const Image art = decode_image(village.folder.read("art/things.png"), "");
  const Rgba wall = art(16 + 8, 16 + 8);
  REQUIRE(wall.alpha == 255);
  CHECK(std::ranges::count(pieces.pixels(), wall) > 0);
  const Recipe recipe = village.recipe();
  CHECK(recipe.warnings.empty());
  const Map map = generate(recipe, 1, drawn_window, 2);
  Names layers;
  for (const MapLayer& layer : map.layers) layers.push_back(layer.stage->name);
  REQUIRE(layers == Names{"Ground", "Buildings", "Above", "Things"});
  CHECK(share_distance(map, village.drawing) < 0.2);

  const Grid<Wang> ground = listed_terrains(map, 0, village.folder / "art/land.tsx");
  CHECK(mismatched_sides(ground) < drawn_window.area() / 400);
  const std::vector<Rect> houses = whole_things(map, drawn_house);
  CHECK(houses.size() > 80);
  CHECK(whole_things(map, drawn_tree).size() > 120);
  const auto is_wet = [&](Rect house) {
    return std::ranges::count(ground(house.x + 1, house.bottom() - 1), 2) > 0;
  };
  CHECK(std::ranges::count_if(houses, is_wet) == 0);
  CHECK(map.layers[3].objects.size() > 30);

  std::set<std::size_t> pond_sizes;
  for (const Island& pond : areas_of(ground, 2)) pond_sizes.insert(pond.cells.size());
  CHECK(pond_sizes.size() >= 8);
  const std::vector<Island> paths = areas_of(ground, 3);
  CHECK(std::ranges::any_of(paths, [](const Island& path) { return path.box.width > 120; }));

  const Map chunk = generate(recipe, 1, {32, -32, 32, 32});
  for (std::size_t layer = 0; layer < 4; ++layer)
    CHECK(same_cells(chunk.layers[layer].cells, map.layers[layer].cells, chunk.window));

  // It can be steered as its comments say.
  const std::size_t trees = whole_things(map, drawn_tree).size();
  village.text =
      replaced(replaced(replaced(village.text, R"(// {"name": "more")", R"({"name": "more")"),
                        R"(//  "where")", R"("where")"),
               R"("trees"])", R"("trees", "more"])");
  const Recipe steered = village.recipe({"houses.where=distance(is(terrain, dirt), 16) < 9"});
  const Map changed = generate(steered, 1, drawn_window);
  CHECK(changed.shortfalls.empty());
  CHECK(whole_things(changed, drawn_tree).size() > trees + 50);
  const std::vector<Rect> kept = whole_things(changed, drawn_house);
  CHECK(kept.size() < houses.size());
  REQUIRE(kept.size() > 10);
  for (const Rect house : kept) {
    bool is_by_road = drawn_window.overlap(house.padded(9)) != house.padded(9);
    for_each_in(house.padded(9).overlap(drawn_window),
                [&](int x, int y) { is_by_road |= std::ranges::count(ground(x, y), 3) > 0; });
    CHECK(is_by_road);
  }
}

TEST_CASE("marks make pieces, and collision and properties travel with what they belong to") {
  LearnedVillage village;
  // The house at 5,5 is marked, and has a box of collision and a door. One tileset lies in the map.
  village.drawing = replaced(village.drawing, "</map>", R"(
    <objectgroup name="Pieces"><object name="../Inn &amp; &quot;Co&quot;" x="80" y="80" width="48" height="64"/></objectgroup>
    <objectgroup name="Collision" visible="0"><object x="80" y="112" width="48" height="32"/></objectgroup>
    <objectgroup name="world"><object type="warp" x="96" y="128" width="16" height="16">
      <properties><property name="to" value="&lt;inn&gt;"/></properties></object>
      <object type="patrol" x="0" y="0"><polyline points="0,0 90,90"/></object></objectgroup></map>)");
  village.drawing = replaced(
      village.drawing, R"(source="art/things.tsx"/>)",
      R"(name="things" tilewidth="16" tileheight="16"><image source="art/things.png"/></tileset><tileset firstgid="99" name="unused" tilewidth="1" tileheight="1"/>)");
  village.learn();
  CHECK_HAS(village.notes, "lines, and polygons that have properties or enclose no cell: patrol");
  CHECK(fs::exists(village.folder / "start/pieces/___Inn____Co_.tmx"));
  const Recipe recipe = village.recipe();
  const Map map = generate(recipe, 2, drawn_window);
  REQUIRE(map.layers.size() == 6);
  CHECK(map.layers[4].stage->name == "Collision");
  CHECK(map.layers[4].stage->layer.style.is_hidden);
  const Grid<int> things = things_in(map);
  REQUIRE(map.layers[5].objects.size() > 5);
  for (const Object& door : map.layers[5].objects) {
    CHECK(*door.text_of("to") == "<inn>");
    CHECK(things(door.cell.x, door.cell.y) % flipped_thing == drawn_house.rows[3] + 1);
  }
  REQUIRE(map.layers[4].objects.size() > 5);
  for (const Object& box : map.layers[4].objects) {
    CHECK(box.size == Size{3, 2});
    CHECK(things(box.cell.x + 1, box.cell.y) % flipped_thing == drawn_house.rows[2] + 1);
  }
}

TEST_CASE("what lies on the ground within a mark goes where its piece goes") {
  LearnedVillage village;
  village.drawing = replaced(village.drawing, "</map>", R"(
    <objectgroup name="Pieces"><object name="inn house" x="80" y="80" width="48" height="80"/></objectgroup>
    <objectgroup name="Doors"><object name="door" x="104" y="152"><point/></object></objectgroup></map>)");
  village.learn({{"village.tmx"}}, usual_weaving_work / 12);
  const Recipe recipe = village.recipe({"houses.where=x < 0"});
  const Map map = generate(recipe, 1, drawn_window);
  const Grid<int> things = things_in(map);
  REQUIRE(map.layers.back().stage->name == "Doors");
  REQUIRE(map.layers.back().objects.size() > 1);
  for (const Object& door : map.layers.back().objects) {
    if (door.cell.y > drawn_window.y)
      CHECK(things(door.cell.x, door.cell.y - 1) % flipped_thing == drawn_house.rows[3] + 1);
  }
}

TEST_CASE("the name of a mark says what its piece is") {
  LearnedVillage village;
  village.drawing = replaced(village.drawing, "</map>", R"(<objectgroup name="Pieces">
    <object name="Hollow Tree" x="80" y="80" width="48" height="64"/></objectgroup></map>)");
  village.learn();
  CHECK_HAS(village.notes, "named by size and colour: 2 trees");
}

TEST_CASE("the box of a trigger makes no piece of the road that runs through it") {
  LearnedVillage village;
  village.drawing = replaced(village.drawing, "</map>", R"(<objectgroup name="Events">
    <object name="ambush" x="336" y="80" width="112" height="96"/>
    <object name="inn" x="80" y="80" width="48" height="64"/></objectgroup></map>)");
  village.learn();
  CHECK(fs::exists(village.folder / "start/pieces/inn.tmx"));
  CHECK_FALSE(fs::exists(village.folder / "start/pieces/ambush.tmx"));
}

TEST_CASE("collision stays at the ponds, and leaves no invisible walls in the grass") {
  // Each pond's box is a cell wider all round, and four more keep the player within the map.
  LearnedVillage village;
  village.more_layers = "<objectgroup name='Objects'>";
  for (const Rect box : {Rect{7, 7, 8, 8},
                         {23, 23, 8, 8},
                         {0, 0, 40, 1},
                         {0, 39, 40, 1},
                         {0, 0, 1, 40},
                         {39, 0, 1, 40}})
    village.more_layers += fmt::format("<object name='wall' x='{}' y='{}' width='{}' height='{}'/>",
                                       16 * box.x, 16 * box.y, 16 * box.width, 16 * box.height);
  village.more_layers += "</objectgroup>";
  const Grid<int> tiles = village.world_of(40, [](int x, int y) {
    return Rect{8, 8, 6, 6}.contains({x, y}) || Rect{24, 24, 6, 6}.contains({x, y}) ? Water : Grass;
  });
  const Recipe recipe = village.recipe();
  const Map map = generate(recipe, 1, drawn_window);
  Grid<bool> is_blocked(drawn_window, false);
  for (const Object& wall : map.layers[1].objects) {
    CHECK(wall.type == "wall");
    for_each_in(
        Rect{wall.cell.x, wall.cell.y, wall.size.width, wall.size.height}.overlap(drawn_window),
        [&](int x, int y) { is_blocked(x, y) = true; });
  }
  int wet = 0;
  int open_water = 0;
  int stray = 0;
  for_each_in(drawn_window.padded(-16), [&](int x, int y) {
    bool is_by_water = false;
    for_each_in(square_around({x, y}, 1),
                [&](int u, int v) { is_by_water |= tiles(u, v) == Water; });
    wet += tiles(x, y) == Water;
    open_water += tiles(x, y) == Water && !is_blocked(x, y);
    stray += is_blocked(x, y) && !is_by_water;
  });
  CHECK_HAS(village.notes, "left out the collision and other areas");
  CHECK(wet > 200);
  CHECK(open_water == 0);
  CHECK(stray < wet / 20);
}

TEST_CASE("a tree that was put together of objects stays whole, in the mirror image too") {
  LearnedVillage village;
  village.more_layers =
      "<tileset firstgid='49' source='art/things.tsx'/><objectgroup name='Trees'>";
  for (const Cell corner : {Cell{3, 3}, {14, 5}, {8, 13}, {18, 17}}) {
    for_each_in({0, 0, 2, 3}, [&](int x, int y) {
      village.more_layers +=
          fmt::format("<object gid='{}' x='{}' y='{}' width='16' height='16'/>",
                      49 + drawn_tree.rows[y] + x, 16 * (corner.x + x), 16 * (corner.y + y + 1));
    });
  }
  village.more_layers += "</objectgroup>";
  village.draw("park.tmx", 24, std::vector<std::uint32_t>(576, 1));
  village.learn({{"park.tmx"}}, usual_weaving_work / 12);
  const Recipe recipe = village.recipe();
  CHECK(whole_things(generate(recipe, 1, drawn_window), drawn_tree).size() > 100);
}

TEST_CASE("a wall of tiles that are larger than a cell stays closed") {
  // A pool has bricks of 2 x 2 cells all round it, each of which hangs by its lower left cell.
  constexpr int side = 30;
  constexpr Rect pool{10, 10, 8, 8};
  LearnedVillage village;
  village.folder.write("brick.png", Image({32, 32}, {150, 50, 40, 255}));
  std::vector<std::uint32_t> bricks;
  for_each_in({0, 0, side, side}, [&](int x, int y) {
    const bool is_wall = pool.padded(2).contains({x, y}) && !pool.contains({x, y});
    bricks.push_back(is_wall && x % 2 == 0 && y % 2 == 1 ? 9 : 0);
  });
  village.more_layers = fmt::format(
      "<tileset firstgid='9' name='brick' tilewidth='32' tileheight='32'><image "
      "source='brick.png'/></tileset>"
      "<layer name='Walls' width='{0}' height='{0}'><data encoding='csv'>{1}</data></layer>",
      side, fmt::join(bricks, ","));
  const Grid<int> ground = village.world_of(side, [&](int x, int y) {
    return pool.contains({x, y}) ? Water : Grass;
  });
  const Recipe recipe = village.recipe();
  const Map map = generate(recipe, 1, drawn_window);
  const auto bricks_over = [&](int x, int y) {
    int count = 0;
    for_each_in({x - 1, y, 2, 2}, [&](int u, int v) { count += map.layers[1].cells(u, v) != 0; });
    return count;
  };
  int banks = 0;
  int wrong = 0;
  for_each_in(drawn_window.padded(-3), [&](int x, int y) {
    bool is_by_water = false;
    for_each_in(square_around({x, y}, 2),
                [&](int u, int v) { is_by_water |= ground(u, v) == Water; });
    const bool is_bank = is_by_water && ground(x, y) == Grass;
    banks += is_bank;
    wrong += bricks_over(x, y) != (is_bank ? 1 : 0);
  });
  CHECK(banks > 500);
  CHECK(wrong < banks / 50);
}

TEST_CASE("a frame round the drawing is left out, unless its tiles are in the drawing too") {
  const auto framed = [](int x, int y) {
    if (!Rect{2, 2, 26, 26}.contains({x, y})) return x == 14 ? Grass : Water;
    return x % 8 == 6 && y % 8 == 6 ? Shore : Grass;
  };
  LearnedVillage village;
  const Grid<int> tiles = village.world_of(30, framed);
  CHECK_HAS(village.notes, "the frame that runs round it, 2 cells thick");
  CHECK(std::ranges::count(tiles.values(), Water) == 0);
  CHECK(std::ranges::count(tiles.values(), Shore) > 0);

  const Grid<int> with_bay = LearnedVillage().world_of(
      30, [&](int x, int y) { return x < 8 && y < 12 ? Water : framed(x, y); });
  CHECK(std::ranges::count(with_bay.values(), Water) > drawn_window.area() / 10);
}

TEST_CASE("each biome is learned from its own drawing, and no house is cut at a border") {
  LearnedVillage village;
  village.draw("desert.tmx", 12, std::vector<std::uint32_t>(144, 32));
  village.learn({{"village.tmx", "green"}, {"desert.tmx", "dry"}}, usual_weaving_work / 6);
  const Recipe recipe =
      village.recipe({"climate.period=90", "layers=Ground,Buildings,Above,biomes"});
  const Map map = generate(recipe, 1, drawn_window, 2);
  CHECK(whole_things(map, drawn_house).size() > 20);
  int dry = 0;
  int wrong = 0;
  for_each_in(drawn_window, [&](int x, int y) {
    dry += name_at(map, 3, x, y) == "dry";
    wrong += map.layers[0].cells(x, y) == 0 ||
             (name_at(map, 3, x, y) == "dry" && name_at(map, 0, x, y) != "31");
  });
  CHECK(dry > drawn_window.area() / 5);
  CHECK(wrong == 0);
}

TEST_CASE("a sea of which only one shore was drawn gets the others from its tileset") {
  constexpr std::size_t side = 20;
  std::vector<std::uint32_t> ids(side * side, 1);
  std::fill_n(ids.begin(), 7 * side, 4);
  std::fill_n(ids.begin(), 6 * side, 16);
  LearnedVillage village;
  village.draw("coast.tmx", side, ids);
  village.learn({{"coast.tmx"}}, usual_weaving_work / 6);
  CHECK_HAS(village.notes, "took the sides that were not drawn from the tilesets, for 1 terrain");
  CHECK_HAS(village.notes, "only 400 cells were drawn");
  const Recipe recipe = village.recipe();
  const Grid<Wang> ground =
      listed_terrains(generate(recipe, 1, drawn_window), 0, village.folder / "art/land.tsx");
  CHECK(mismatched_sides(ground) < drawn_window.area() / 400);
  std::int64_t wet = 0;
  for (const Island& sea : areas_of(ground, 2)) wet += std::ssize(sea.cells);
  CHECK(wet > drawn_window.area() / 6);
  CHECK(wet < drawn_window.area() / 2);
}

TEST_CASE("a mirror image gives a sea the east shore that no tileset has") {
  const auto coast = [](int x, int) { return x < 6 ? Water : x == 6 ? Shore : Grass; };
  LearnedVillage village;
  const Grid<int> tiles = village.world_of(20, coast);
  CHECK_HAS(village.notes, "some tiles are flipped");
  CHECK(village.recipe().graph.shortcuts.at(0).overrides == Names{"land.shuffle=8"});
  CHECK(std::ranges::count(tiles.values(), Water) > drawn_window.area() / 6);
  CHECK(std::ranges::count(tiles.values(), FlippedShore) > drawn_window.height);
  int mismatched = 0;
  for_each_in(drawn_window.padded(-1), [&](int x, int y) {
    const bool ends_wet = tiles(x, y) == Water || tiles(x, y) == FlippedShore;
    mismatched += ends_wet != (tiles(x + 1, y) == Water || tiles(x + 1, y) == Shore);
  });
  CHECK(mismatched < drawn_window.area() / 1000);

  LearnedVillage unmirrored;
  unmirrored.may_mirror = false;
  const Grid<int> upright = unmirrored.world_of(20, coast);
  CHECK(std::ranges::count(upright.values(), FlippedShore) == 0);
}

TEST_CASE("thin channels do not melt into lakes") {
  const auto channels = [](int x, int y) {
    const bool is_pond = x % 30 >= 4 && x % 30 < 12 && y % 30 >= 4 && y % 30 < 12;
    return is_pond || (x % 15 == 7 && y > 3 && y < 55) || (y % 20 == 8 && x > 3 && x < 55) ? Water
                                                                                           : Grass;
  };
  const auto banks_per_cell = [](Rect area, const auto& tile_at) {
    int banks = 0;
    for_each_in(area, [&](int x, int y) {
      banks += (tile_at(x, y) != tile_at(x + 1, y)) + (tile_at(x, y) != tile_at(x, y + 1));
    });
    return static_cast<double>(banks) / static_cast<double>(area.area());
  };
  const Grid<int> tiles = LearnedVillage().world_of(60, channels);
  // Without a price on rims, fewer than 0.6 of the banks are left.
  CHECK(banks_per_cell(drawn_window.padded(-1), tiles) >
        0.75 * banks_per_cell({0, 0, 60, 60}, channels));
}

TEST_CASE("a wide margin around a drawing counts for little") {
  // A hundredth of the canvas is water, and a quarter of what lies between the ponds.
  const Grid<int> tiles = LearnedVillage().world_of(100, [](int x, int y) {
    return x / 20 == 2 && y / 20 == 2 && x % 10 < 5 && y % 10 < 5 ? Water : Grass;
  });
  CHECK(std::ranges::count(tiles.values(), Water) > drawn_window.area() / 20);
  CHECK(std::ranges::count(tiles.values(), Water) < drawn_window.area() / 4);
}

TEST_CASE("what was drawn once comes back far apart, and what was drawn often does not thin out") {
  // One cross of shores is the landmark, and there are ponds all over.
  const auto drawn = [](int x, int y) {
    if (std::abs(x - 20) + std::abs(y - 20) <= 1) return Shore;
    return x % 10 / 2 == 2 && y % 10 / 2 == 2 ? Water : Grass;
  };
  const Grid<int> tiles = LearnedVillage().world_of(40, drawn);
  const auto copies_of_drawing = drawn_window.area() / (40 * 40);
  const auto crosses = (std::ranges::count(tiles.values(), Shore) +
                        std::ranges::count(tiles.values(), FlippedShore)) /
                       5;
  CHECK(crosses > 0);
  CHECK(crosses < copies_of_drawing / 2);
  CHECK(std::ranges::count(tiles.values(), Water) > copies_of_drawing * 64 * 3 / 4);
}

TEST_CASE("art in a layer that is called collision is art") {
  LearnedVillage village;
  village.drawing = replaced(village.drawing, R"(name="Buildings")", R"(name="tree-collisions")");
  village.learn();
  CHECK_HAS(village.notes, "1 house, 1 tree");
}

TEST_CASE("things stay whole though a packed sheet has their tiles apart") {
  LearnedVillage village;
  const Image sheet = decode_image(village.folder.read("art/things.png"), "");
  Image row({40 * 16, 16});
  for (int index = 0; index < 40; ++index)
    row.paste(sheet.crop({index % 8 * 16, index / 8 * 16}, {16, 16}), {index * 16, 0});
  village.folder.write("art/things.png", row);
  village.learn({{"village.tmx"}}, usual_weaving_work / 6);
  CHECK_HAS(village.notes, "1 house, 1 tree");
  const Recipe recipe = village.recipe();
  CHECK(whole_things(generate(recipe, 1, drawn_window), drawn_tree).size() > 120);
}

TEST_CASE("a piece that never stands free is kept, and is said to be unused") {
  LearnedVillage village;
  std::vector<int> trees;
  for_each_in({0, 0, 16, 16}, [&](int x, int y) {
    trees.push_back(Rect{4, 4, 8, 3}.contains({x, y}) ? 49 + drawn_tree.rows[y - 4] + x % 2 : 0);
  });
  village.more_layers = fmt::format(
      "<tileset firstgid='49' source='art/things.tsx'/>"
      "<layer name='Trees' width='16' height='16'><data encoding='csv'>{}</data></layer>",
      fmt::join(trees, ","));
  village.draw("avenue.tmx", 16, std::vector<std::uint32_t>(256, 1));
  village.learn({{"avenue.tmx"}});
  CHECK_HAS(village.notes, "since they never stand free in the cloth: tree-1");
  CHECK(fs::exists(village.folder / "start/pieces/tree-1.tmx"));
}

TEST_CASE("what is not learned whole is told") {
  const LearnedVillage village;
  village.folder.write("village.tmx", village.drawing);
  CHECK_HAS(run(village.folder, "generate example.json --seed 1").err,
            R"(this learns the layer "Ground" alone, and nothing of Buildings, Above)");
  CHECK_HAS(village.folder.refusal(R"("stages": [{"kind": "quilt", "cloth": "village.tmx"}])"),
            "is not a cloth; to weave one, run: seedmap init --from village.tmx");
  CHECK_HAS(run(village.folder, "init --from village.tmx --from art/land.tsx").err,
            "land.tsx is not a Tiled map");
  CHECK_HAS(run(village.folder, "init village.tmx").err, "write: --from village.tmx");
  CHECK_HAS(run(village.folder, "init --biome village.tmx").err, "such as forest=woods.tmx");
}
