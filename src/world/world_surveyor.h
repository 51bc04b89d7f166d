// Answers the surveys of one world's passes, and keeps their findings.
#pragma once

#include "world/patch_cache.h"
#include "world/stage_graph.h"

namespace seedmap {

class WorldSurveyor final : public Surveyor {
 public:
  /// Findings also go into `shared`, where later surveyors meet them.
  WorldSurveyor(const StageGraph& graph, WorldKey key, PatchCache* shared = nullptr);

  Cells sample(PassId pass, Rect nodes, int step) override;
  Objects objects(PassId pass, Rect area) override;
  Attachment finding(PassId pass, Subject subject) override;

  /// Makes all the cells, and keeps those at the nodes.
  void pick(PassId pass, Rect nodes, Lattice lattice, Cells& out);

  const StageGraph& graph() const { return graph_; }
  const WorldKey& key() const { return key_; }
  Survey survey_for(PassId pass);
  PatchCache::Key cache_key(PassId pass, Subject subject) const;

 private:
  const StageGraph& graph_;
  WorldKey key_;
  Seed floor_seed_;
  /// Findings rest on each other, so without a cache of some size they would be made many times.
  PatchCache own_;
  PatchCache* shared_;
};

}  // namespace seedmap
