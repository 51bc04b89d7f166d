// Markov chains that can be read at any position without walking there.
//
// Step i of a walk takes draw i of its stream. Walks from different states soon meet, and are one
// from then on, so the state at a far position follows from the last few draws alone. A *sticky*
// chain seldom leaves a state, so its walks meet late; its stays are searched with vectors.
#pragma once

#include "core/text.h"
#include "random/weights.h"

namespace seedmap {

/// Whether two states may lie side by side though neither has a weight after the other.
enum class Touching { Any, Listed };

class Chain {
 public:
  /// Rows of weights; none sums to zero.
  using Table = std::vector<std::vector<Weight>>;

  Chain(Names states, Table table);

  /// In byte order.
  const Names& states() const { return states_; }
  const Table& table() const { return table_; }

  int step(int state, Draw draw) const {
    const Row& row = rows_[state];
    return row.successors[chain_step(row.weights, row.hash, draw)];
  }

  /// The state after `steps` steps from `start`.
  int state_after(int start, Seed stream, std::uint32_t steps) const;

  /// The state at position `last` of a walk that has `state` at `first`.
  int walk_on(int state, Seed stream, std::uint32_t first, std::uint32_t last) const;

  /// Likewise, with all the states on the way, and both ends included.
  std::vector<int> states_from(int state, Seed stream, std::uint32_t first,
                               std::uint32_t last) const;

  /// About how many nanoseconds `state_after` takes. It is counted in a trial, never timed.
  std::int64_t cost(int start, std::uint32_t steps) const;

  /// Whether one or more steps can lead from one state to the other, by the table.
  bool leads(int from, int to) const { return leads_[from][to]; }

  /// Whether a walk that has gone on for ever can come to this state.
  bool has_endless_past(int state) const;

  /// The steps that have a weight, but one too small beside the others for any draw to pick it.
  const std::vector<std::pair<int, int>>& undrawn_steps() const { return undrawn_; }

 private:
  struct Row {
    std::uint32_t hash = 0;
    /// Without the zero weights, and the states that remain.
    Weights weights{};
    std::vector<int> successors{};
    /// The mixed draws with which the state follows itself.
    Draw first_staying = 0;
    std::uint64_t staying = 0;
  };

  struct Effort {
    std::int64_t spent = 0;
    /// Whether a farther position would have cost no more.
    bool has_settled = false;
  };

  void add_row(int state);
  int state_after(int start, Seed stream, std::uint32_t steps, Effort& effort) const;
  int walk_on(int state, Seed stream, std::uint32_t first, std::uint32_t last,
              Effort& effort) const;
  std::uint32_t end_of_stay(int state, Seed stream, std::uint32_t first, std::uint32_t last,
                            Effort& effort) const;
  bool is_transient(int state) const;
  std::vector<int> possible_states(int recurrent_state, std::uint32_t steps) const;

  Names states_;
  Table table_;
  std::vector<Row> rows_;
  std::vector<std::vector<bool>> leads_;
  /// As a row's successors and `leads_`, but without the undrawn steps.
  std::vector<std::vector<int>> drawn_successors_;
  std::vector<std::vector<bool>> reaches_;
  std::vector<std::pair<int, int>> undrawn_;
  /// How many of the 2^32 draws pick the rarest step that any picks.
  std::uint64_t rarest_ = certain;
};

}  // namespace seedmap
