#include <doctest/doctest.h>

#include <map>
#include <nlohmann/json.hpp>

#include "algorithms/chains/chain.h"
#include "support/program.h"
#include "support/statistics.h"

using namespace seedmap;
using namespace seedmap::test;

namespace {

Recipe chain_along(const std::string& axis, const Json& table, const std::string& start) {
  const Json stage = {
      {"kind", "markov"}, {"along", axis}, {"step", 1}, {"start", start}, {"table", table}};
  return load(R"("stages": [)" + stage.dump() + "]");
}

std::string states_between(const Recipe& recipe, int first, int last) {
  const Map map = generate(recipe, 3, Rect::between(first, 0, last + 1, 1));
  std::string states;
  for (int x = first; x <= last; ++x) states += name_at(map, 0, x, 0);
  return states;
}

/// Sparse enough to be periodic, to have dead ends, or to fall apart, now and then.
Chain random_chain(Stream& stream) {
  const auto count = stream.between(1, 6);
  Names states;
  Chain::Table table(count, std::vector<Weight>(count));
  for (auto& row : table) {
    states.push_back(std::to_string(states.size()));
    for (auto entries = stream.between(1, 2); entries > 0; --entries)
      row[stream.below(count)] += stream.between(1, 50);
  }
  return {states, table};
}

}  // namespace

TEST_CASE("the jump to a far position equals the plain walk, for any chain") {
  Stream stream(1);
  for (int trial = 0; trial < 300; ++trial) {
    const Chain chain = random_chain(stream);
    const Seed seed = stream.next();
    int state = 0;
    for (std::uint32_t steps = 0; steps < 3000; ++steps) {
      if (steps % 271 < 2) REQUIRE(chain.state_after(0, seed, steps) == state);
      state = chain.step(state, draw_at(seed, steps));
    }
  }
}

TEST_CASE("measured transitions match the table on both sides of the origin, along x and y") {
  // Not its own reverse, so walking leftward with the same table would fail.
  const Json table = {{"a", {{"a", 0.6}, {"b", 0.4}}},
                      {"b", {{"b", 0.2}, {"c", 0.8}}},
                      {"c", {{"a", 0.3}, {"b", 0.05}, {"c", 0.65}}}};
  constexpr int length = 100'000;
  for (const Cell axis : {Cell{1, 0}, Cell{0, 1}}) {
    const Recipe recipe = chain_along(axis.x ? "x" : "y", table, "b");
    for (const int first : {-1'000'000'000, -length, 0, 1'000'000'000}) {
      const Map map =
          generate(recipe, 12345,
                   {first * axis.x, first * axis.y, 1 + length * axis.x, 1 + length * axis.y});
      double counts[3][4] = {};
      const auto values = map.layers[0].cells.values();
      for (int i = 0; i < length; ++i) {
        ++counts[values[i] - 1][values[i + 1] - 1];
        ++counts[values[i] - 1][3];
      }
      for_each_in({0, 0, 3, 3}, [&](int to, int from) {
        const Names names = {"a", "b", "c"};
        const double expected = table[names[from]].value(names[to], 0.0);
        CHECK(std::abs(counts[from][to] / counts[from][3] - expected) <=
              (expected == 0 ? 0 : 0.01));
      });
    }
  }
}

TEST_CASE("left of the origin the walk is one that could have led to the start") {
  const Json cycle = {{"a", {{"b", 1}}}, {"b", {{"c", 1}}}, {"c", {{"a", 1}}}};
  CHECK(states_between(chain_along("x", cycle, "a"), -4, 3) == "cabcabca");
  CHECK(states_between(chain_along("x", cycle, "a"), -999'999'999, -999'999'997) == "abc");

  const Json line = {
      {"a", {{"a", 1}, {"b", 1}}}, {"b", {{"c", 1}}}, {"c", {{"c", 1}}}, {"z", {{"b", 1}}}};
  CHECK(states_between(chain_along("x", line, "b"), -3, 2) == "aaabcc");
  CHECK(states_between(chain_along("x", line, "z"), -3, 2) == "zzzzbc");
}

TEST_CASE("on the plane, biomes have the chain's long-run shares in every quadrant and far out") {
  const Recipe recipe = load(R"("stages": [{"kind": "markov", "step": 4, "start": "a",
                                            "table": {"a": {"a": 7, "b": 3}, "b": {"a": 1, "b": 9}}}])");
  for (const Cell corner : {Cell{0, 0}, {-800, 0}, {-800, -800}, {1'000'000'000, -1'000'000'000}}) {
    const Map map = generate(recipe, 7, {corner.x, corner.y, 800, 800});
    const Cells& cells = map.layers[0].cells;
    CHECK(std::abs(shares(cells)[1] - 0.25) < 0.03);
    CHECK(correlation(cells, cells, {1, 0}) > 0.7);
    CHECK(std::abs(correlation(cells, cells, {2, 0}) - correlation(cells, cells, {0, 2})) < 0.03);
  }
}

