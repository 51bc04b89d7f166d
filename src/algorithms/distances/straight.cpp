// Along one row, the squared distance to each source is a parabola, and the lowest of them all can
// be traced in one sweep (Felzenszwalb and Huttenlocher, 2012).
#include "algorithms/distances/straight.h"

#include "core/strips.h"
#include "core/vectors.h"

namespace seedmap {
namespace {

/// The lowest of a row's parabolas. Columns count from the first that is asked for.
class Envelope {
 public:
  /// A source that lies `rise` rows away. They come from left to right.
  void add(std::int64_t column, std::int64_t rise) {
    const Line line{column, column * column + rise * rise};
    if (!lines_.empty() && lines_.back().column == column) {
      if (lines_.back().base <= line.base) return;
      lines_.pop_back();
    }
    while (lines_.size() >= 2 && is_hidden(lines_[lines_.size() - 2], lines_.back(), line))
      lines_.pop_back();
    lines_.push_back(line);
  }

  /// Writes every `step`-th column, and starts anew.
  void trace(std::span<std::int32_t> out, std::int64_t step, std::int64_t limit) {
    if (lines_.empty()) std::ranges::fill(out, static_cast<std::int32_t>(limit * limit));
    for (std::size_t i = 0, lowest = 0; i < out.size() && !lines_.empty(); ++i) {
      const std::int64_t x = step * static_cast<std::int64_t>(i);
      while (lowest + 1 < lines_.size() && lines_[lowest + 1].at(x) <= lines_[lowest].at(x))
        ++lowest;
      out[i] = static_cast<std::int32_t>(std::min(lines_[lowest].at(x) + x * x, limit * limit));
    }
    lines_.clear();
  }

 private:
  /// A parabola without the term x * x, which all share.
  struct Line {
    std::int64_t column;
    std::int64_t base;
    std::int64_t at(std::int64_t x) const { return base - 2 * column * x; }
  };

  static bool is_hidden(Line left, Line middle, Line right) {
    return (right.base - middle.base) * (middle.column - left.column) <=
           (middle.base - left.base) * (right.column - middle.column);
  }

  std::vector<Line> lines_;
};

/// For each cell, the rows to the nearest mark in its column, up to `limit`.
Cells rises_to_marks(const Cells& marks, Rect area, int limit) {
  Cells rises(area);
  const auto far = static_cast<std::uint16_t>(limit);
  for (int y = area.y; y < area.bottom(); ++y) {
    const std::uint16_t* marked = &marks(area.x, y);
    std::uint16_t* row = &rises(area.x, y);
    if (y == area.y) std::fill_n(row, area.width, far);
    const std::uint16_t* above = y == area.y ? row : row - area.width;
    for (int i = 0; i < area.width; ++i)
      row[i] = marked[i] != 0 ? 0 : std::min(static_cast<std::uint16_t>(above[i] + 1), far);
  }
  for (int y = area.bottom() - 2; y >= area.y; --y) {
    std::uint16_t* row = &rises(area.x, y);
    for (int i = 0; i < area.width; ++i)
      row[i] = std::min(row[i], static_cast<std::uint16_t>(row[i + area.width] + 1));
  }
  return rises;
}

/// Tries every column within the limit, a vector of cells at once.
void try_all_columns(const Cells& rises, int limit, SquaredDistances& distances) {
  constexpr int strip = 32;
  const Rect area = distances.rect();
  std::vector<std::int16_t> squares(rises.rect().width);
  for (int y = area.y; y < area.bottom(); ++y) {
    const std::uint16_t* row = &rises(rises.rect().x, y);
    std::transform(row, row + squares.size(), squares.begin(),
                   [](int rise) { return static_cast<std::int16_t>(rise * rise); });
    for_each_strip<strip>(area.width, [&](int start, auto count) {
      const std::int16_t* own = &squares[limit + start];
      std::array<std::int16_t, strip> least{};
      for (int i = 0; i < count; ++i) least[i] = own[i];
      for (int run = 1; run < limit; ++run) {
        const std::int16_t* left = own - run;
        const std::int16_t* right = own + run;
        for (int i = 0; i < count; ++i) {
          const std::int16_t lower = left[i] < right[i] ? left[i] : right[i];
          const auto beside = static_cast<std::int16_t>(lower + run * run);
          least[i] = beside < least[i] ? beside : least[i];
        }
      }
      std::copy_n(least.begin(), int{count}, &distances(area.x + start, y));
    });
  }
}

}  // namespace

SquaredDistances distances_to_marks(const Cells& marks, Rect area, int limit) {
  const Rect padded = area.padded(limit);
  const Cells rises = rises_to_marks(marks, padded, limit);
  SquaredDistances distances(area);
  // Up to here, trying all is quicker than the sweep.
  constexpr int short_limit = 32;
  if (limit <= short_limit) {
    vectorised([&] { try_all_columns(rises, limit, distances); });
    return distances;
  }
  Envelope envelope;
  for (int y = area.y; y < area.bottom(); ++y) {
    for (int x = padded.x; x < padded.right(); ++x) {
      if (rises(x, y) < limit) envelope.add(x - area.x, rises(x, y));
    }
    envelope.trace({&distances(area.x, y), static_cast<std::size_t>(area.width)}, 1, limit);
  }
  return distances;
}

SquaredDistances distances_to_boxes(const std::vector<Rect>& boxes, Rect nodes, Lattice lattice,
                                    int limit) {
  std::vector<Rect> columns;
  for (const Rect box : boxes) {
    for (int x = box.x; x < box.right(); ++x) columns.push_back({x, box.y, 1, box.height});
  }
  std::ranges::sort(columns, {}, &Rect::x);
  SquaredDistances distances(nodes);
  Envelope envelope;
  for (int y = nodes.y; y < nodes.bottom(); ++y) {
    const Cell first = lattice.cell_of({nodes.x, y});
    for (const Rect column : columns) {
      const int rise = std::max({0, column.y - first.y, first.y + 1 - column.bottom()});
      if (rise < limit) envelope.add(column.x - first.x, rise);
    }
    envelope.trace({&distances(nodes.x, y), static_cast<std::size_t>(nodes.width)}, lattice.step,
                   limit);
  }
  return distances;
}

}  // namespace seedmap
