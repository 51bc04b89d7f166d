// Decides most of a puzzle by taking one line after another off its sides, for rules whose dead
// ends show within a line. A line is a chain, so one walk along it finds all that fits, without the
// queue and the trail of a wave. The small core that is left, where the four sides must be made to
// meet, needs a search.
#pragma once

#include "algorithms/wfc/solver/pick_table.h"
#include "algorithms/wfc/solver/solver.h"

namespace seedmap::wfc {

template <class Lookup>
class Peeler {
 public:
  Peeler(const Model& model, const Lookup& lookup, const PickTable<Lookup>& picks, Cells& puzzle,
         Stream& stream)
      : lookup_(lookup),
        picks_(picks),
        size_(puzzle.rect().size()),
        shapes_(puzzle.values()),
        stream_(stream),
        all_(Set::below(model.count())),
        places_(std::max(size_.width, size_.height)) {}

  /// Returns the part that is still open, counted from the puzzle's corner. That is more than the
  /// core if it got stuck, and all of a puzzle that is narrow, or has cells given or wild.
  Rect run() {
    const Rect inner = Rect{0, 0, size_.width, size_.height}.padded(-1);
    if (std::min(inner.width, inner.height) < core_side || !is_plain(inner)) return inner;
    const std::vector<Rect> stages = closing_rectangles(inner);
    const int peeled = advance(static_cast<int>(stages.size()) - 1, [&](int line) {
      return decide(line_between(stages[line], stages[line + 1]));
    });
    const Rect open = stages[peeled];
    for_each_in(open, [&](int x, int y) { shapes_[y * size_.width + x] = open_cell; });
    return open;
  }

  /// How many times it has tried to decide a cell.
  std::int64_t effort() const { return effort_; }

 private:
  using Set = typename Lookup::Set;

  static constexpr int core_side = 8;
  /// A line's ends look this many lines ahead, since most dead ends lie against a decided edge.
  static constexpr int end_depth = 4;
  static_assert(end_depth <= core_side);
  /// In cells or in lines. Past this, a search would be quicker.
  static constexpr int longest_retreat = 6;

  struct Line {
    ShapeId* first;
    int length;
    Side along;
    Side inward;
  };

  /// What is known at one cell of the present line. *Inside* is its neighbour in the next line.
  struct Place {
    /// The shapes that fit the last line, and with which the rest of this one can be finished.
    Set finishing;
    /// What the edges at the line's two ends leave to the cell inside.
    Set edges_allow;
    /// What the cell inside may be, as far as the places before this one say.
    Set behind_allows;
  };

  bool is_plain(Rect inner) const {
    int open = 0;
    int wild = 0;
    for (const ShapeId shape : shapes_) {
      open += shape == open_cell;
      wild += shape == wild_cell;
    }
    return open == inner.area() && wild == 0;
  }

  /// From `open` down to the core, each a line smaller than the last. The core lies at random, for
  /// the same reason as the centre of a closing circle.
  std::vector<Rect> closing_rectangles(Rect open) {
    const auto somewhere_along = [&](int length) {
      return std::clamp(static_cast<int>(stream_.below(length)) - core_side / 2, 0,
                        length - core_side);
    };
    const Rect core{open.x + somewhere_along(open.width), open.y + somewhere_along(open.height),
                    core_side, core_side};
    std::vector<Rect> stages = {open};
    const std::uint32_t first = stream_.below(4);
    for (std::uint32_t turn = 0; turn < 4; ++turn) {
      const Side side = all_sides[(first + turn) % 4];
      for (Rect next = without_line(open, side); next.overlap(core) == core;
           next = without_line(open, side)) {
        stages.push_back(open = next);
      }
    }
    return stages;
  }

  static Rect without_line(Rect rect, Side side) {
    return Rect::between(rect.x + (side == Left), rect.y + (side == Top),
                         rect.right() - (side == Right), rect.bottom() - (side == Bottom));
  }

