// A walk of a chain whose states lay down stretches of different widths, side by side.
//
// Which stretch covers a far column depends on all the widths before it. So the walk is taken once,
// for some thousand stretches, and cut into loops that begin and end in one state. Further out the
// same loops follow each other in ever new orders. Each such round is as wide as the first, so any
// column is found at once, and every step is still one of the table's.
#pragma once

#include <optional>

#include "algorithms/chains/chain.h"

namespace seedmap {

struct Stretch {
  int state;
  /// Among those of its state.
  int option;
  int x;
  int width;
};

/// What one state can lay down.
struct StretchOptions {
  std::vector<int> widths;
  Weights weights;
};

class UnevenWalk {
 public:
  UnevenWalk(const Chain& chain, int start, std::vector<StretchOptions> options);

  /// Those that touch the columns from `first` to `last`, from left to right. The start's begins at
  /// column 0. If the start has no endless past, nothing lies left of it.
  std::vector<Stretch> over(Seed seed, int first, int last) const;

 private:
  Stretch laid(int state, int x, Draw draw) const;
  std::vector<Stretch> outward(const Chain& chain, Seed seed, int first, int last) const;

  Chain forward_;
  std::optional<Chain> backward_;
  int start_;
  std::vector<StretchOptions> options_;
};

}  // namespace seedmap
