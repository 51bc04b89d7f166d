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
