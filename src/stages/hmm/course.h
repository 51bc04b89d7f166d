// The ground of a side-scrolling level, span by span. It can be crossed both ways by construction.
//
//                 ___          A span is a ramp from the last span's height, in rises that one
//            ____     ____     jump can climb. It ends in a take-off as wide as the player. The
//       ____|####|   |####     feature is no wider than a jump, and a level landing follows it.
//       ramp      gap landing  No jump has to be both high and long.
//
// Drawn segments may lie between the spans. A span then begins with a level lead, and one that
// comes before a segment ends at the height of its entrance.
#pragma once

#include <vector>

#include "algorithms/chains/uneven_walk.h"
#include "stages/hmm/segments.h"

namespace seedmap::hmm {

/// In byte order of their names.
enum class Feature { Gap, Hazard, None, Platform };

/// What one hidden state emits.
struct Emissions {
  std::vector<int> heights;
  Weights height_weights;
  /// By Feature.
  Weights feature_weights;
  /// By a stretch's option. Null stands for a span.
  std::vector<const Segment*> options{nullptr};

  bool has_spans() const { return options.back() == nullptr; }
};

struct Column {
  /// -1 before the level's beginning.
  int state = -1;
  /// Above the baseline. A gap has the height of its rims. Only a span has one.
  int height = INT32_MIN;
  Feature feature = Feature::None;
  const Segment* segment = nullptr;
  /// Within the segment.
  int offset = 0;
};

struct Course {
  /// By hidden state.
  std::vector<Emissions> emissions;
  Player player;
  int baseline;
  /// The columns of a span, and those of them that its lead takes and that its ramp may need.
  int step;
  int lead = 0;
  int ramp = 0;

  const Segment* segment_of(const Stretch& stretch) const {
    return emissions[stretch.state].options[stretch.option];
  }

  /// The columns of a span that are left for its feature.
  int room() const { return step - lead - ramp - (2 * player.size.width - 1); }

  /// `stretches` cover these columns, and `margin` more on both sides.
  std::vector<Column> columns(Seed seed, const std::vector<Stretch>& stretches, int first,
                              int count) const;
  int margin() const { return step + 1; }
};

/// The columns that the greatest change of height within a span takes.
int ramp_columns(const Chain& chain, const Course& course);

}  // namespace seedmap::hmm
