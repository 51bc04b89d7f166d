#include "algorithms/quilt/draft.h"

#include <climits>

namespace seedmap::quilt {
namespace {

/// The parts that are weighed against each other, and the places that are tried for each.
constexpr int contenders = 6;
constexpr int places_per_contender = 48;
/// What a cell at a unit price counts against seams.
constexpr int draft_share_weight = 4;
/// Of a line along which a part has run off its drawing.
constexpr int gap_cost = 6;
/// A part always fits its own mirror image, but the two look like a butterfly.
constexpr int reflection_cost = 4;

class Drafter {
 public:
  Drafter(Mender& mender, const Matcher& matcher, Shares& shares, Rect area, Stream& stream)
      : mender_(mender),
        matcher_(matcher),
        shares_(shares),
        stream_(stream),
        sources_(area, Patch{}) {}

  void lay() {
    const Rect area = sources_.rect();
    const Rect drawn = mender_.fabric().sheets.front().rect();
    const int least_side = std::clamp((drawn.width + drawn.height) / 6, 4, largest_core);
    for_each_in(area, [&](int x, int y) {
      if (is_laid({x, y})) return;
      const int width = least_side + below(2 * least_side, stream_);
      const int height = least_side + below(2 * least_side, stream_);
      lay_part(Rect{x, y, width, height}.overlap(area));
    });
  }

 private:
  /// A line between a cell that is about to be laid and one that already is.
  struct Join {
    Cell cell;
    Side side;
    EdgeId edge;
    Patch neighbour;
  };

  bool is_laid(Cell cell) const { return sources_(cell.x, cell.y).sheet != nullptr; }

  std::vector<Join> joins_of(Rect box) const {
    const Rect area = sources_.rect();
    std::vector<Join> joins;
    for_each_in(box, [&](int x, int y) {
      if (is_laid({x, y})) return;
      for (const Side side : all_sides) {
        const Cell next = mender_.wrapped(neighbour_of({x, y}, side));
        if (area.contains(next) && !is_laid(next)) continue;
        joins.push_back({{x, y},
                         side,
                         mender_.fabric().edge(mender_.canvas()(next.x, next.y), opposite(side)),
                         area.contains(next) ? sources_(next.x, next.y) : Patch{}});
      }
    });
    return joins;
  }

  /// It stops adding at `limit`.
  int misfit_of(Patch patch, const std::vector<Join>& joins, int limit) const {
    const Fabric& fabric = mender_.fabric();
    const Rect covered = patch.covered();
    int sum = 0;
    for (auto join = joins.begin(); join != joins.end() && sum < limit; ++join) {
      const MotifId motif = covered.contains(join->cell) ? patch.at(join->cell) : 0;
      sum += motif == 0 ? gap_cost : fabric.misfit(fabric.edge(motif, join->side), join->edge);
      const Patch beside = join->neighbour;
      if (beside.sheet && beside.sheet != patch.sheet && beside.shift.y == patch.shift.y)
        sum += reflection_cost;
    }
    return sum;
  }

  /// A part of a drawing that covers `box`, or as much of it as a drawing can.
  Patch any_patch(Rect box) {
    const Cells& sheet = matcher_.any_sheet(stream_);
    // Places past the border are moved in, or what lies along it would seldom be taken.
    const auto start = [&](int length, int room) {
      return std::clamp(below(room + length / 2, stream_) - 3 * length / 4, 0,
                        std::max(0, room - length));
    };
    return {&sheet,
            {start(box.width, sheet.rect().width) - box.x,
             start(box.height, sheet.rect().height) - box.y}};
  }

  /// With its misfit.
  std::pair<Patch, int> fitting_patch(Rect box, const std::vector<Join>& joins) {
    Patch best = any_patch(box);
    int least = misfit_of(best, joins, INT_MAX);
    for (int place = 0; place < places_per_contender && least > 0; ++place) {
      const Join& join = joins[below(static_cast<int>(joins.size()), stream_)];
      const Patch patch = matcher_.with_edge(join.edge, join.cell, join.side, stream_);
      const Rect covered = patch.covered();
      if (!covered.contains({box.x, box.y}) || 4 * box.overlap(covered).area() < 3 * box.area())
        continue;
      const int misfit = misfit_of(patch, joins, least);
      if (misfit < least) std::tie(least, best) = std::tie(misfit, patch);
    }
    mender_.count_work(places_per_contender * std::ssize(joins) / 8);
    return {best, least};
  }

  void lay_part(Rect box) {
    const std::vector<Join> joins = joins_of(box);
    Patch best{};
    std::vector<Cell> best_cells;
    std::int64_t least = INT64_MAX;
    for (int contender = 0; contender < contenders; ++contender) {
      const std::pair<Patch, int> found = fitting_patch(box, joins);
      const Patch patch = found.first;
      std::vector<Cell> cells;
      for_each_in(box.overlap(patch.covered()), [&](int x, int y) {
        if (!is_laid({x, y}) && patch.at({x, y}) != 0) cells.push_back({x, y});
      });
      const std::int64_t cost =
          found.second + shares_.price(middle_of(box), mender_.canvas(), patch, cells) *
                             draft_share_weight / Shares::unit_price;
      if (!cells.empty() && cost < least)
        std::tie(least, best, best_cells) = std::tie(cost, patch, cells);
    }
    for (const Cell cell : best_cells) {
      mender_.put(cell, best.at(cell));
      sources_(cell.x, cell.y) = best;
    }
    mender_.count_work(box.area());
  }

  Mender& mender_;
  const Matcher& matcher_;
  Shares& shares_;
  Stream& stream_;
  /// The part that each cell was laid from, if it was.
  Grid<Patch> sources_;
};

}  // namespace

void lay_draft(Mender& mender, const Matcher& matcher, Shares& shares, Rect area, Stream& stream) {
  Drafter(mender, matcher, shares, area, stream).lay();
}

}  // namespace seedmap::quilt
