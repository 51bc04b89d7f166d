// Tries seed after seed, and prints those whose maps meet the conditions.
#pragma once

#include "jobs/destination.h"
#include "jobs/listener.h"
#include "jobs/search/condition.h"
#include "jobs/seed_list.h"

namespace seedmap {

struct SeedSearch {
  const Recipe& recipe;
  /// But for its seed.
  WorldKey key;
  Rect window;
  std::vector<Condition> conditions{};
  /// Those to list the contents of.
  std::vector<std::optional<int>> listed_floors{};
  Shard shard{};
  int threads = 1;
  /// It stops after so many matches.
  std::int64_t limit = INT64_MAX;
};

/// Returns the number of matches.
std::int64_t search_seeds(const SeedSearch& search, const SeedList& seeds,
                          const Listener& listener);

/// A judge that replaces what a search wrote, and sets any other file aside.
Fate fate_of_seed_list(const fs::path& file);

}  // namespace seedmap
