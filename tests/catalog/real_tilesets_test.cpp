// Other people's tilesets. The checkers here read the files anew and share no code with the
// catalog.
#include <doctest/doctest.h>

#include <map>
#include <nlohmann/json.hpp>
#include <pugixml.hpp>
#include <set>

#include "codecs/image_reader.h"
#include "support/program.h"
#include "support/statistics.h"

using namespace seedmap;
using namespace seedmap::test;

namespace {

/// A Gumin set's allowed pairs, by the tiles' names.
class GuminRules {
 public:
  std::set<std::pair<std::string, std::string>> beside;
  std::set<std::pair<std::string, std::string>> above;

  explicit GuminRules(const fs::path& path) {
    pugi::xml_document document;
    REQUIRE(document.load_file(path.c_str()));
    for (const auto tile : document.child("set").child("tiles")) {
      symmetries_[tile.attribute("name").value()] = tile.attribute("symmetry").as_string("X")[0];
    }
    for (const auto rule : document.child("set").child("neighbors")) {
      const Oriented a = parse(rule.attribute("left").value());
      const Oriented b = parse(rule.attribute("right").value());
      allow(a, b);
      allow(m(b), m(a));
      allow(r(r(b)), r(r(a)));
      allow(m(r(r(a))), m(r(r(b))));
    }
  }

 private:
  using Oriented = std::pair<std::string, int>;

  Oriented r(const Oriented& tile) const {
    const char symmetry = symmetries_.at(tile.first);
    return {tile.first, (tile.second + 1) % (symmetry == 'X'                      ? 1
                                             : symmetry == 'L' || symmetry == 'T' ? 4
                                                                                  : 2)};
  }

  Oriented m(const Oriented& tile) const {
    const auto [name, k] = tile;
    const char symmetry = symmetries_.at(name);
    return {name, symmetry == 'T' ? (4 - k) % 4 : symmetry == 'L' || symmetry == '\\' ? k ^ 1 : k};
  }

  Oriented parse(const std::string& text) const {
    const Names words = split(text, " ");
    Oriented tile{words[0], 0};
    for (int turns = words.size() > 1 ? std::stoi(words[1]) : 0; turns > 0; --turns) tile = r(tile);
    return tile;
  }

  void allow(const Oriented& left, const Oriented& right) {
    const auto name = [](const Oriented& tile) {
      return tile.first + ' ' + std::to_string(tile.second);
    };
    beside.emplace(name(left), name(right));
    above.emplace(name(r(right)), name(r(left)));
  }

  std::map<std::string, char> symmetries_;
};

int forbidden_pairs(const Map& map, const GuminRules& rules) {
  const Cells& cells = map.layers[0].cells;
  int forbidden = 0;
  for (const Cell step : {Cell{1, 0}, Cell{0, 1}}) {
    Grid<bool> seen({0, 0, 64, 64}, false);
    for_each_in({map.window.x, map.window.y, map.window.width - step.x, map.window.height - step.y},
                [&](int x, int y) {
                  if (std::exchange(seen(cells(x, y), cells(x + step.x, y + step.y)), true)) return;
                  forbidden += !(step.x ? rules.beside : rules.above)
                                    .contains({name_at(map, 0, x, y),
                                               name_at(map, 0, x + step.x, y + step.y)});
                });
  }
  return forbidden;
}

/// By tile id: the terrains at the top left, top right, bottom right and bottom left.
std::map<int, Names> read_corners(const fs::path& path) {
  pugi::xml_document document;
  REQUIRE(document.load_file(path.c_str()));
  const auto set = document.select_node("//wangset").node();
  Names terrains = {""};
  for (const auto color : set.children("wangcolor"))
    terrains.push_back(lowercase(color.attribute("name").value()));
  std::map<int, Names> corners;
  for (const auto tile : set.children("wangtile")) {
    const Names id = split(tile.attribute("wangid").value(), ",");
    for (const int position : {7, 1, 3, 5})
      corners[tile.attribute("tileid").as_int() + 1].push_back(terrains[std::stoi(id[position])]);
  }
  return corners;
}

}  // namespace

TEST_SUITE_BEGIN("real tilesets" * doctest::skip(data_dir().empty()));

