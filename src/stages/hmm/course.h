// The ground of a side-scrolling level, span by span. It can be crossed both ways by construction.
//
//                 ___          A span is a ramp from the last span's height, in rises that one
//            ____     ____     jump can climb. Its last column is the take-off. The feature is no
//       ____|####|   |####     wider than a jump, and at least one level column follows it for the
//       ramp      gap landing  landing. No jump has to be both high and long.
#pragma once

#include <vector>

#include "algorithms/chains/two_way_walk.h"

namespace seedmap::hmm {

/// In byte order of their names.
enum class Feature { Gap, Hazard, None, Platform };

struct Jump {
  int height;
  int length;
};

/// What one hidden state emits.
struct Emissions {
  std::vector<int> heights;
  Weights height_weights;
  /// By Feature.
  Weights feature_weights;
};

struct Column {
  int state;
  /// Above the baseline. A gap has the height of its rims.
  int height;
  Feature feature;
};

struct Course {
  TwoWayWalk walk;
  /// By hidden state.
  std::vector<Emissions> emissions;
  Jump jump;
  /// The columns of a span, and those of them that its ramp may need.
  int step;
  int ramp;

  std::vector<Column> columns(Seed seed, int first, int count) const;
};

/// The columns that the greatest change of height between two spans takes.
int ramp_columns(const Chain& chain, const std::vector<Emissions>& emissions, Jump jump);

}  // namespace seedmap::hmm
