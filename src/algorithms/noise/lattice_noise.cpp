// Between two rows of the lattice, noise is a weighted sum of four arrays that depend on x alone:
// the height and the vertical slope along the upper row and along the lower one. So each lattice
// point is hashed once, and a row of cells costs four multiplications a cell for each octave.
#include "algorithms/noise/lattice_noise.h"

#include <array>
#include <vector>

#include "core/vectors.h"
#include "random/cell_values.h"

namespace seedmap {
namespace {

// Positions within a lattice square, heights and slopes all have 14 fractional bits.
constexpr int bits = 14;
constexpr int one = 1 << bits;

/// 6t^5 - 15t^4 + 10t^3, which hides the lattice from the slope and the curvature.
constexpr int ease(int t) {
  const int cube = (t * t >> bits) * t >> (bits - 2);
  const int rest = ((6 * t - 15 * one) >> 2) * t / (one >> 1) + (10 * one >> 1);
  return static_cast<int>(static_cast<unsigned>(cube) * (rest >> 1) >> bits);
}

/// The slopes of 16 directions, in 127ths, as bytes: x in the low one and y in the high one. None
/// lies along an axis, where it would show the lattice.
constexpr std::array<std::uint16_t, 16> packed_slopes = [] {
  constexpr std::array<int, 16> cosines = {125,  106,  71,  25,  -25, -71, -106, -125,
                                           -125, -106, -71, -25, 25,  71,  106,  125};
  std::array<std::uint16_t, 16> packed{};
  for (int i = 0; i < 16; ++i) {
    packed[i] =
        static_cast<std::uint16_t>((cosines[i] & 255) | (cosines[(i + 12) % 16] & 255) << 8);
  }
  return packed;
}();

/// Where consecutive cells fall on one axis of an octave's lattice.
struct Axis {
  int first_point;
  /// By cell: the lattice point before it, counted from the first, and how far past that it lies.
  std::vector<int> point;
  std::vector<int> past;

  Axis(int first_cell, int count, int period, int octave, std::uint32_t offset)
      : point(count), past(count) {
    const std::int64_t start = std::int64_t{first_cell} * (1 << octave) + offset;
    first_point = static_cast<int>(floor_div<std::int64_t>(start, period));
    const std::int64_t per_unit = (std::int64_t{one} << 32) / period;
    std::int64_t remainder = floor_mod<std::int64_t>(start, period);
    for (int cell = 0, passed = 0; cell < count; ++cell) {
      point[cell] = passed;
      past[cell] = static_cast<int>(remainder * per_unit >> 32);
      remainder += 1 << octave;
      passed += remainder >= period;
      remainder -= remainder >= period ? period : 0;
    }
  }
};

/// One row of the lattice, interpolated to every column of cells.
struct LatticeRow {
  std::vector<int> height;
  std::vector<int> slope;
};

class Octave {
 public:
  /// `strength` is this octave's share of the whole, in 16384ths.
  Octave(const NoiseShape& shape, int number, int strength, Stream& stream, Rect area)
      : shape_(shape),
        strength_(strength),
        seed_(stream.next()),
        // Each octave is shifted, or all would be zero together at the first one's lattice points.
        columns_(area.x, area.width, shape.period, number, stream.below(shape.period)),
        rows_(area.y, area.height, shape.period, number, stream.below(shape.period)),
        eased_(area.width),
        points_(columns_.point.back() + 2),
        ends_(area.width) {
    std::transform(columns_.past.begin(), columns_.past.end(), eased_.begin(), ease);
    upper_ = lower_ = {eased_, eased_};
    advance();
  }

  /// Adds row `row` of the area to `sums`, with 28 fractional bits. Rows must come in order.
  void add_row(int row, int* __restrict sums) {
    while (lower_index_ <= rows_.point[row]) advance();
    const int past = rows_.past[row];
    const int lower_share = strength_ * ease(past) >> bits;
    const int upper_share = strength_ - lower_share;
    const int upper_lever = upper_share * past >> bits;
    const int lower_lever = lower_share * (past - one) >> bits;
    const auto value = [&, upper = upper_.height.data(), lower = lower_.height.data(),
                        upper_slope = upper_.slope.data(),
                        lower_slope = lower_.slope.data()](int i) {
      return upper[i] * upper_share + upper_slope[i] * upper_lever + lower[i] * lower_share +
             lower_slope[i] * lower_lever;
    };
    const auto width = static_cast<int>(eased_.size());
    if (shape_.ridges) {
      const int crest = strength_ * one;
      for (int i = 0; i < width; ++i) sums[i] += crest - 2 * std::abs(value(i));
    } else {
      for (int i = 0; i < width; ++i) sums[i] += value(i);
    }
  }

