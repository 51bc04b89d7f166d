// Between two rows of the lattice, noise is a weighted sum of four arrays that depend on x alone:
// the height and the vertical slope along the upper row and along the lower one. So each lattice
// point is hashed once, and a row of cells costs four multiplications a cell for each octave.
#include "algorithms/noise/lattice_noise.h"

#include <array>
#include <vector>

#include "core/vectors.h"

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

int point_of(const AxisLayout& axis, std::int64_t point) {
  return static_cast<int>(axis.cycle == 0 ? point : floor_mod(point, axis.cycle));
}

/// Where evenly spaced cells fall on one axis of an octave's lattice.
struct Axis {
  /// The lattice points next to any of the cells, in order.
  std::vector<int> points;
  /// By cell: the index of the point before it, and how far past that it lies.
  std::vector<int> point;
  std::vector<int> past;

  Axis(const AxisLayout& layout, int first_node, int count, int step) : point(count), past(count) {
    const std::int64_t period = layout.period;
    const std::int64_t start = std::int64_t{first_node} * step * layout.stride + layout.offset;
    const std::int64_t per_unit = (std::int64_t{one} << 32) / period;
    const std::int64_t whole_points = step * layout.stride / period;
    const std::int64_t part = step * layout.stride % period;
    std::int64_t before = floor_div(start, period);
    std::int64_t remainder = floor_mod(start, period);
    points.reserve(std::min<std::int64_t>(2 * count, count * (whole_points + 1) + 2));
    std::int64_t unlisted = before;
    for (int cell = 0; cell < count; ++cell) {
      for (unlisted = std::max(unlisted, before); unlisted <= before + 1; ++unlisted)
        points.push_back(point_of(layout, unlisted));
      point[cell] = static_cast<int>(points.size()) - 2;
      past[cell] = static_cast<int>(remainder * per_unit >> 32);
      remainder += part;
      before += whole_points + (remainder >= period);
      remainder -= remainder >= period ? period : 0;
    }
  }
};

/// The 16 bits that shape the noise at a lattice point.
Draw point_bits(bool gradient, Draw value) {
  return gradient ? packed_slopes[value >> 28] : value >> 16;
}

/// The noise on a row of the lattice, between two of its points.
struct Between {
  int height;
  int slope;
};

/// `ends` has the bits of the point to the left, and above them those of the one to the right.
template <bool Gradient>
Between between(Draw ends, int past, int eased) {
  const auto blend = [&](int left, int right) { return left + ((right - left) * eased >> bits); };
  if constexpr (Gradient) {
    // Unit slopes reach only sqrt(1/2), so they are lengthened by sqrt(2): 127 * 182 = 1.41 * one.
    const auto rise = [&](int byte) {
      return (static_cast<int>(ends << (24 - 8 * byte)) >> 24) * 182;
    };
    return {blend(rise(0) * past >> bits, rise(2) * (past - one) >> bits), blend(rise(1), rise(3))};
  } else {
    const auto level = [](Draw point) { return static_cast<int>(point & 0xFFFF) / 2 - one; };
    return {blend(level(ends), level(ends >> 16)), 0};
  }
}

/// Weighs the rows of the lattice above and below a cell. The sum has 28 fractional bits.
struct RowWeights {
  int lower_share;
  int upper_share;
  int upper_lever;
  int lower_lever;

  RowWeights(int strength, int past)
      : lower_share(strength * ease(past) >> bits),
        upper_share(strength - lower_share),
        upper_lever(upper_share * past >> bits),
        lower_lever(lower_share * (past - one) >> bits) {}

  int sum(Between upper, Between lower) const {
    return upper.height * upper_share + upper.slope * upper_lever + lower.height * lower_share +
           lower.slope * lower_lever;
  }
};

int folded(int sum, int strength) { return strength * one - 2 * std::abs(sum); }

std::uint16_t level_of(int sum) {
  return static_cast<std::uint16_t>(std::clamp(sum >> (2 * bits - 15), 0, 65535));
}

