// Where decimals become integers, once, at load. Nothing after this point rounds.
#pragma once

#include <cmath>

#include "random/weights.h"

namespace seedmap {

/// The nearest number of millionths, but never zero for a weight that is not.
inline Weight to_weight(double written) {
  if (written <= 0) return 0;
  const double capped = std::min(written, double{max_written_weight});
  return std::max<Weight>(1, std::llround(capped * unit_weight));
}

/// `part / whole` of a weight.
inline Weight share_of(Weight weight, Weight part, Weight whole) {
  if (whole == 0) return 0;
  return to_weight(static_cast<double>(weight) / unit_weight * static_cast<double>(part) /
                   static_cast<double>(whole));
}

inline Probability to_probability(double written) {
  return static_cast<Probability>(std::ceil(written * certain));
}

}  // namespace seedmap
