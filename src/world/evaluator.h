// Computes passes over one rectangle after another, and keeps the patches that the next may share.
#pragma once

#include <map>

#include "world/stage_graph.h"

namespace seedmap {

class Evaluator {
 public:
  Evaluator(const StageGraph& graph, Seed seed, int threads);

  /// Computes `wanted` over `area`, and whatever they read.
  void evaluate(Rect area, const std::vector<PassId>& wanted);

  /// Covers at least the area last evaluated, if `pass` was wanted.
  const Cells& cells(PassId pass) const { return states_[pass].cells; }

  const BlockTally& tally(int stage) const { return tallies_[stage]; }

 private:
  struct PassState {
    Rect needed;
    Cells cells;
    /// The patches that touch `needed`, if the pass has patches.
    std::map<Block, Cells> patches;
    /// What remains to be computed, and the grid that each piece goes into.
    std::vector<std::pair<Rect, Cells*>> pieces;
  };

  void plan(PassId pass);
  void compute(PassId pass);

  const StageGraph& graph_;
  Seed seed_;
  int threads_;
  std::vector<PassState> states_;
  std::vector<BlockTally> tallies_;
};

}  // namespace seedmap