TEST_CASE("a faulty table is refused with its row") {
  const auto fault = [](const std::string& keys) {
    return refusal(R"("stages": [{"kind": "markov", )" + keys + "}]");
  };
  CHECK_HAS(fault(R"("table": {"a": {"a": 0}})"), "table.a: this row sums to zero");
  CHECK_HAS(fault(R"("table": {"sand": {"snad": 1}})"),
            R"(table.sand.snad: "snad" has no row in the table (did you mean "sand"?))");
  CHECK_HAS(fault(R"("table": {"a": {"a": -1}})"), "table.a.a: -1 is not between 0 and");
  CHECK_HAS(fault(R"("table": {"a": {"a": 1}}, "start": "b")"), R"(start: unknown state "b")");
}

TEST_CASE("in format 2 two states whose weight is 0 never touch, whatever the table") {
  Stream stream(2);
  int mended = 0;
  for (int trial = 0; trial < 90; ++trial) {
    const Chain chain = random_chain(stream);
    Json stage = {
        {"kind", "markov"}, {"along", trial % 3 == 0 ? "x" : "plane"}, {"step", 1 << trial % 5}};
    const auto count = static_cast<int>(chain.states().size());
    for_each_in({0, 0, count, count}, [&](int to, int from) {
      stage["table"][chain.states()[from]][chain.states()[to]] = chain.table()[from][to];
    });
    const std::string keys = R"("stages": [)" + stage.dump() + "]";
    const auto faults = [&](const Recipe& recipe) {
      const Map map = generate(recipe, trial, {-40, -30, 80, 60});
      const Cells& cells = map.layers[0].cells;
      int found = cells(0, 0) != 1;
      for_each_in(map.window.padded(-1), [&](int x, int y) {
        for (const int other :
             {cells(x + 1, y), cells(x - 1, y + 1), cells(x, y + 1), cells(x + 1, y + 1)}) {
          const int own = cells(x, y);
          found += own != other &&
                   chain.table()[own - 1][other - 1] + chain.table()[other - 1][own - 1] == 0;
        }
      });
      return found;
    };
    CHECK_MESSAGE(faults(load(keys, {"format=2"})) == 0, keys);
    mended += faults(load(keys)) > 0;
  }
  CHECK(mended > 10);
}

TEST_CASE("the strips between states change only cells near a border that the table forbids") {
  const std::string coast = R"("stages": [{"kind": "markov", "step": 8, "table": {
    "water": {"water": 2, "sand": 1}, "sand": {"water": 1, "sand": 2, "grass": 1},
    "grass": {"sand": 1, "grass": 2, "snow": 1}, "snow": {"grass": 1, "snow": 2}}}])";
  const Recipe loose = load(coast);
  const Recipe strict = load(coast, {"markov.touching=listed"});
  const Map before = generate(loose, 1, {0, 0, 128, 128});
  const Map after = generate(strict, 1, before.window);
  const auto rank = [&](int x, int y) {
    return find_name({"water", "sand", "grass", "snow"}, name_at(before, 0, x, y)).value();
  };
  int changed = 0;
  for_each_in(before.window.padded(-4), [&](int x, int y) {
    if (before.layers[0].cells(x, y) == after.layers[0].cells(x, y)) return;
    ++changed;
    bool has_cause = false;
    for_each_in(square_around({x, y}, 4), [&](int near_x, int near_y) {
      has_cause |= std::abs(rank(near_x, near_y) - rank(x, y)) > 1;
    });
    REQUIRE(has_cause);
  });
  CHECK(changed > 500);
  CHECK(changed < 120 * 120 / 4);
}

TEST_CASE("in format 2 a start that nothing leads to is walked outward on both sides") {
  const Recipe recipe = load(R"("stages": [{"kind": "markov", "along": "x", "step": 1, "start": "t",
    "table": {"t": {"f": 1}, "f": {"w": 1}, "w": {"f": 1}}}])",
                             {"format=2"});
  CHECK(states_between(recipe, -4, 4) == "wfwftfwfw");

  const Recipe old =
      chain_along("x", {{"t", {{"f", 1}}}, {"f", {{"f", 1}, {"w", 1}}}, {"w", {{"f", 1}}}}, "t");
  CHECK_HAS(join(generate(old, 1, {-4, 0, 8, 1}).shortfalls, ""),
            "no loop of the table leads to \"t\"");
  CHECK(generate(old, 1, {0, 0, 8, 1}).shortfalls.empty());
}
