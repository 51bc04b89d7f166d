#include <doctest/doctest.h>

#include <nlohmann/json.hpp>

#include "support/jumper.h"
#include "support/program.h"

using namespace seedmap;
using namespace seedmap::test;

namespace {

const std::string level = R"("stages": [{"kind": "hmm", "step": 5, "baseline": 0, "start": "plain",
  "table": {"plain": {"plain": 3, "hills": 1}, "hills": {"plain": 1, "hills": 1}},
  "states": {"plain": {"height": {"0": 3, "1": 1}, "feature": {"none": 5, "gap": 3, "hazard": 2}},
             "hills": {"height": {"-1": 1, "2": 1, "4": 2}, "feature": {"none": 1, "platform": 1},
                       "headroom": 5, "classes": {"ground": "rock"}}}}])";

/// From the last column of one span, which is always ground, to that of another.
Rect spans_across(int columns, int step) {
  const int spans = columns / step + 1;
  return {-spans * step - 1, -40, 2 * spans * step + 1, 90};
}

}  // namespace

TEST_CASE("the sidescroller can be crossed from column -5,000 to 5,000 on 200 seeds") {
  const Json file = parse_json(read_file(project_dir() / "params/sidescroller.json"), "");
  const Json plan = *std::ranges::find_if(file["stages"],
                                          [](const Json& stage) { return stage["kind"] == "hmm"; });
  const Recipe recipe = load_recipe(ParameterFile::preset("sidescroller"), {"layers=plan"});
  for (Seed seed = 1; seed <= 200; ++seed) {
    CAPTURE(seed);
    CHECK(can_cross(generate(recipe, seed, spans_across(5000, plan["step"])),
                    {plan["jump"]["height"], plan["jump"]["length"]}));
  }
}

TEST_CASE("a level can be crossed both ways with any jump, at the least step that it allows") {
  for (int height = 1; height <= 5; ++height) {
    for (int length = 1; length <= 4; ++length) {
      const int least = (5 + height - 1) / height + 2;
      for (const int step : {least, least + length}) {
        const Recipe recipe = load(
            level, {fmt::format("hmm.jump.height={}", height),
                    fmt::format("hmm.jump.length={}", length), fmt::format("hmm.step={}", step),
                    fmt::format("hmm.states.hills.headroom={}", height + 1)});
        const Map map = generate(recipe, height, spans_across(1000, step));
        INFO(height, " high, ", length, " long, step ", step);
        CHECK(can_cross(map, {height, length}));
        CHECK(can_cross(map, {height, length}, false));
      }
    }
  }
}

TEST_CASE("a level can be crossed both ways by a player of any size, at the least step for it") {
  for_each_in({1, 1, 3, 3}, [&](int width, int height) {
    for (const int extra : {0, 3}) {
      const int step = 3 + 2 * width + extra;
      const Names sized = {fmt::format("hmm.player.width={}", width),
                           fmt::format("hmm.player.height={}", height), "hmm.jump.height=2",
                           fmt::format("hmm.states.hills.headroom={}", 2 + height)};
      const Recipe recipe = load(level, sized + Names{fmt::format("hmm.step={}", step)});
      const Map map = generate(recipe, width, {-50 * step - width, -14, 100 * step + width, 20});
      INFO(width, " x ", height, ", step ", step);
      CHECK(can_cross(map, {2, 3, {width, height}}));
      CHECK(can_cross(map, {2, 3, {width, height}}, false));
      CHECK_FALSE(can_cross(map, {2, 3, {width, height + 3}}));
      CHECK_HAS(refusal(level, sized + Names{fmt::format("hmm.step={}", 2 + 2 * width)}),
                "raise this");
    }
  });
  CHECK_HAS(refusal(level, {"hmm.player.height=3"}), "needs a headroom of at least 6");
}

TEST_CASE("a player with a lesser jump cannot cross") {
  const Recipe recipe = load(level, {"hmm.step=6"});
  const Map map = generate(recipe, 1, spans_across(1000, 6));
  CHECK(can_cross(map, {3, 3}));
  CHECK_FALSE(can_cross(map, {1, 3}));
  CHECK_FALSE(can_cross(map, {3, 2}));
}

TEST_CASE(
    "each hidden state's transitions and emissions match its tables on both sides of the origin") {
  const Recipe recipe = load(level);
  for (const int first : {-100'000, 0}) {
    const Map map = generate(recipe, 3, {first, -9, 100'000, 12});
    std::map<std::string, std::map<std::string, double>> counts;
    std::string last;
    for (int x = first; x < map.window.right(); x += 5) {
      const std::string state = name_at(map, 0, x + 4, 2) == "rock" ? "hills" : "plain";
      std::string feature = "none";
      for_each_in({x, -9, 5, 12}, [&](int column, int y) {
        const std::string name = name_at(map, 0, column, y);
        if (name == "hazard" || name == "platform") feature = name;
        if (name == "air" && y == 2) feature = "gap";
        if (name == "surface" && column == x + 4) ++counts[state][std::to_string(-y)];
      });
      ++counts[state]["spans"];
      ++counts[state][feature];
      ++counts[std::exchange(last, state)][state];
    }
    const auto check = [&](const char* state, const char* event, double share) {
      INFO(state, " ", event);
      CHECK(std::abs(counts[state][event] / counts[state]["spans"] - share) < 0.02);
    };
    check("plain", "hills", 0.25);
    check("plain", "0", 0.75);
    check("plain", "1", 0.25);
    check("plain", "gap", 0.3);
    check("plain", "hazard", 0.2);
    check("plain", "platform", 0);
    check("hills", "plain", 0.5);
    check("hills", "-1", 0.25);
    check("hills", "4", 0.5);
    check("hills", "platform", 0.5);
    check("hills", "gap", 0);
  }
}

TEST_CASE("a level that could not be crossed is refused, with what to change") {
  CHECK_HAS(refusal(level, {"hmm.step=3"}), "raise this to 4 or more");
  CHECK_HAS(refusal(level, {"hmm.states.hills.headroom=3"}), "needs a headroom of at least 4");
  CHECK_HAS(refusal(level, {"hmm.states.hills=null"}), "say what \"hills\" emits");
  CHECK_HAS(refusal(level, {"hmm.states.hills.feature.pit=1"}), "unknown feature \"pit\"");
  CHECK_HAS(refusal(level, {"hmm.states.hills.height.high=1"}), "a height is a whole number");
}
