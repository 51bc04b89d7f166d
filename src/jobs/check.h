// Explains a parameter file: what cannot appear, what is missing, and what it costs.
#pragma once

#include "world/map.h"

namespace seedmap {

struct CheckReport {
  std::string text;
  /// Whether some stage cannot give what the file asks for.
  bool falls_short = false;
};

CheckReport check_recipe(const Recipe& recipe, const World& world, int threads,
                         double load_milliseconds = 0);

}  // namespace seedmap
