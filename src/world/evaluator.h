// Computes passes over one rectangle after another, and keeps the patches that the next may share.
#pragma once

#include <map>

#include "world/edits.h"
#include "world/world_surveyor.h"

namespace seedmap {

/// Into pieces of nearly equal size, with sides of about `side`.
std::vector<Rect> cut_evenly(Rect area, int side);

/// Cuts a large window into bands, so that the layers that are not exported take little memory.
std::vector<Rect> bands_of(Rect window, int band_cells = 1 << 20);

struct EvaluatorOptions {
  int threads = 1;
  /// For the patches.
  PatchCache* cache = nullptr;
  /// Whether the cache also keeps cells that are read from afar, for the windows next door.
  bool expects_neighbours = false;
  /// With a step above 1, areas are rectangles of its nodes.
  Lattice lattice{};
  /// Edits of layers that their readers see, unless those make objects: digging moves no treasure.
  const Overlay* layouts = nullptr;
};

class Evaluator {
 public:
  Evaluator(WorldSurveyor& world, EvaluatorOptions options);

  /// Computes `wanted` over `area`, and whatever they read.
  void evaluate(Rect area, const std::vector<PassId>& wanted);

  /// Those whose anchors lie in `area`, however large it is.
  Objects objects(PassId pass, Rect area);

  /// What a pass that has histories tells of `area`.
  std::vector<RegionHistory> histories(PassId pass, Rect area, Tick last);

  /// Covers at least the area last evaluated, if `pass` was wanted.
  const Product& product(PassId pass) const { return states_[working(pass)].product; }

  const BlockTally& tally(PassId pass) const { return states_[pass].tally; }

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
    /// The stages whose edits lie on its cells.
    std::vector<int> edited_stages;
    /// Whether it reads edited cells, itself or through others, and so has no place in the cache.
    bool sees_edits = false;
    /// Whether it would, and must not.
    bool is_sheltered = false;
    BlockTally tally;
  };

  void trace_edits();
  PatchCache* cache_for(PassId pass) const { return states_[pass].sees_edits ? nullptr : cache_; }

  PassId working(PassId pass) const;
  /// Whether its nodes must be picked from all its cells.
  bool is_picked(const Pass& pass) const {
    return lattice_.step > 1 && pass.coarse == Coarse::Never;
  }
  void plan(PassId id);
  void plan_patch(PassId id, Block place, Rect area);
  void compute(PassId id);
  void compute_sheltered(PassId id);
  void forget_spent(PassId id);
  void take_cells(PassState& state);
  void give_up_cells(PassState& state);
  std::vector<const Product*> inputs_of(PassId pass) const;
  Job job(PassId pass, Rect area, std::span<const Product* const> inputs, Cells& out);

  WorldSurveyor& world_;
  const StageGraph& graph_;
  Lattice lattice_;
  int threads_;
  PatchCache* cache_;
  const Overlay* layouts_;
  std::vector<PassState> states_;
  /// Computes the sheltered passes.
  std::unique_ptr<Evaluator> unedited_;

  std::vector<Cells> spare_cells_;
  /// In cells.
  std::int64_t room_for_patches_ = 0;
};

}  // namespace seedmap
