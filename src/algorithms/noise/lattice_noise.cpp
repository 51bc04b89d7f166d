// Between two rows of the lattice, noise is a weighted sum of four arrays that depend on x alone:
// the height and the vertical slope along the upper row and along the lower one. So each lattice
// point is hashed once, and a row of cells costs two products of pairs a cell for each octave.
#include "algorithms/noise/lattice_noise.h"

#include <array>
#include <memory>
#include <numeric>
#include <vector>

#include "algorithms/noise/weighted_rows.h"
#include "core/strips.h"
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

/// Hands out rows from a few large allocations: one for each row would take longer than the noise
/// of a small area. A row starts at a cache line, since a vector that straddles two takes twice as
/// long to load.
class RowStore {
 public:
  /// Its values are unset.
  template <class T>
  std::span<T> take(std::size_t count) {
    const std::size_t bytes = count * sizeof(T);
    if (!std::align(line, bytes, free_, room_)) {
      room_ = std::max(least_allocation, bytes + line);
      free_ = allocations_.emplace_back(new std::byte[room_]).get();
      std::align(line, bytes, free_, room_);
    }
    T* const row = new (free_) T[count];
    free_ = row + count;
    room_ -= bytes;
    return {row, count};
  }

 private:
  static constexpr std::size_t line = 64;
  static constexpr std::size_t least_allocation = 16384;

  std::vector<std::unique_ptr<std::byte[]>> allocations_;
  void* free_ = nullptr;
  std::size_t room_ = 0;
};

/// Where evenly spaced cells fall on one axis of an octave's lattice.
struct Axis {
  /// The lattice points next to any of the cells, in order.
  std::span<int> points;
  /// By cell: the index of the point before it, and how far past that it lies.
  std::span<int> point;
  std::span<int> past;

