// A Markov chain over the plane: each region takes one step from a larger region near it.
#pragma once

#include "algorithms/chains/chain.h"
#include "core/grid.h"

namespace seedmap {

struct PlaneChain {
  Chain chain;
  int start;
  /// The side of the smallest regions, in cells.
  int step;
  /// How many times the regions are halved.
  int levels;

  /// No region's state is more steps of the chain from the start.
  int most_steps() const;

  /// Gives each cell of `area` its state plus one.
  void fill(Seed seed, Rect area, Cells& out) const;
};

}  // namespace seedmap
