#include "algorithms/chains/chain.h"

#include <algorithm>
#include <numeric>

#include "core/vectors.h"

namespace seedmap {
namespace {

using Successors = std::vector<std::vector<int>>;

/// In the units of `cost`: one step taken, and how many staying ones are searched in one.
constexpr int step_cost = 8;
constexpr int stays_per_cost = 2;

/// The fewest steps from `start` to each state, or -1.
std::vector<int> depths_from(int start, const Successors& successors) {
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

std::vector<std::vector<bool>> closure_of(const Successors& successors) {
  std::vector<std::vector<bool>> leads(successors.size(), std::vector<bool>(successors.size()));
  for (int from = 0; from < std::ssize(successors); ++from) {
    const std::vector<int> depths = depths_from(from, successors);
    for (int state = 0; state < std::ssize(successors); ++state) {
      if (depths[state] < 0) continue;
      for (const int next : successors[state]) leads[from][next] = true;
    }
  }
  return leads;
}

/// The first draw that picks `entry` or a later one; 2^32 if none does.
std::uint64_t first_draw_for(int entry, const Weights& weights) {
  std::uint64_t low = 0;
  for (std::uint64_t high = certain; low < high;) {
    const std::uint64_t middle = (low + high) / 2;
    if (weights.pick(static_cast<Draw>(middle)) < entry) {
      low = middle + 1;
    } else {
      high = middle;
    }
  }
  return low;
}

}  // namespace

Chain::Chain(Names states, Table table) : states_(std::move(states)), table_(std::move(table)) {
  Successors successors;
  for (int state = 0; state < std::ssize(states_); ++state) {
    add_row(state);
    successors.push_back(rows_.back().successors);
  }
  leads_ = closure_of(successors);
  reaches_ = undrawn_.empty() ? leads_ : closure_of(drawn_successors_);
}

void Chain::add_row(int state) {
  Row& row = rows_.emplace_back(Row{name_hash(states_[state])});
  for (int next = 0; next < std::ssize(states_); ++next) {
    if (table_[state][next] == 0) continue;
    row.weights.add(table_[state][next]);
    row.successors.push_back(next);
  }
  std::vector<int>& drawn = drawn_successors_.emplace_back();
  std::uint64_t first = 0;
  for (int entry = 0; const int next : row.successors) {
    const std::uint64_t draws = first_draw_for(++entry, row.weights) - first;
    if (next == state) {
      row.first_staying = static_cast<Draw>(first);
      row.staying = draws;
    }
    first += draws;
    if (draws == 0) {
      undrawn_.emplace_back(state, next);
    } else {
      drawn.push_back(next);
      rarest_ = std::min(rarest_, draws);
    }
  }
}

/// A position up to `last`, before which the walk does not leave `state`.
std::uint32_t Chain::end_of_stay(int state, Seed stream, std::uint32_t first, std::uint32_t last,
                                 Effort& effort) const {
  constexpr std::uint32_t stretch = 256;
  const Row& row = rows_[state];
  if (row.staying == certain) return last;
  if (row.staying < certain - certain / stretch || last - first < stretch) return first;
  const std::uint32_t end = vectorised(
      [=, hash = row.hash, low = row.first_staying, count = static_cast<Draw>(row.staying)] {
        std::uint32_t position = first;
        for (; last - position >= stretch; position += stretch) {
          Draw farthest = 0;
          for (std::uint32_t i = 0; i < stretch; ++i)
            farthest = std::max(farthest, hash2(draw_at(stream, position + i), hash) - low);
          if (farthest >= count) break;
        }
        while (position < last && hash2(draw_at(stream, position), hash) - low < count) ++position;
        return position;
      });
  effort.spent += (end - first) / stays_per_cost;
  return end;
}

int Chain::walk_on(int state, Seed stream, std::uint32_t first, std::uint32_t last,
                   Effort& effort) const {
  for (std::uint32_t position = first;
       (position = end_of_stay(state, stream, position, last, effort)) < last; ++position) {
    state = step(state, draw_at(stream, position));
    effort.spent += step_cost;
  }
  return state;
}

int Chain::walk_on(int state, Seed stream, std::uint32_t first, std::uint32_t last) const {
  Effort ignored;
  return walk_on(state, stream, first, last, ignored);
}

std::vector<int> Chain::states_from(int state, Seed stream, std::uint32_t first,
                                    std::uint32_t last) const {
  std::vector<int> states = {state};
  for (std::uint32_t i = first; i < last; ++i)
    states.push_back(step(states.back(), draw_at(stream, i)));
  return states;
}

bool Chain::has_endless_past(int state) const {
  for (int other = 0; other < std::ssize(states_); ++other) {
    if (leads_[other][other] && leads_[other][state]) return true;
  }
  return false;
}

bool Chain::is_transient(int state) const {
  for (int other = 0; other < std::ssize(states_); ++other) {
    if (reaches_[state][other] && !reaches_[other][state]) return true;
  }
  return false;
}

/// Leaves out the states that are out of step in a periodic chain, since they would never meet the
/// others. The period is the greatest common divisor of the lengths of all loops.
std::vector<int> Chain::possible_states(int recurrent_state, std::uint32_t steps) const {
  const std::vector<int> depths = depths_from(recurrent_state, drawn_successors_);
  std::vector<int> states;
  unsigned period = 0;
  for (int state = 0; state < std::ssize(states_); ++state) {
    if (depths[state] < 0) continue;
    states.push_back(state);
    for (const int next : drawn_successors_[state])
      period = std::gcd(period, depths[state] + 1 - depths[next]);
  }
  std::erase_if(states, [&](int state) { return depths[state] % period != steps % period; });
  return states;
}

int Chain::state_after(int start, Seed stream, std::uint32_t steps, Effort& effort) const {
  // The plain walk, for as long as it may still leave its group of states for good.
  int state = start;
  std::uint32_t position = 0;
  for (std::uint64_t stride = 16; position < steps && is_transient(state); stride += stride / 4) {
    const auto end = static_cast<std::uint32_t>(std::min<std::uint64_t>(steps, position + stride));
    state = walk_on(state, stream, std::exchange(position, end), end, effort);
  }

  // Walk from every possible state a little way back. Once they agree, that is the true state.
  for (std::uint64_t look_back = 32; look_back < steps - position; look_back *= 2) {
    const auto stride = static_cast<std::uint32_t>(look_back / 8);
    auto from = static_cast<std::uint32_t>(steps - look_back);
    std::vector<int> walkers = possible_states(state, from - position);
    for (; from < steps; from += stride) {
      for (int& walker : walkers) walker = walk_on(walker, stream, from, from + stride, effort);
      std::sort(walkers.begin(), walkers.end());
      walkers.erase(std::unique(walkers.begin(), walkers.end()), walkers.end());
    }
    effort.has_settled = walkers.size() == 1;
    if (effort.has_settled) return walkers[0];
  }
  return walk_on(state, stream, position, steps, effort);
}

int Chain::state_after(int start, Seed stream, std::uint32_t steps) const {
  Effort ignored;
  return state_after(start, stream, steps, ignored);
}

std::int64_t Chain::cost(int start, std::uint32_t steps) const {
  constexpr Seed trial_seed = 1;
  constexpr std::int64_t dearest_trial = 1 << 22;
  for (std::uint64_t horizon = 1024;; horizon *= 4) {
    Effort effort;
    state_after(start, trial_seed,
                static_cast<std::uint32_t>(std::min<std::uint64_t>(steps, horizon)), effort);
    if (effort.has_settled || steps <= horizon) return effort.spent;
    if (effort.spent < dearest_trial) continue;
    // The walks are taken to meet once the rarest step has come up.
    const std::uint64_t length = std::clamp<std::uint64_t>(2 * certain / rarest_, horizon, steps);
    return effort.spent * static_cast<std::int64_t>(length / 1024) /
           static_cast<std::int64_t>(horizon / 1024);
  }
}

}  // namespace seedmap
