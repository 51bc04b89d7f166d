#include "algorithms/chains/two_way_walk.h"

#include <map>
#include <mutex>
#include <numeric>

namespace seedmap {
namespace {

using Row = std::vector<Weight>;
using States = std::vector<int>;

// Chances have 31 bits, so that the product of two fits with room to spare.
constexpr Weight whole = Weight{1} << 31;

/// Rounds up, so that what is possible stays possible.
constexpr Weight divide(Weight value, Weight divisor) { return (value + divisor - 1) / divisor; }

Weight sum(std::span<const Weight> row) {
  return std::accumulate(row.begin(), row.end(), Weight{0});
}

void shrink_to_whole(Row& row) {
  const Weight excess = divide(sum(row), whole);
  for (Weight& weight : row) weight = divide(weight, excess);
}

/// The chances of moving between `states`, given that the walk stays among them.
Chain::Table chances_among(const States& states, const Chain& chain) {
  Chain::Table chances;
  for (const int from : states) {
    Row& row = chances.emplace_back();
    for (const int to : states) row.push_back(chain.table()[from][to]);
    shrink_to_whole(row);
    const Weight total = sum(row);
    for (Weight& chance : row) chance = divide(chance * whole, total);
  }
  return chances;
}

/// How often a long walk visits each state, by the elimination of Grassmann, Taksar and Heyman. It
/// never subtracts, so it stays accurate in fixed point however sticky the chain is.
Row visit_shares(Chain::Table chances) {
  Row leaving(chances.size());
  for (std::size_t last = chances.size() - 1; last > 0; --last) {
    leaving[last] = sum(std::span(chances[last]).first(last));
    for (std::size_t from = 0; from < last; ++from) {
      for (std::size_t to = 0; to < last; ++to) {
        chances[from][to] += divide(chances[from][last] * chances[last][to], leaving[last]);
      }
    }
  }
  Row shares = {whole};
  for (std::size_t state = 1; state < chances.size(); ++state) {
    Weight arriving = 0;
    for (std::size_t from = 0; from < state; ++from)
      arriving += shares[from] * chances[from][state];
    shares.push_back(divide(arriving, leaving[state]));
    shrink_to_whole(shares);
  }
  return shares;
}

template <class Predicate>
States states_where(const Chain& chain, Predicate holds) {
  States states;
  for (int state = 0; state < std::ssize(chain.states()); ++state) {
    if (holds(state)) states.push_back(state);
  }
  return states;
}

/// Within a group of states that all lead to each other, a predecessor's weight is how often a long
/// walk comes from it.
void reverse_group(const States& group, const Chain& chain, Chain::Table& reversed) {
  const Chain::Table chances = chances_among(group, chain);
  const Row shares = visit_shares(chances);
  for (std::size_t to = 0; to < group.size(); ++to) {
    for (std::size_t from = 0; from < group.size(); ++from) {
      reversed[group[to]][group[from]] = shares[from] * chances[from][to];
    }
  }
}

/// A state on no loop prefers predecessors that have an endless past. With none at all, it repeats.
void reverse_lone_state(int state, const Chain& chain, Row& reversed) {
  const auto precedes = [&](int other) { return chain.table()[other][state] > 0; };
  States before = states_where(
      chain, [&](int other) { return precedes(other) && chain.has_endless_past(other); });
  if (before.empty()) before = states_where(chain, precedes);
  if (before.empty()) before = {state};
  for (const int other : before) reversed[other] = 1;
}

}  // namespace

Chain reversed_in_time(const Chain& chain) {
  const std::size_t count = chain.states().size();
  Chain::Table reversed(count, Row(count));
  for (int state = 0; state < std::ssize(reversed); ++state) {
    const States group = states_where(
        chain, [&](int other) { return chain.leads(state, other) && chain.leads(other, state); });
    if (group.empty()) {
      reverse_lone_state(state, chain, reversed[state]);
    } else if (group[0] == state) {
      reverse_group(group, chain, reversed);
    }
  }
  return {chain.states(), reversed};
}

/// Where a far position is dear, the pieces of a window share the state at a milestone before them.
class TwoWayWalk::OneWay {
 public:
  OneWay(Chain chain, int start)
      : chain_(std::move(chain)),
        start_(start),
        is_dear_(chain_.cost(start, world_limit) > milestone_gap) {}

  std::vector<int> states(Seed stream, std::uint32_t first, std::uint32_t last) const {
    const std::uint32_t known = is_dear_ ? first - first % milestone_gap : first;
    const int state =
        is_dear_ ? state_at_milestone(stream, known) : chain_.state_after(start_, stream, known);
    return chain_.states_from(chain_.walk_on(state, stream, known, first), stream, first, last);
  }

  std::int64_t cost(std::uint32_t position) const {
    return is_dear_ ? chain_.cost(start_, position) : 0;
  }

 private:
  static constexpr std::uint32_t milestone_gap = 1 << 20;

  int state_at_milestone(Seed stream, std::uint32_t position) const {
    constexpr std::size_t most_kept = 1024;
    std::unique_lock lock(mutex_);
    if (const auto found = milestones_.find({stream, position}); found != milestones_.end())
      return found->second;
    lock.unlock();
    const int state = chain_.state_after(start_, stream, position);
    lock.lock();
    if (milestones_.size() == most_kept) milestones_.clear();
    return milestones_[{stream, position}] = state;
  }

  Chain chain_;
  int start_;
  bool is_dear_;
  mutable std::mutex mutex_;
  mutable std::map<std::pair<Seed, std::uint32_t>, int> milestones_;
};

TwoWayWalk::TwoWayWalk(const Chain& chain, int start, Touching touching)
    : forward_(std::make_shared<const OneWay>(chain, start)),
      backward_(touching == Touching::Listed && !chain.has_endless_past(start)
                    ? forward_
                    : std::make_shared<const OneWay>(reversed_in_time(chain), start)) {}

std::int64_t TwoWayWalk::cost(int first, int count) const {
  return backward_->cost(std::max(0, -first)) + forward_->cost(std::max(0, first + count));
}

std::vector<int> TwoWayWalk::states(Seed seed, int first, int count) const {
  const int last = first + count - 1;
  States states;
  if (first < 0) {
    states = backward_->states(label(seed, "backward"), std::max(1, -last), -first);
    std::reverse(states.begin(), states.end());
  }
  if (last >= 0) {
    const States ahead = forward_->states(seed, std::max(0, first), last);
    states.insert(states.end(), ahead.begin(), ahead.end());
  }
  return states;
}

}  // namespace seedmap
