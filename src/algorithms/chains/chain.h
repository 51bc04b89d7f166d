// Markov chains that can be read at any position without walking there.
#pragma once

#include "core/text.h"
#include "random/weights.h"

namespace seedmap {

class Chain {
 public:
  /// Rows of weights; none sums to zero.
  using Table = std::vector<std::vector<Weight>>;

  Chain(Names states, Table table);

  /// In byte order.
  const Names& states() const { return states_; }
  const Table& table() const { return table_; }

  int step(int state, Draw draw) const {
    return successors_[state][chain_step(rows_[state], state_hashes_[state], draw)];
  }

  /// The state after `steps` steps from `start`, where step i takes draw i of `stream`.
  int state_after(int start, Seed stream, std::uint32_t steps) const;

  /// The states after `first` to `last` steps, both included.
  std::vector<int> walk(int start, Seed stream, std::uint32_t first, std::uint32_t last) const;

  /// Whether one or more steps can lead from one state to the other.
  bool leads(int from, int to) const { return leads_[from][to]; }

 private:
  bool is_transient(int state) const;
  std::vector<int> possible_states(int recurrent_state, std::uint32_t steps) const;

  Names states_;
  Table table_;
  std::vector<std::uint32_t> state_hashes_;
  /// Rows without their zero weights, and the states that remain in them.
  std::vector<Weights> rows_;
  std::vector<std::vector<int>> successors_;
  std::vector<std::vector<bool>> leads_;
};

}  // namespace seedmap