/// One row of the lattice, interpolated to every column of cells.
struct LatticeRow {
  std::vector<int> height;
  std::vector<int> slope;
};

class Octave {
 public:
  Octave(const NoiseShape& shape, const OctaveLayout& layout, Rect area, int step)
      : shape_(shape),
        strength_(layout.strength),
        seed_(layout.seed),
        columns_(layout.across, area.x, area.width, step),
        rows_(layout.down, area.y, area.height, step),
        eased_(area.width),
        points_(columns_.points.size()),
        ends_(area.width) {
    std::transform(columns_.past.begin(), columns_.past.end(), eased_.begin(), ease);
    upper_ = lower_ = {eased_, eased_};
  }

  /// Adds row `row` of the area to `sums`. Rows must come in order.
  void add_row(int row, int* __restrict sums) {
    while (lower_index_ <= rows_.point[row]) advance();
    const auto value = [weights = RowWeights(strength_, rows_.past[row]),
                        upper = upper_.height.data(), lower = lower_.height.data(),
                        upper_slope = upper_.slope.data(),
                        lower_slope = lower_.slope.data()](int i) {
      return weights.sum({upper[i], upper_slope[i]}, {lower[i], lower_slope[i]});
    };
    const auto width = static_cast<int>(eased_.size());
    if (shape_.ridges) {
      const int strength = strength_;
      for (int i = 0; i < width; ++i) sums[i] += folded(value(i), strength);
    } else {
      for (int i = 0; i < width; ++i) sums[i] += value(i);
    }
  }

 private:
  void advance() {
    std::swap(upper_, lower_);
    hash_points(rows_.points[++lower_index_], seed_, points_.data());
    for (Draw& point : points_) point = point_bits(shape_.gradient, point);
    for (std::size_t i = 0; i + 1 < points_.size(); ++i) points_[i] |= points_[i + 1] << 16;
    for (std::size_t i = 0; i < ends_.size(); ++i) ends_[i] = points_[columns_.point[i]];
    if (shape_.gradient) {
      interpolate<true>(lower_.height.data(), lower_.slope.data());
    } else {
      interpolate<false>(lower_.height.data(), lower_.slope.data());
    }
  }

  void hash_points(int row, Seed seed, Draw* __restrict values) const {
    for (std::size_t i = 0; i < points_.size(); ++i)
      values[i] = cell_value(seed, columns_.points[i], row);
  }

  template <bool Gradient>
  void interpolate(int* __restrict height, int* __restrict slope) const {
    for (std::size_t i = 0; i < ends_.size(); ++i) {
      const Between found = between<Gradient>(ends_[i], columns_.past[i], eased_[i]);
      height[i] = found.height;
      slope[i] = found.slope;
    }
  }

  NoiseShape shape_;
  int strength_;
  Seed seed_;
  Axis columns_;
  Axis rows_;
  std::vector<int> eased_;
  std::vector<Draw> points_;
  /// By column; see `between`.
  std::vector<Draw> ends_;
  int lower_index_ = -1;
  LatticeRow upper_;
  LatticeRow lower_;
};

AxisLayout axis_layout(int period, int wrap, int octave, Stream& stream) {
  const std::int64_t fitted = wrap == 0 ? 1 : std::max(1, (wrap + period / 2) / period);
  const int span = wrap == 0 ? period : wrap;
  // Each octave is shifted, or all would be zero together at the first one's lattice points.
  return {fitted << octave, stream.below(span), span, wrap == 0 ? 0 : fitted << octave};
}