TEST_CASE(
    "each Gumin set gives a valid, varied map without a block grid, with only its file named") {
  struct Expected {
    std::string name;
    int tiles;
    std::size_t pairs;
    double grid;
  };
  for (const Expected& set : {Expected{"Summer", 40, 153, 0.07},
                              {"Castle", 29, 170, 0.06},
                              {"Circuit", 40, 448, 0.06},
                              {"Knots", 13, 89, 0.06}}) {
    CAPTURE(set.name);
    const fs::path path = data_dir() / "gumin" / (set.name + ".xml");
    const GuminRules rules(path);
    REQUIRE(rules.beside.size() == set.pairs);
    const Recipe recipe = load(free_wfc(path));
    REQUIRE(recipe.catalog.tile_count() == set.tiles);

    const Map map = generate(recipe, 12345, {-512, -512, 1024, 1024}, 2);
    CHECK(forbidden_pairs(map, rules) == 0);
    CHECK(map.blocks[0].failed <= map.blocks[0].tried / 1000);
    const std::vector<double> tiles = shares(map.layers[0].cells);
    CHECK(std::count_if(tiles.begin(), tiles.end(), [](double share) { return share > 0; }) >=
          0.9 * set.tiles);
    CHECK(grid_visibility(map.layers[0].cells, 64) < set.grid);
  }
}

TEST_CASE("every subset of Knots gives a valid map") {
  const fs::path path = data_dir() / "gumin/Knots.xml";
  for (const std::string subset :
       {"Standard", "Dense", "Crossless", "TE", "T", "CL", "CE", "C", "Fabric", "Dense Fabric"}) {
    const Recipe recipe = load(free_wfc(path), {"catalog.0.subset=" + subset});
    CHECK_MESSAGE(forbidden_pairs(generate(recipe, 1, {-50, -50, 100, 100}), GuminRules(path)) == 0,
                  subset);
  }
}

TEST_CASE("the desert set follows a Markov layout of its four terrains") {
  const fs::path path = data_dir() / "tiled/desert.tsx";
  const Recipe recipe = load(R"("catalog": [{"file": )" + json_string(path.string()) + R"(}],
    "stages": [{"kind": "wfc", "follow": "markov"}, {"kind": "markov", "step": 10, "table": {
      "desert": {"desert": 4, "brick": 1, "cobblestone": 1, "dirt": 1}, "brick": {"brick": 4, "dirt": 1, "desert": 1},
      "cobblestone": {"cobblestone": 4, "brick": 1}, "dirt": {"dirt": 4, "cobblestone": 1, "desert": 1}}}],
    "layers": ["markov", "wfc"])");
  const std::map<int, Names> corners = read_corners(path);
  const Map map = generate(recipe, 12345, {-200, -200, 400, 400});
  const Cells& layout = map.layers[0].cells;
  const auto corner = [&](int x, int y, int which) {
    return corners.at(map.layers[1].cells(x, y))[which];
  };
  int mismatched = 0;
  int inland = 0;
  int agreeing = 0;
  for_each_in(map.window.padded(-2), [&](int x, int y) {
    const std::string own = corner(x, y, 0);
    mismatched +=
        corner(x - 1, y, 1) != own || corner(x - 1, y - 1, 2) != own || corner(x, y - 1, 3) != own;
    bool far_from_border = true;
    for_each_in({x - 2, y - 2, 5, 5},
                [&](int u, int v) { far_from_border &= layout(u, v) == layout(x, y); });
    inland += far_from_border;
    agreeing += far_from_border && own == name_at(map, 0, x, y);
  });
  MESSAGE(agreeing, " of ", inland, " corners three or more cells from a border agree");
  CHECK(mismatched == 0);
  CHECK(agreeing >= 0.99 * inland);
  CHECK(inland > 50'000);
  CHECK(shares(map.layers[1].cells)[46] == 0);  // Its probability is 0.
}

TEST_CASE("a Kenney sheet gives a map through paint and scatter") {
  const Scratch folder;
  folder.write("town.json", R"({"format": 1, "size": [40, 30], "catalog": [
    {"file": )" + json_string((data_dir() / "kenney/tiny-town.png").string()) +
                                R"(, "tile": [16, 16], "spacing": 1,
     "tiles": {"grass": 0, "flowers": 2, "dirt": 25, "pine": {"index": 4, "footprint": [1, 2]}}}],
    "stages": [{"kind": "automaton"},
               {"kind": "paint", "from": "automaton", "tiles": {"floor": {"grass": 5, "flowers": 1}, "wall": "dirt"}},
               {"kind": "scatter", "where": {"automaton": "floor"}, "density": 0.1, "tiles": "pine"}]})");
  succeed(folder, "generate town.json --seed 1");
  const Json map = read_json(folder / "out/map.json");
  CHECK(map["tiles"].size() == 12 * 11);
  CHECK(map["layers"][0]["data"].get<std::set<int>>() == std::set{1, 3, 26});
  CHECK(map["layers"][1]["data"].get<std::set<int>>() == std::set{0, 5, 17});
  CHECK(decode_image(folder.read("out/map.png"), "map.png").size() == Size{640, 480});
}

TEST_SUITE_END();
