// Fits an `hmm` stage to a drawn side view. Its states emit the drawing's own columns.
#pragma once

#include "jobs/learn/cutting.h"
#include "jobs/listener.h"

namespace seedmap {

struct LevelWishes {
  /// The narrowest segment.
  int least_width = 4;
  Size player{1, 1};
  /// Otherwise the least with which the drawing can be crossed.
  std::optional<Jump> jump{};
  /// Otherwise only if the drawing joins itself in too few places.
  std::optional<bool> mirrors{};
  /// What is solid. Otherwise judged by the names in the drawing.
  Names ground{};
};

/// A parameter file, which calls the drawing `reference`. Tells what it found and what it left out.
std::string learn_level(const fs::path& drawing, const std::string& reference,
                        const LevelWishes& wishes, const Listener& listener);

}  // namespace seedmap
