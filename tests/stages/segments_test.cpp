// The drawn segments of an `hmm` stage.
#include <doctest/doctest.h>

#include <nlohmann/json.hpp>

#include "support/jumper.h"
#include "support/program.h"

using namespace seedmap;
using namespace seedmap::test;

namespace {

/// A Tiled map with a layer for each of # ground, = platforms, ^ spikes and H ladders, and a coin
/// at each $.
void draw_segment(const Scratch& folder, const std::string& name, const Names& rows) {
  folder.write("dot.png", Image({4, 4}, {90, 60, 0, 255}));
  const std::string size = fmt::format(R"(width="{}" height="{}")", rows[0].size(), rows.size());
  const std::string cells = join(rows, "");
  std::string layers;
  for (const std::string layer : {"#Ground", "=Platforms", "^Spikes", "HLadders"}) {
    Names ids;
    for (const char cell : cells) ids.emplace_back(cell == layer[0] ? "1" : "0");
    layers += fmt::format(R"(<layer name="{}" {}><data encoding="csv">{}</data></layer>)",
                          layer.substr(1), size, join(ids, ","));
  }
  if (const std::size_t at = cells.find('$'); at != std::string::npos) {
    layers += fmt::format(
        R"(<objectgroup><object type="coin" x="{}" y="{}" width="4" height="4"/></objectgroup>)",
        at % rows[0].size() * 4, at / rows[0].size() * 4);
  }
  folder.write(name,
               fmt::format(R"(<map {} tilewidth="4" tileheight="4"><tileset firstgid="1" name="dot"
    tilewidth="4" tileheight="4"><image source="dot.png"/></tileset>{}</map>)",
                           size, layers));
}

std::string level_of(const std::string& segments, const std::string& more = "") {
  return fmt::format(R"("layers": "hmm", "stages": [{{"kind": "hmm", "table": {{"a": {{"a": 1}}}},
    "states": {{"a": {{"segments": {}}}}}{}}}])",
                     segments, more);
}

Names random_rows(Stream& stream) {
  Names rows(8, std::string(stream.between(3, 7), '.'));
  for (std::size_t x = 0; x < rows[0].size(); ++x) {
    const auto surface = stream.below(5) == 0 ? 8 : stream.between(5, 7);
    for (auto y = surface; y < 8; ++y) rows[y][x] = '#';
    if (stream.below(4) == 0) rows[stream.below(7)][x] = stream.below(3) == 0 ? '^' : '#';
  }
  return rows;
}

}  // namespace

TEST_CASE("a segment is refused if the player's size or jump does not get through it") {
  const Scratch folder;
  const auto verdict = [&](const Names& rows, const Names& overrides = {}) {
    draw_segment(folder, "s.tmx", rows);
    return folder.refusal(level_of(R"("s.tmx")"), overrides);
  };
  const Names tunnel = {"..##..", "..##..", "......", "######"};
  CHECK(verdict(tunnel) == "accepted");
  CHECK_HAS(verdict(tunnel, {"hmm.player.height=2"}), "gets no further than column 1 of s.tmx");
  CHECK(verdict(tunnel, {"hmm.player.height=2", "hmm.passable=unchecked"}) == "accepted");
  const Names shaft = {"..#..", "..#..", "#.#H.", "#.#H.", "#..H.", "#..H.", "#####"};
  CHECK(verdict(shaft, {"hmm.jump.height=1"}) == "accepted");
  CHECK_HAS(verdict(shaft, {"hmm.player.width=2"}), "a player of 2 x 1 cells");
  CHECK_HAS(verdict(shaft, {"hmm.jump.height=1", "hmm.parts.ladder=[]"}),
            "cannot get from column 4");
  CHECK(verdict({".......", "##...##"}) == "accepted");
  CHECK_HAS(verdict({"........", "##....##"}), "no further than column 1");
  CHECK_HAS(verdict({"..^^^^..", "########"}), "no further than column 1");
  CHECK_HAS(verdict({"......", "..##..", "##..##"}, {"hmm.parts.ground=Grund"}),
            "did you mean \"Ground\"");
  // Each half of the gap can be cleared, but not the two together.
  CHECK_HAS(verdict({"......", "..##.."}), "no further than column 3");
  const Names shelves = {"....", ".#..", "=#..", ".#..", "=#..", ".#..", "####"};
  CHECK(verdict(shelves, {"hmm.jump.height=2"}) == "accepted");
  CHECK(verdict(shelves, {"hmm.jump.height=2", "hmm.parts.platform=[]"}) != "accepted");
  CHECK_HAS(verdict({"...", "..."}), "nowhere to stand");
}

