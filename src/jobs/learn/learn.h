// Writes a parameter file whose chain is fitted to an example.
#pragma once

#include <optional>

#include "jobs/learn/learned_level.h"

namespace seedmap {

struct Lesson {
  /// A map, or its folder.
  fs::path example;
  std::optional<std::string> layer;
  bool along_x;
  int step;
  /// Only for a side view, which needs none of the three above.
  std::optional<LevelWishes> level{};
};

void learn(const Lesson& lesson, const fs::path& output, const Listener& listener);

}  // namespace seedmap
