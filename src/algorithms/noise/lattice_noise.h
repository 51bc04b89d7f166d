// Fractal value and gradient noise in fixed point.
#pragma once

#include "core/grid.h"
#include "random/stream.h"

namespace seedmap {

struct NoiseShape {
  /// Slopes at the lattice points, or else heights.
  bool gradient = true;
  /// Cells between lattice points of the first octave. Each further octave halves it.
  int period = 64;
  int octaves = 1;
  /// Each octave's strength relative to the one before, in 65536ths.
  int gain = 1 << 15;
  /// Folds each octave, so that its middle becomes a crest.
  bool ridges = false;
};

/// Writes `area` of `out` with values from 0 to 65535.
void fill_noise(const NoiseShape& shape, Seed seed, Rect area, Cells& out);

/// A smooth displacement of every cell of an area, in 256ths of a cell.
class Warp {
 public:
  static constexpr int fraction_bits = 8;

  /// No cell moves further than `distance` 256ths along either axis.
  Warp(const NoiseShape& shape, int distance, Seed seed, Rect area);

  int shift_x(int x, int y) const { return shift(across_(x, y)); }
  int shift_y(int x, int y) const { return shift(down_(x, y)); }

 private:
  int shift(int noise) const { return static_cast<int>((noise - 32768) * distance_ >> 15); }

  std::int64_t distance_;
  Cells across_;
  Cells down_;
};

}  // namespace seedmap
