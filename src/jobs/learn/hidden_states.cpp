#include "jobs/learn/hidden_states.h"

namespace seedmap {
namespace {

/// How often one state follows another. A state with one segment has `flow_unit` in all.
using Flows = Grid<std::int64_t>;
constexpr std::int64_t flow_unit = 1 << 20;

/// Going on as drawn is liked best, and then a far leap. Short ones would keep the level in one
/// part of the drawing, and the eye notices a thing beside itself or its mirror image.
int liking(DrawnSegment from, DrawnSegment to) {
  const int leap = std::abs(from.exit() - to.entry());
  if (from.first == to.first) return 2;
  return leap == 0 ? 24 : std::clamp(leap / 4, 2, 12);
}

/// Scales columns and rows in turn, as Sinkhorn did, until each state is entered and left as often
/// as it has segments. Rows come last.
void balance(const std::vector<HiddenState>& states, Flows& flows) {
  constexpr int rounds = 64;
  const int count = flows.rect().width;
  for (int round = 0; round < 2 * rounds; ++round) {
    for (int state = 0; state < count; ++state) {
      const Rect line = round % 2 == 0 ? Rect{state, 0, 1, count} : Rect{0, state, count, 1};
      std::int64_t sum = 0;
      for_each_in(line, [&](int to, int from) { sum += flows(to, from); });
      const std::int64_t wanted = flow_unit * std::ssize(states[state].segments);
      for_each_in(line, [&](int to, int from) {
        flows(to, from) = (flows(to, from) * wanted + sum - 1) / sum;
      });
    }
  }
}

}  // namespace

std::vector<HiddenState> hidden_states(const Cutting& cutting) {
  std::vector<std::array<std::set<int>, 2>> ties(cutting.segments.size());
  for (const auto [from, to] : cutting.joins) {
    ties[from][0].insert(to);
    ties[to][1].insert(from);
  }
  std::vector<HiddenState> states;
  std::vector<int> state_of;
  std::map<std::pair<std::array<std::set<int>, 2>, bool>, int> known;
  for (std::size_t i = 0; i < ties.size(); ++i) {
    const auto [entry, is_new] =
        known.emplace(std::pair(ties[i], cutting.segments[i].can_open), known.size());
    if (is_new) states.emplace_back();
    states[state_of.emplace_back(entry->second)].segments.push_back(cutting.segments[i]);
  }

  const auto count = static_cast<int>(states.size());
  Flows flows({0, 0, count, count}, 0);
  for (const auto [from, to] : cutting.joins)
    flows(state_of[to], state_of[from]) += liking(cutting.segments[from], cutting.segments[to]);
  balance(states, flows);
  for (int from = 0; from < count; ++from) {
    const auto row = flows.values().subspan(static_cast<std::size_t>(from) * count, count);
    const std::int64_t total = flow_unit * std::ssize(states[from].segments);
    // Balance alone may all but close a way that is the only choice to be had.
    const std::int64_t least = std::max<std::int64_t>(1, 30 / (count - std::ranges::count(row, 0)));
    for (const std::int64_t flow : row) {
      states[from].weights.push_back(
          flow == 0 ? 0 : static_cast<int>(std::max(least, (100 * flow + total / 2) / total)));
    }
  }
  return states;
}

}  // namespace seedmap
