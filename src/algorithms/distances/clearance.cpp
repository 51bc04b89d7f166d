#include "algorithms/distances/clearance.h"

#include <cstdlib>

namespace seedmap {
namespace {

/// `base` is less than certain.
Probability power(Probability base, std::size_t exponent) {
  Probability result = certain;
  for (; exponent > 0; exponent /= 2, base = base * base >> 32) {
    if (exponent % 2 == 1) result = result * base >> 32;
  }
  return result;
}

}  // namespace

std::vector<Cell> clearance(int spacing, Size footprint) {
  const auto square_length = [](Cell offset) { return offset.x * offset.x + offset.y * offset.y; };
  std::vector<Cell> offsets;
  const int reach = std::max({spacing, footprint.width, footprint.height});
  for_each_in(Rect{0, 0, 1, 1}.padded(reach), [&](int x, int y) {
    const bool overlaps = std::abs(x) < footprint.width && std::abs(y) < footprint.height;
    const bool near = square_length({x, y}) <= spacing * spacing;
    if ((overlaps || near) && (x != 0 || y != 0)) offsets.push_back({x, y});
  });
  std::stable_sort(offsets.begin(), offsets.end(),
                   [&](Cell a, Cell b) { return square_length(a) < square_length(b); });
  return offsets;
}

Probability candidate_share(Probability density, std::size_t rivals) {
  if (density == 0) return 0;
  // Of n cells, exactly one wins if any is a candidate: density * n = 1 - (1 - share)^n.
  const std::size_t cells = rivals + 1;
  Probability too_few = 0;
  Probability enough = certain;
  while (enough - too_few > 1) {
    const Probability share = (too_few + enough) / 2;
    const bool reaches = certain - power(certain - share, cells) >= density * cells;
    (reaches ? enough : too_few) = share;
  }
  return enough;
}

}  // namespace seedmap