TEST_CASE("any segments that load can be crossed in every order, alone or among spans") {
  const Scratch folder;
  Stream stream(1);
  int accepted = 0;
  for (int trial = 0; trial < 200; ++trial) {
    for (const char* name : {"a.tmx", "b.tmx"}) draw_segment(folder, name, random_rows(stream));
    const int height = 1 + trial % 2;
    const std::string keys =
        level_of(fmt::format(R"(["a.tmx", {{"file": "b.tmx", "mirrored": true}}], "span_weight": {},
          "height": {{"0": 1, "3": 1}}, "feature": {{"gap": 1, "hazard": 1}})",
                             trial % 3 == 0 ? 1 : 0),
                 fmt::format(R"(, "step": 9, "baseline": 6, "player": {{"height": {}}})", height));
    if (folder.refusal(keys) != "accepted") continue;
    ++accepted;
    const Recipe recipe = folder.load(keys);
    // Some column near each end lies on the way.
    Map map = generate(recipe, trial, {-120, -12, 240, 30});
    bool is_crossed = false;
    for_each_in({0, 0, 9, 9}, [&](int left, int right) {
      map.window = Rect::between(left - 120, -12, 120 - right, 18);
      is_crossed = is_crossed || can_cross(map, {3, 3, {1, height}, true});
    });
    CHECK_MESSAGE(is_crossed, trial);
  }
  CHECK(accepted > 40);
  CHECK(accepted < 180);
}

TEST_CASE(
    "segments of unlike widths are whole, with their objects, and follow the table anywhere") {
  const Scratch folder;
  draw_segment(folder, "a.tmx", {"$.........", "=.........", "##########"});
  draw_segment(folder, "b.tmx", {"......$", "......^", "#######"});
  const std::string keys = R"("stages": [{"kind": "hmm",
    "table": {"a": {"a": 9, "b": 1}, "b": {"a": 1}},
    "states": {"a": {"segments": "a.tmx"}, "b": {"segments": [{"file": "b.tmx", "mirrored": true}]}}}])";
  const Recipe recipe = folder.load(keys);
  for (const int first : {-world_limit, -50'000, world_limit - 100'000}) {
    const Map map = generate(recipe, 1, {first, 0, 100'000, 3});
    const auto layer = [&](const char* name) -> const MapLayer& {
      return *std::ranges::find(map.layers, name,
                                [](const MapLayer& one) { return one.stage->name; });
    };
    std::string order;
    std::optional<int> next;
    for (const Object& coin : layer("hmm/objects").objects) {
      const int x = coin.cell.x;
      const bool is_b = layer("hmm/Spikes").cells(x, 1) != 0;
      REQUIRE((next.value_or(x) == x && is_b != (layer("hmm/Platforms").cells(x, 1) != 0)));
      next = x + (is_b ? 7 : 10);
      order += is_b ? 'b' : 'a';
    }
    CHECK(order.find("bb") == std::string::npos);
    CHECK(std::abs(std::ranges::count(order, 'b') * 11.0 / order.size() - 1) < 0.1);
  }

  // Nothing leads to the start, so the level begins there.
  const Recipe once = folder.load(keys, {"hmm.table.a.b=0", "hmm.start=b", "layers=hmm"});
  const Map map = generate(once, 1, {-1, 1, 10, 2});
  CHECK(name_at(map, 0, -1, 2).empty());
  CHECK(name_at(map, 0, 0, 1) == "hazard");
  CHECK(name_at(map, 0, 7, 1) == "platform");
}
