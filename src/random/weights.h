// Weighted picks.
#pragma once

#include <algorithm>
#include <vector>

#include "random/stream.h"

namespace seedmap {

/// A weight as written, in millionths.
using Weight = std::uint64_t;
constexpr Weight unit_weight = 1'000'000;

/// Together they keep a total within 64 bits.
constexpr std::size_t max_weights = 65'535;
constexpr std::int64_t max_written_weight = 100'000'000;

class Weights {
 public:
  void add(Weight weight) { running_totals_.push_back(total() + weight); }

  Weight total() const { return running_totals_.empty() ? 0 : running_totals_.back(); }

  /// The first entry whose running total exceeds the draw's share of the total, which is not zero.
  int pick(Draw draw) const {
    const Weight share = scale_draw(draw, total());
    // A binary search without branches, since no processor can predict a random pick.
    std::size_t first = 0;
    for (std::size_t count = running_totals_.size(); count > 1; count -= count / 2) {
      first += running_totals_[first + count / 2 - 1] <= share ? count / 2 : 0;
    }
    return static_cast<int>(first);
  }

 private:
  std::vector<Weight> running_totals_;
};

/// One step of a Markov chain. Mixing the state into the draw lets walks that start apart meet.
inline int chain_step(const Weights& row, std::uint32_t state_hash, Draw draw) {
  return row.pick(hash2(draw, state_hash));
}

}  // namespace seedmap
