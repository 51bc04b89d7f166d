// The starter for drawn maps: an endless world like them.
#pragma once

#include "jobs/init/starters.h"

namespace seedmap {

constexpr std::int64_t usual_weaving_work = 80'000'000;

struct DrawnRequest {
  struct Example {
    fs::path file;
    /// Those of one biome are learned together. Either all have one, or none has.
    std::string biome{};
  };
  std::vector<Example> examples;
  fs::path folder;
  /// About so many cells may be looked at to mend the seams of each cloth.
  std::int64_t work = usual_weaving_work;
  int threads = 1;
  /// Whether the world may have parts of the drawings mirrored left to right.
  bool may_mirror = true;
};

Starter drawn_starter(const DrawnRequest& request);

}  // namespace seedmap
