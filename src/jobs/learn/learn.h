// Writes a parameter file whose table is counted from an example.
#pragma once

#include <optional>

#include "core/files.h"
#include "jobs/listener.h"

namespace seedmap {

struct Lesson {
  /// A map, or its folder.
  fs::path example;
  std::optional<std::string> layer;
  bool along_x;
  int step;
};

void learn(const Lesson& lesson, const fs::path& output, const Listener& listener);

}  // namespace seedmap
