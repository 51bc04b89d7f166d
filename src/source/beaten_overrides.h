// Overrides of a key that the stage's "floors" sets too, and that so do nothing on those floors.
#pragma once

#include "world/recipe.h"

namespace seedmap {

class BeatenOverrides {
 public:
  /// Among the last `typed` of the recipe's overrides. Reads its parameter file again.
  BeatenOverrides(const Recipe& recipe, std::size_t typed);

  /// A map without a floor has the settings of the first.
  Names warnings_on(const std::vector<std::optional<int>>& floors) const;

 private:
  std::vector<std::pair<FloorRange, std::string>> warnings_;
};

}  // namespace seedmap
