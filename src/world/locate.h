// Finds the sites nearest to a cell, without making the map between.
#pragma once

#include "world/patch_cache.h"
#include "world/recipe.h"

namespace seedmap {

constexpr int max_located = 10'000;

struct SiteQuery {
  std::string layer;
  std::int64_t x = 0;
  std::int64_t y = 0;
  /// Empty for any.
  std::string type{};
  std::int64_t limit = 1;
};

struct Located {
  /// Nearest first, and in row order among equals.
  Objects sites;
  /// How far it looked, if it found too few and there may be more further off.
  std::optional<int> gave_up_at{};
};

Located locate(const Recipe& recipe, WorldKey key, const SiteQuery& query,
               PatchCache* cache = nullptr);

}  // namespace seedmap
