// The passes of a level: its classes, and the tiles and objects of its segments.
#pragma once

#include "stages/hmm/course.h"

namespace seedmap::hmm {

enum Part { Air, Ledge, Surface, Ground, Platform, Hazard, Ceiling, Ladder, PartCount };

/// How the columns of one hidden state are drawn.
struct Look {
  /// The cell value of each Part.
  std::array<std::uint16_t, PartCount> values;
  std::optional<int> headroom;
};

struct Level {
  std::shared_ptr<const Segments> segments;
  Course course;
  std::vector<Look> looks;
  /// Those that touch the columns from the first to the last. The pass must look up `lookups`.
  std::function<std::vector<Stretch>(const Survey&, int first, int last)> stretches{};
  std::vector<PassId> lookups{};
};

Pass classes_pass(const std::shared_ptr<const Level>& level);

void add_drawn_layers(const std::shared_ptr<const Level>& level, StageBuilder& builder);

}  // namespace seedmap::hmm