  /// It runs either way at random, so that what is drawn leans to neither.
  Line line_between(Rect before, Rect after) {
    const Side side = *std::ranges::find_if(
        all_sides, [&](Side tried) { return without_line(before, tried) == after; });
    const bool is_row = side == Top || side == Bottom;
    const Side forward = is_row ? Right : Bottom;
    const Side along = stream_.below(2) == 0 ? forward : opposite(forward);
    const int x = side == Right || along == Left ? before.right() - 1 : before.x;
    const int y = side == Bottom || along == Top ? before.bottom() - 1 : before.y;
    return {&shapes_[y * size_.width + x], is_row ? before.width : before.height, along,
            opposite(side)};
  }

  /// Takes `count` steps in order, and returns how many stand. When one fails it goes back, and
  /// further each time that it has got no further than before.
  template <class Step>
  static int advance(int count, Step step) {
    int done = 0;
    for (int furthest = -1, retreat = 0; done < count;) {
      if (step(done)) [[likely]] {
        ++done;
        continue;
      }
      retreat = done > furthest ? 1 : retreat + 1;
      furthest = std::max(furthest, done);
      if (retreat > longest_retreat) break;
      done = std::max(0, done - retreat);
    }
    return done;
  }

  /// Succeeds only with shapes that leave the next line a solution.
  [[gnu::flatten]] bool decide(const Line line) {
    look_ahead(line);
    // Copies, or the compiler must assume that each store changes them.
    Stream stream = stream_;
    Place* const places = places_.data();
    const std::ptrdiff_t step = offset(line.along);
    int tries = 0;
    const int decided = advance(line.length, [&](int i) {
      ++tries;
      ShapeId* const cell = line.first + i * step;
      const Set inside_may_be = places[i].behind_allows & places[i].edges_allow;
      for (Set left = places[i].finishing & beside(cell[-step], line.along); !left.empty();) {
        const int shape = picks_.pick(left, stream.next());
        const Set inside = inside_may_be & beside(shape, line.inward);
        if (!inside.empty()) [[likely]] {
          *cell = static_cast<ShapeId>(shape);
          places[i + 1].behind_allows = lookup_.supports(inside, line.along);
          return true;
        }
        left = left - Set::only(shape);
      }
      return false;
    });
    stream_ = stream;
    effort_ += tries;
    return decided == line.length;
  }

  /// Walks the line backward.
  void look_ahead(const Line line) {
    const Side back = opposite(line.along);
    const std::ptrdiff_t step = offset(line.along);
    const ShapeId* const outside = line.first - offset(line.inward);
    const ShapeId* const end = line.first + line.length * step;
    Set ahead_allows = beside(*end, back);
    for (int i = line.length; i-- > 0;) {
      const Set finishing = ahead_allows & beside(outside[i * step], line.inward);
      places_[i] = {finishing, all_, all_};
      ahead_allows = lookup_.supports(finishing, back);
    }
    places_[0].edges_allow = allowed_by_edge(line.first - step, line.along, line.inward);
    places_[line.length - 1].edges_allow = allowed_by_edge(end, back, line.inward);
  }

  /// The decided edge runs `inward` from `corner`, and has the open cells on its `side`. Returns
  /// the shapes that it leaves to the one of those that lies in the next line.
  Set allowed_by_edge(const ShapeId* corner, Side side, Side inward) const {
    Set shapes = beside(corner[end_depth * offset(inward)], side);
    for (int depth = end_depth - 1; depth > 0; --depth) {
      shapes =
          lookup_.supports(shapes, opposite(inward)) & beside(corner[depth * offset(inward)], side);
    }
    return shapes;
  }

  Set beside(int shape, Side side) const { return lookup_.supports_of_one(shape)[side]; }
  std::ptrdiff_t offset(Side side) const { return side_offsets(size_.width)[side]; }

  const Lookup& lookup_;
  const PickTable<Lookup>& picks_;
  Size size_;
  std::span<ShapeId> shapes_;
  Stream& stream_;
  Set all_;
  std::vector<Place> places_;
  std::int64_t effort_ = 0;
};

}  // namespace seedmap::wfc
