// A search that does not backtrack. Cells that are decided one after another lie far apart, so
// going back in time undoes much that had no part in a dead end. This opens the cells around the
// dead end again, and closes in on what is left from another side.
#pragma once

#include "algorithms/wfc/solver/order.h"
#include "algorithms/wfc/solver/short_wave.h"
#include "core/vectors.h"

namespace seedmap::wfc {

template <class Lookup>
class LocalSearch {
 public:
  LocalSearch(const Model& model, const Lookup& lookup, Cells& puzzle, Stream& stream,
              int foresight)
      : lookup_(lookup),
        puzzle_(puzzle),
        stream_(stream),
        width_(puzzle.rect().width),
        inner_(Rect{0, 0, width_, puzzle.rect().height}.padded(-1)),
        shapes_(puzzle.values()),
        given_(shapes_.begin(), shapes_.end()),
        all_(Set::below(model.count())),
        wave_(lookup, puzzle.rect().size(), foresight) {}

  /// If it gives up, the puzzle is as it was.
  Attempt run() { return finish(inner_); }

  /// The same where all but `open` has been decided since the search was made. It may open those
  /// cells again.
  Attempt finish(Rect open) {
    const bool is_solved = decide_all(open);
    if (!is_solved) std::ranges::copy(given_, shapes_.begin());
    return {is_solved, wave_.effort()};
  }

 private:
  using Set = typename Lookup::Set;

  /// Of the square that opens again. It grows for as long as the search gets no further.
  static constexpr int least_radius = 6;
  /// Open cells this near to those that open again forget what the latter had ruled out.
  static constexpr int forgetful_rim = 2;
  /// Past this, a fresh start would be quicker.
  static constexpr int reopenings_per_cell = 6;

  bool decide_all(Rect opened) {
    std::vector<int> order = closing_circle(puzzle_, opened.padded(1), stream_);
    std::int64_t budget = reopenings_per_cell * inner_.area();
    std::size_t fewest_left = SIZE_MAX;
    int radius = least_radius;
    for (;;) {
      const Rect area = opened.padded(forgetful_rim).overlap(inner_);
      const auto decided = vectorised<Vectors::Avx2>([&] { return sweep(area, order); });
      if (!decided) {
        // What was decided before the search may have left it no solution.
        if (fewest_left != SIZE_MAX || opened == inner_) return false;
        opened = opened.padded(forgetful_rim).overlap(inner_);
        reopen(opened);
        order = closing_circle(puzzle_, opened, stream_);
        continue;
      }
      const std::span<const int> left = std::span(order).subspan(*decided);
      if (left.empty()) return true;

      radius = left.size() < fewest_left ? least_radius : radius + radius / 4;
      fewest_left = std::min(fewest_left, left.size());
      opened = around(left[0], radius);
      budget -= opened.area();
      if (budget < 0) return false;
      reopen(opened);
      Rect open = opened;
      for (const int cell : left) open = open.joined(around(cell, 0));
      order = closing_circle(puzzle_, open, stream_);
    }
  }

  void reopen(Rect area) {
    for_each_in(area, [&](int x, int y) { shapes_[y * width_ + x] = given_[y * width_ + x]; });
  }

  Rect around(int cell, int radius) const {
    return square_around({cell % width_, cell / width_}, radius).overlap(inner_);
  }

  /// Starts the wave anew in `area`, and decides cells up to a dead end. Returns how many, or
  /// nothing if the wave is of no further use.
  std::optional<std::size_t> sweep(Rect area, std::span<const int> order) {
    restart(area);
    if (!wave_.settle()) return std::nullopt;
    Stream stream = stream_;
    std::size_t decided = 0;
    for (; decided < order.size(); ++decided) {
      const Outcome outcome = decide(order[decided], stream);
      if (outcome == Outcome::Spoilt) return std::nullopt;
      if (outcome == Outcome::Undone) break;
    }
    for (const int cell : order.first(decided))
      shapes_[cell] = static_cast<ShapeId>(wave_.allowed(cell).first());
    stream_ = stream;
    return decided;
  }

  Outcome decide(int cell, Stream& stream) {
    Set left = wave_.allowed(cell);
    if (left.count() == 1) return Outcome::Kept;
    do {
      const int shape = lookup_.pick(left, stream.next());
      const Outcome outcome = wave_.choose(cell, shape);
      if (outcome != Outcome::Undone) return outcome;
      left = left - Set::only(shape);
    } while (!left.empty());
    return Outcome::Undone;
  }

  /// Lets the open cells of `area` allow all that their neighbours do.
  void restart(Rect area) {
    for_each_in(area, [&](int x, int y) {
      const int cell = y * width_ + x;
      shapes_[cell] == open_cell ? wave_.start(cell, all_) : wave_.start(cell, {});
    });
    const auto narrow_from = [&](Cell place, Side side) {
      const int cell = place.y * width_ + place.x;
      const ShapeId shape = shapes_[cell];
      if (shape == open_cell) wave_.repeat(cell);
      if (shape < wild_cell)
        wave_.narrow(cell + side_offsets(width_)[side], lookup_.supports_of_one(shape)[side]);
    };
    for (int x = area.x; x < area.right(); ++x) {
      narrow_from({x, area.y - 1}, Bottom);
      narrow_from({x, area.bottom()}, Top);
    }
    for (int y = area.y; y < area.bottom(); ++y) {
      narrow_from({area.x - 1, y}, Right);
      narrow_from({area.right(), y}, Left);
    }
    for_each_in(area, [&](int x, int y) {
      if (shapes_[y * width_ + x] >= wild_cell) return;
      for (const Side side : all_sides) narrow_from({x, y}, side);
    });
  }

  const Lookup& lookup_;
  Cells& puzzle_;
  Stream& stream_;
  int width_;
  /// Like all places here, it is counted from the puzzle's corner.
  Rect inner_;
  std::span<ShapeId> shapes_;
  std::vector<ShapeId> given_;
  Set all_;
  ShortWave<Lookup> wave_;
};

}  // namespace seedmap::wfc
