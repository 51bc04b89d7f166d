#include <doctest/doctest.h>

#include "support/program.h"

using namespace seedmap;
using namespace seedmap::test;

namespace {

struct PlainAutomaton {
  int chunk;
  int percent;
  std::string born;
  std::string survives;

  Cells after(int steps, Seed seed, Rect area) const {
    Cells cells(area);
    if (steps == 0) {
      for_each_in(area, [&](int x, int y) {
        Stream stream(block_seed(seed, {floor_div(x, chunk), floor_div(y, chunk)}),
                      floor_mod(y, chunk) * chunk + floor_mod(x, chunk));
        cells(x, y) = stream.next() / 4294967296.0 < percent / 100.0 ? 2 : 1;
      });
      return cells;
    }
    const Cells before = after(steps - 1, seed, area.padded(1));
    for_each_in(area, [&](int x, int y) {
      int count = '0';
      for_each_in({x - 1, y - 1, 3, 3},
                  [&](int u, int v) { count += (u != x || v != y) && before(u, v) == 2; });
      const std::string& counts = before(x, y) == 2 ? survives : born;
      cells(x, y) = counts.find(static_cast<char>(count)) == std::string::npos ? 1 : 2;
    });
    return cells;
  }
};

}  // namespace

TEST_CASE("the bit-sliced automaton equals a plain loop for any rule, fill, chunk and window") {
  Stream stream(1);
  const auto between = [&](int low, int high) {
    return static_cast<int>(stream.between(low, high));
  };
  const auto counts = [&] {
    std::string chosen = "012345678";
    std::erase_if(chosen, [&](char) { return between(0, 1) == 0; });
    return chosen;
  };
  for (int trial = 0; trial < 60; ++trial) {
    const PlainAutomaton plain{between(1, 70), trial < 2 ? 100 * trial : between(10, 90), counts(),
                               counts()};
    const int steps = trial % 7;
    const Recipe recipe = load(fmt::format(
        R"("chunk": {}, "stages": [{{"kind": "automaton", "stream": 5, "fill": {}, "rule": "B{}/S{}", "steps": {}}}])",
        plain.chunk, plain.percent / 100.0, plain.born, plain.survives, steps));
    const Rect window{between(-100, 100), between(-100, 100),
                      trial % 2 ? 128 - 2 * steps : between(1, 140), between(1, 30)};
    CHECK(same_cells(generate(recipe, trial, window).layers[0].cells,
                     plain.after(steps, stage_seed(trial, 5), window), window));
  }
}

TEST_CASE("a rule may be written in either order and case, and nothing else passes") {
  const std::string automaton = R"("stages": [{"kind": "automaton"}])";
  CHECK(refusal(automaton, {"automaton.rule=s23/b3"}) == "accepted");
  for (const std::string rule : {"B9/S1", "23/3", "B3", "B3/S2/B4", "life"}) {
    CHECK_HAS(refusal(automaton, {"automaton.rule=" + rule}), "is not a rule such as");
  }
}
