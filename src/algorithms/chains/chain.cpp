#include "algorithms/chains/chain.h"

#include <numeric>

namespace seedmap {
namespace {

/// The fewest steps from `start` to each state, or -1.
std::vector<int> depths_from(int start, const std::vector<std::vector<int>>& successors) {
  std::vector<int> depths(successors.size(), -1);
  depths[start] = 0;
  std::vector<int> queue = {start};
  for (std::size_t i = 0; i < queue.size(); ++i) {
    for (const int next : successors[queue[i]]) {
      if (depths[next] >= 0) continue;
      depths[next] = depths[queue[i]] + 1;
      queue.push_back(next);
    }
  }
  return depths;
}

}  // namespace

Chain::Chain(Names states, Table table) : states_(std::move(states)), table_(std::move(table)) {
  const auto count = static_cast<int>(states_.size());
  rows_.resize(count);
  successors_.resize(count);
  for (int state = 0; state < count; ++state) {
    state_hashes_.push_back(name_hash(states_[state]));
    for (int next = 0; next < count; ++next) {
      if (table_[state][next] == 0) continue;
      rows_[state].add(table_[state][next]);
      successors_[state].push_back(next);
    }
  }
  leads_.assign(count, std::vector<bool>(count));
  for (int from = 0; from < count; ++from) {
    const std::vector<int> depths = depths_from(from, successors_);
    for (int state = 0; state < count; ++state) {
      if (depths[state] < 0) continue;
      for (const int next : successors_[state]) leads_[from][next] = true;
    }
  }
}

std::vector<int> Chain::walk(int start, Seed stream, std::uint32_t first,
                             std::uint32_t last) const {
  std::vector<int> states = {state_after(start, stream, first)};
  for (std::uint32_t i = first; i < last; ++i) {
    states.push_back(step(states.back(), draw_at(stream, i)));
  }
  return states;
}

bool Chain::is_transient(int state) const {
  for (int other = 0; other < std::ssize(states_); ++other) {
    if (leads(state, other) && !leads(other, state)) return true;
  }
  return false;
}

/// Leaves out the states that are out of step in a periodic chain, since they would never meet the
/// others. The period is the greatest common divisor of the lengths of all loops.
std::vector<int> Chain::possible_states(int recurrent_state, std::uint32_t steps) const {
  const std::vector<int> depths = depths_from(recurrent_state, successors_);
  std::vector<int> states;
  unsigned period = 0;
  for (int state = 0; state < std::ssize(states_); ++state) {
    if (depths[state] < 0) continue;
    states.push_back(state);
    for (const int next : successors_[state])
      period = std::gcd(period, depths[state] + 1 - depths[next]);
  }
  std::erase_if(states, [&](int state) { return depths[state] % period != steps % period; });
  return states;
}

int Chain::state_after(int start, Seed stream, std::uint32_t steps) const {
  // The plain walk, for as long as it may still leave its group of states for good.
  int state = start;
  std::uint32_t position = 0;
  for (bool transient = is_transient(state); transient && position < steps;) {
    const int next = step(state, draw_at(stream, position++));
    if (!leads(next, state)) transient = is_transient(next);
    state = next;
  }

  // Walk from every possible state a little way back. Once they agree, that is the true state.
  for (std::uint64_t look_back = 32; look_back < steps - position; look_back *= 2) {
    const auto first = static_cast<std::uint32_t>(steps - look_back);
    std::vector<int> walkers = possible_states(state, first - position);
    for (std::uint32_t i = first; i < steps; ++i) {
      for (int& walker : walkers) walker = step(walker, draw_at(stream, i));
      std::sort(walkers.begin(), walkers.end());
      walkers.erase(std::unique(walkers.begin(), walkers.end()), walkers.end());
    }
    if (walkers.size() == 1) return walkers[0];
  }

  while (position < steps) state = step(state, draw_at(stream, position++));
  return state;
}

}  // namespace seedmap
