// Computes passes over one rectangle after another, and keeps the patches that the next may share.
#pragma once

#include <map>

#include "world/patch_cache.h"
#include "world/recipe.h"

namespace seedmap {

/// Into pieces of nearly equal size, with sides of about `side`.
std::vector<Rect> cut_evenly(Rect area, int side);

/// Cuts a large window into bands, so that the layers that are not exported take little memory.
std::vector<Rect> bands_of(Rect window, int band_cells = 1 << 20);

class Evaluator {
 public:
  Evaluator(const StageGraph& graph, WorldKey key, int threads, PatchCache* cache = nullptr);

  /// Computes `wanted` over `area`, and whatever they read.
  void evaluate(Rect area, const std::vector<PassId>& wanted);

  /// What a pass that has histories tells of `area`.
  std::vector<RegionHistory> histories(PassId pass, Rect area, Tick last);

  /// Covers at least the area last evaluated, if `pass` was wanted.
  const Product& product(PassId pass) const { return states_[working(pass)].product; }

  const BlockTally& tally(int stage) const { return tallies_[stage]; }

 private:
  struct PassState {
    Rect needed;
    /// The last pass that needs its cells.
    PassId last_reader = -1;
    Product product;
    /// Those that touch `needed`, if the pass is computed in patches. One with bounds is one patch.
    std::map<Block, PatchCache::Patch> patches;
    /// The patches that are being computed.
    std::vector<std::pair<Block, std::shared_ptr<Product>>> fresh;
    /// What remains to be computed, and the grid that each piece goes into.
    std::vector<std::pair<Rect, Cells*>> pieces;
    /// Whether its cells are worth a place in the cache, though it has no patches of its own.
    bool is_shared = false;
  };

  PassId working(PassId pass) const { return graph_.on_floor(pass, key_.floor.value_or(1)); }
  PatchCache::Key key_of(PassId id, Block place) const;
  void plan(PassId id);
  void plan_patch(PassId id, Block place, Rect area);
  void compute(PassId id);
  void forget_spent(PassId id);
  void give_up_cells(PassState& state);
  std::vector<const Product*> inputs_of(PassId pass) const;
  Job job(PassId pass, Rect area, std::span<const Product* const> inputs, Cells& out);

  const StageGraph& graph_;
  WorldKey key_;
  Seed floor_seed_;
  int threads_;
  PatchCache* cache_;
  std::vector<PassState> states_;
  std::vector<BlockTally> tallies_;
  std::vector<Cells> spare_cells_;
  /// In cells.
  std::int64_t room_for_patches_ = 0;
};

}  // namespace seedmap
