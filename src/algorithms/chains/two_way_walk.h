// One walk of a chain that runs without end on both sides of position 0.
#pragma once

#include <memory>

#include "algorithms/chains/chain.h"

namespace seedmap {

/// The chain whose walks are those of `chain`, read backward.
Chain reversed_in_time(const Chain& chain);

/// Positions below 0 are walked leftward with the table reversed in time, so that they too follow
/// the table when read from left to right.
class TwoWayWalk {
 public:
  /// A start that has no endless past cannot be walked back from for ever. The earliest state then
  /// repeats; or, if only listed pairs may touch, the table is read outward on both sides.
  TwoWayWalk(const Chain& chain, int start, Touching touching = Touching::Any);

  /// The states at `count` positions from `first` on.
  std::vector<int> states(Seed seed, int first, int count) const;

  /// As `Chain::cost`, for the states at these positions.
  std::int64_t cost(int first, int count) const;

 private:
  class OneWay;

  std::shared_ptr<const OneWay> forward_;
  std::shared_ptr<const OneWay> backward_;
};

}  // namespace seedmap