std::vector<OctaveLayout> octave_layouts(const NoiseShape& shape, Seed seed) {
  const int period_down = shape.period_down.value_or(shape.period);
  // An octave finer than a cell would only add static.
  std::vector<std::int64_t> strengths = {1 << 16};
  std::int64_t total = strengths[0];
  while (std::ssize(strengths) < shape.octaves &&
         std::min(shape.period, period_down) >> strengths.size() > 0) {
    total += strengths.emplace_back(strengths.back() * shape.gain >> 16);
  }
  Stream stream(seed);
  std::vector<OctaveLayout> octaves;
  octaves.reserve(strengths.size());
  for (const std::int64_t strength : strengths) {
    const auto number = static_cast<int>(octaves.size());
    octaves.push_back({static_cast<int>(strength * one / total), stream.next(),
                       axis_layout(shape.period, shape.wrap.width, number, stream),
                       axis_layout(period_down, shape.wrap.height, number, stream)});
  }
  return octaves;
}

/// Where one cell falls on an axis.
struct Spot {
  int before;
  int after;
  int past;

  Spot(const AxisLayout& axis, int cell) {
    const std::int64_t place = cell * axis.stride + axis.offset;
    const std::int64_t point = floor_div(place, axis.period);
    before = point_of(axis, point);
    after = point_of(axis, point + 1);
    past = static_cast<int>(
        (place - point * axis.period) * ((std::int64_t{one} << 32) / axis.period) >> 32);
  }
};

}  // namespace

void fill_noise(const NoiseShape& shape, Seed seed, Rect area, Cells& out, Lattice lattice) {
  std::vector<Octave> octaves;
  octaves.reserve(shape.octaves);
  for (const OctaveLayout& layout : octave_layouts(shape, seed))
    octaves.emplace_back(shape, layout, area, lattice.step);
  std::vector<int> sums(area.width);
  vectorised([&] {
    for (int row = 0; row < area.height; ++row) {
      std::fill(sums.begin(), sums.end(), one * one);
      for (Octave& octave : octaves) octave.add_row(row, sums.data());
      std::transform(sums.begin(), sums.end(), &out(area.x, area.y + row),
                     [](int sum) { return level_of(sum); });
    }
  });
}

NoiseProbe::NoiseProbe(const NoiseShape& shape, Seed seed)
    : shape_(shape), octaves_(octave_layouts(shape, seed)) {}

std::array<std::uint16_t, 4> NoiseProbe::square_at(Cell cell) const {
  std::array<int, 4> sums = {one * one, one * one, one * one, one * one};
  for (const OctaveLayout& octave : octaves_) {
    const std::array<Spot, 2> columns = {Spot(octave.across, cell.x),
                                         Spot(octave.across, cell.x + 1)};
    const std::array<Spot, 2> rows = {Spot(octave.down, cell.y), Spot(octave.down, cell.y + 1)};
    const auto on_row = [&](const Spot& column, int row) {
      const Draw ends = point_bits(shape_.gradient, cell_value(octave.seed, column.before, row)) |
                        point_bits(shape_.gradient, cell_value(octave.seed, column.after, row))
                            << 16;
      return (shape_.gradient ? between<true> : between<false>)(ends, column.past,
                                                                ease(column.past));
    };
    for (int x = 0; x < 2; ++x) {
      Between upper{};
      Between lower{};
      for (int y = 0; y < 2; ++y) {
        if (y == 0 || rows[1].before != rows[0].before) {
          upper = on_row(columns[x], rows[y].before);
          lower = on_row(columns[x], rows[y].after);
        }
        const int sum = RowWeights(octave.strength, rows[y].past).sum(upper, lower);
        sums[2 * y + x] += shape_.ridges ? folded(sum, octave.strength) : sum;
      }
    }
  }
  return {level_of(sums[0]), level_of(sums[1]), level_of(sums[2]), level_of(sums[3])};
}

Warp::Warp(const NoiseShape& shape, int distance, Seed seed, Rect area, Lattice lattice)
    : distance_(distance), across_(area), down_(area) {
  fill_noise(shape, label(seed, "warp:x"), area, across_, lattice);
  fill_noise(shape, label(seed, "warp:y"), area, down_, lattice);
}

}  // namespace seedmap
