#include <doctest/doctest.h>

#include <set>

#include "algorithms/chains/two_way_walk.h"
#include "support/program.h"

using namespace seedmap;
using namespace seedmap::test;

namespace {

int plainly_walked(const Chain& chain, int state, Seed stream, std::uint32_t steps) {
  for (std::uint32_t i = 0; i < steps; ++i) state = chain.step(state, draw_at(stream, i));
  return state;
}

/// Its rows range from lively to so sticky that some weights are never drawn.
Chain random_chain(Stream& dice) {
  const int count = 2 + static_cast<int>(dice.below(3));
  Chain::Table table(count, std::vector<Weight>(count));
  Names states;
  for (int from = 0; from < count; ++from) {
    states.push_back(std::to_string(from));
    for (Weight& weight : table[from]) weight = dice.below(3);
    table[from][from] = Weight{1} << std::array{0, 9, 12, 15, 40}[dice.below(5)];
  }
  return {states, table};
}

}  // namespace

TEST_CASE("a far state of a sticky chain is the one that a plain walk reaches") {
  Stream dice(3);
  for (int trial = 0; trial < 150; ++trial) {
    const Chain chain = random_chain(dice);
    const Seed stream = dice.next();
    const std::uint32_t steps = dice.below(60'000);
    CHECK(chain.state_after(0, stream, steps) == plainly_walked(chain, 0, stream, steps));
  }
}

TEST_CASE("windows that share a milestone have the states of a plain walk") {
  const Chain chain({"a", "b"}, {{3'000'000, 1}, {1, 3'000'000}});
  const TwoWayWalk walk(chain, 0);
  REQUIRE(walk.cost(world_limit - 1, 1) > 0);
  std::set<int> seen;
  for (const Seed seed : {1, 2, 3}) {
    for (const int position : {2'200'000, 2'100'000, 3'145'727}) {
      const int state = plainly_walked(chain, 0, seed, position);
      CHECK(walk.states(seed, position, 2)[0] == state);
      seen.insert(state);
    }
  }
  CHECK(seen.size() == 2);
}