  Axis(const AxisLayout& layout, int first_node, int count, int step, RowStore& store)
      : point(store.take<int>(count)), past(store.take<int>(count)) {
    const std::int64_t period = layout.period;
    const std::int64_t start = std::int64_t{first_node} * step * layout.stride + layout.offset;
    const std::int64_t per_unit = (std::int64_t{one} << 32) / period;
    const std::int64_t whole_points = step * layout.stride / period;
    const std::int64_t part = step * layout.stride % period;
    const std::int64_t first = floor_div(start, period);
    // Cells that lie this far apart have two points each. Others use every point between them.
    const bool is_sparse = whole_points >= 2;
    if (is_sparse) points = store.take<int>(2 * point.size());
    std::int64_t before = first;
    std::int64_t remainder = floor_mod(start, period);
    for (int cell = 0; cell < count; ++cell) {
      point[cell] = is_sparse ? 2 * cell : static_cast<int>(before - first);
      past[cell] = static_cast<int>(remainder * per_unit >> 32);
      for (int i = 0; is_sparse && i < 2; ++i) points[2 * cell + i] = point_of(layout, before + i);
      remainder += part;
      const bool passes_point = remainder >= period;
      before += whole_points + passes_point;
      remainder -= period * passes_point;
    }
    if (is_sparse || count == 0) return;
    points = store.take<int>(point.back() + 2);
    for (std::int64_t next = first; int& listed : points) listed = point_of(layout, next++);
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

/// One octave over an area whose width is a multiple of `row_unit`.
class Octave {
 public:
  Octave(bool gradient, const OctaveLayout& layout, Rect area, int step, RowStore& store)
      : gradient_(gradient),
        seed_(layout.seed),
        columns_(layout.across, area.x, area.width, step, store),
        rows_(layout.down, area.y, area.height, step, store),
        eased_(store.take<int>(area.width)),
        first_columns_(store.take<int>(columns_.points.size())),
        weights_(store.take<Weights>(area.height)),
        points_(store.take<Draw>(columns_.points.size())),
        ends_(store.take<Draw>(area.width + run)),
        upper_(store.take<Pair>(area.width)),
        lower_(store.take<Pair>(area.width)) {
    std::ranges::fill(first_columns_, area.width);
    std::transform(columns_.past.begin(), columns_.past.end(), eased_.begin(), ease);
    for (int column = area.width; column-- > 0;) first_columns_[columns_.point[column]] = column;
    std::partial_sum(first_columns_.rbegin(), first_columns_.rend(), first_columns_.rbegin(),
                     [](int later, int own) { return std::min(later, own); });
    std::transform(rows_.past.begin(), rows_.past.end(), weights_.begin(),
                   [strength = layout.strength](int past) {
                     const RowWeights row(strength, past);
                     return Weights{pair_of(row.upper_share, row.upper_lever),
                                    pair_of(row.lower_share, row.lower_lever)};
                   });
  }

  /// What gives row `row` of the area. Rows must come in order.
  WeightedRows row(int row) {
    while (lower_index_ <= rows_.point[row]) advance();
    return {upper_.data(), lower_.data(), weights_[row].upper, weights_[row].lower};
  }

 private:
  struct Weights {
    Pair upper;
    Pair lower;
  };

  /// So many columns get a point's bits at once. The next point overwrites those that are its own.
  static constexpr int run = 8;

  void advance() {
    std::swap(upper_, lower_);
    hash_points(rows_.points[++lower_index_], seed_, points_.data());
    for (Draw& point : points_) point = point_bits(gradient_, point);
    spread_points(ends_.data());
    gradient_ ? interpolate<true>(lower_.data()) : interpolate<false>(lower_.data());
  }

  void hash_points(int row, Seed seed, Draw* __restrict values) const {
    for (std::size_t i = 0; i < points_.size(); ++i)
      values[i] = cell_value(seed, columns_.points[i], row);
  }

  void spread_points(Draw* __restrict ends) const {
    for (std::size_t i = 0; i + 1 < points_.size(); ++i) {
      const Draw both = points_[i] | points_[i + 1] << 16;
      const int end = first_columns_[i + 1];
      for (int column = first_columns_[i]; column < end; column += run)
        std::fill_n(ends + column, run, both);
    }
  }

  template <bool Gradient>
  void interpolate(Pair* __restrict row) const {
    for (std::size_t i = 0; i < eased_.size(); ++i) {
      const Between found = between<Gradient>(ends_[i], columns_.past[i], eased_[i]);
      row[i] = pair_of(found.height, found.slope);
    }
  }

  bool gradient_;
  Seed seed_;
  Axis columns_;
  Axis rows_;
  std::span<int> eased_;
  /// By point: the first column that does not lie before it.
  std::span<int> first_columns_;
  /// By row.
  std::span<Weights> weights_;
  std::span<Draw> points_;
  /// By column; see `between`.
  std::span<Draw> ends_;
  int lower_index_ = -1;
  /// Two rows of the lattice, as the height and the slope at every column.
  std::span<Pair> upper_;
  std::span<Pair> lower_;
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

template <int Factor>
void write_levels(int base, const int* sums, int width, std::uint16_t* levels) {
  for_each_strip<row_unit>(width, [=](int start, auto count) {
    for (int i = 0; i < count; ++i) levels[start + i] = level_of(base + Factor * sums[start + i]);
  });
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
  const Rect widened{area.x, area.y, (area.width + row_unit - 1) / row_unit * row_unit,
                     area.height};
  const std::vector<OctaveLayout> layouts = octave_layouts(shape, seed);
  int base = one * one;
  for (const OctaveLayout& layout : layouts) base += shape.ridges ? folded(0, layout.strength) : 0;
  std::vector<WeightedRows> terms(layouts.size());
  RowStore store;
  const std::span<int> sums = store.take<int>(widened.width);
  vectorised([&] {
    std::vector<Octave> octaves;
    octaves.reserve(layouts.size());
    for (const OctaveLayout& layout : layouts)
      octaves.emplace_back(shape.gradient, layout, widened, lattice.step, store);
    for (int row = 0; row < area.height; ++row) {
      for (std::size_t i = 0; i < terms.size(); ++i) terms[i] = octaves[i].row(row);
      sum_rows(terms, shape.ridges ? Summed::Magnitudes : Summed::Values, sums);
      std::uint16_t* levels = &out(area.x, area.y + row);
      shape.ridges ? write_levels<-2>(base, sums.data(), area.width, levels)
                   : write_levels<1>(base, sums.data(), area.width, levels);
    }
  });
}

NoiseProbe::NoiseProbe(const NoiseShape& shape, Seed seed)
    : shape_(shape), octaves_(octave_layouts(shape, seed)) {}

std::array<int, 4> NoiseProbe::square_at(Cell cell) const {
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

Rect Warp::whole_shifts() const {
  const auto range_of = [&](std::span<const std::uint16_t> noise) {
    return vectorised([&] {
      std::uint16_t least = 65535;
      std::uint16_t most = 0;
      for (const std::uint16_t value : noise) {
        least = std::min(least, value);
        most = std::max(most, value);
      }
      return std::pair(shift(least) >> fraction_bits, (shift(most) >> fraction_bits) + 1);
    });
  };
  const auto [left, right] = range_of(across_.values());
  const auto [top, bottom] = range_of(down_.values());
  return Rect::between(left, top, right, bottom);
}

}  // namespace seedmap