 private:
  void advance() {
    std::swap(upper_, lower_);
    ++lower_index_;
    fill_cell_values(seed_, {columns_.first_point, rows_.first_point + lower_index_}, points_);
    for (Draw& point : points_) point = shape_.gradient ? packed_slopes[point >> 28] : point >> 16;
    for (std::size_t i = 0; i + 1 < points_.size(); ++i) points_[i] |= points_[i + 1] << 16;
    for (std::size_t i = 0; i < ends_.size(); ++i) ends_[i] = points_[columns_.point[i]];
    interpolate(lower_.height.data(), lower_.slope.data());
  }

  void interpolate(int* __restrict height, int* __restrict slope) const {
    const auto blend = [&](int left, int right, std::size_t i) {
      return left + ((right - left) * eased_[i] >> bits);
    };
    if (!shape_.gradient) {
      const auto level = [](Draw point) { return static_cast<int>(point & 0xFFFF) / 2 - one; };
      for (std::size_t i = 0; i < ends_.size(); ++i) {
        height[i] = blend(level(ends_[i]), level(ends_[i] >> 16), i);
        slope[i] = 0;
      }
      return;
    }
    // Unit slopes reach only sqrt(1/2), so they are lengthened by sqrt(2): 127 * 182 = 1.41 * one.
    const auto rise = [](Draw ends, int byte) {
      return (static_cast<int>(ends << (24 - 8 * byte)) >> 24) * 182;
    };
    for (std::size_t i = 0; i < ends_.size(); ++i) {
      const int past = columns_.past[i];
      height[i] =
          blend(rise(ends_[i], 0) * past >> bits, rise(ends_[i], 2) * (past - one) >> bits, i);
      slope[i] = blend(rise(ends_[i], 1), rise(ends_[i], 3), i);
    }
  }

  NoiseShape shape_;
  int strength_;
  Seed seed_;
  Axis columns_;
  Axis rows_;
  std::vector<int> eased_;
  std::vector<Draw> points_;
  /// By column: 16 bits of the lattice point to its left, and above them 16 of the one to its
  /// right.
  std::vector<Draw> ends_;
  int lower_index_ = -1;
  LatticeRow upper_;
  LatticeRow lower_;
};

std::vector<Octave> make_octaves(const NoiseShape& shape, Seed seed, Rect area) {
  // An octave finer than a cell would only add static.
  std::vector<std::int64_t> strengths = {1 << 16};
  std::int64_t total = strengths[0];
  while (std::ssize(strengths) < shape.octaves && shape.period >> strengths.size() > 0) {
    total += strengths.emplace_back(strengths.back() * shape.gain >> 16);
  }
  Stream stream(seed);
  std::vector<Octave> octaves;
  octaves.reserve(strengths.size());
  for (const std::int64_t strength : strengths) {
    octaves.emplace_back(shape, static_cast<int>(octaves.size()),
                         static_cast<int>(strength * one / total), stream, area);
  }
  return octaves;
}

}  // namespace

void fill_noise(const NoiseShape& shape, Seed seed, Rect area, Cells& out) {
  std::vector<Octave> octaves = make_octaves(shape, seed, area);
  std::vector<int> sums(area.width);
  vectorised([&] {
    for (int row = 0; row < area.height; ++row) {
      std::fill(sums.begin(), sums.end(), one * one);
      for (Octave& octave : octaves) octave.add_row(row, sums.data());
      std::transform(sums.begin(), sums.end(), &out(area.x, area.y + row), [](int sum) {
        return static_cast<std::uint16_t>(std::clamp(sum >> (2 * bits - 15), 0, 65535));
      });
    }
  });
}

Warp::Warp(const NoiseShape& shape, int distance, Seed seed, Rect area)
    : distance_(distance), across_(area), down_(area) {
  fill_noise(shape, label(seed, "warp:x"), area, across_);
  fill_noise(shape, label(seed, "warp:y"), area, down_);
}

}  // namespace seedmap
