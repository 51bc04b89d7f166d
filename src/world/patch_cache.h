// What evaluators share, so that a window next to earlier ones is cheap. Any thread may use it.
#pragma once

#include <list>
#include <map>
#include <mutex>

#include "stages/stage.h"

namespace seedmap {

class PatchCache {
 public:
  /// The world's seed, its floor or 0, the tick if that matters, the pass, and the patch's place or
  /// the finding's subject.
  using Key = std::tuple<Seed, int, Tick, PassId, Subject>;
  using Patch = std::shared_ptr<const Product>;

  /// Past `most_bytes`, it forgets the patches that were used longest ago.
  explicit PatchCache(std::size_t most_bytes) : most_bytes_(most_bytes) {}

  /// Null if it has none.
  Patch find(const Key& key);
  void keep(const Key& key, Patch patch);

 private:
  using Entries = std::list<std::pair<Key, Patch>>;

  std::mutex mutex_;
  std::size_t most_bytes_;
  std::size_t bytes_ = 0;
  Entries newest_first_;
  std::map<Key, Entries::iterator> places_;
};

}  // namespace seedmap
