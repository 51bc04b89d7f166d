// Fractal value and gradient noise in fixed point.
#pragma once

#include <array>
#include <optional>
#include <vector>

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
  /// The period from top to bottom, where it is not that from left to right.
  std::optional<int> period_down{};
  /// After so many cells the noise repeats, or never if 0. Periods then change a little, to fit.
  Size wrap{};
};

/// Where cells fall between the lattice points of one octave, along one axis: cell c lies
/// (c * stride + offset) / period points from the first.
struct AxisLayout {
  std::int64_t stride;
  std::int64_t offset;
  std::int64_t period;
  /// The number of points after which they repeat, or 0.
  std::int64_t cycle;
};

struct OctaveLayout {
  /// Its share of the whole, in 16384ths.
  int strength;
  Seed seed;
  AxisLayout across;
  AxisLayout down;
};

/// Writes `area` of `out` with values from 0 to 65535.
void fill_noise(const NoiseShape& shape, Seed seed, Rect area, Cells& out, Lattice lattice = {});

/// The same noise at scattered places, for which whole rows would be wasted.
class NoiseProbe {
 public:
  NoiseProbe(const NoiseShape& shape, Seed seed);

  /// The cell, its right neighbour, and the two below them.
  std::array<int, 4> square_at(Cell cell) const;

 private:
  NoiseShape shape_;
  std::vector<OctaveLayout> octaves_;
};

/// A smooth displacement of every cell of an area, in 256ths of a cell.
class Warp {
 public:
  static constexpr int fraction_bits = 8;

  /// No cell moves further than `distance` 256ths along either axis.
  Warp(const NoiseShape& shape, int distance, Seed seed, Rect area, Lattice lattice = {});

  int shift_x(int x, int y) const { return shift(across_(x, y)); }
  int shift_y(int x, int y) const { return shift(down_(x, y)); }

  /// The same from one cell rightward, in a form that vectorises.
  struct Row {
    const std::uint16_t* across;
    const std::uint16_t* down;
    int distance;

    int shift_x(int i) const { return (across[i] - 32768) * distance >> 15; }
    int shift_y(int i) const { return (down[i] - 32768) * distance >> 15; }
  };

  /// Only for a distance of up to 256 cells.
  Row row(int x, int y) const {
    return {&across_(x, y), &down_(x, y), static_cast<int>(distance_)};
  }

  /// The least rectangle that holds every shift, rounded down to whole cells.
  Rect whole_shifts() const;

 private:
  int shift(int noise) const { return static_cast<int>((noise - 32768) * distance_ >> 15); }

  std::int64_t distance_;
  Cells across_;
  Cells down_;
};

}  // namespace seedmap
