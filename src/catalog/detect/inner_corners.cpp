#include "catalog/detect/inner_corners.h"

namespace seedmap::detect {
namespace {

using autotiles::listed_corners;

/// In tiles: how far they may lie from the box, and from each other.
constexpr int reach_from_box = 11;
constexpr int reach_among_them = 7;
constexpr int reach_of_block = 5;

struct Candidate {
  int index;
  int cost;
};

class CornerJudge {
 public:
  CornerJudge(const Sighting& box, const SheetLooks& sheet) : box_(box), sheet_(sheet) {
    for (const auto [index, mask] : drawn_places(box.autotile, sheet.columns)) {
      by_mask_.emplace(mask, index);
      palette_.add(sheet.picture(index));
    }
    filling_.add(box.filling);
  }

  /// The tiles that may have the outside in this corner alone.
  std::vector<Candidate> candidates(Corner corner) const {
    std::vector<Candidate> found;
    const int upper_rim = by_mask_.at(autotiles::straight_rims[Top]);
    for (const int index : sheet_.around(upper_rim, reach_from_box)) {
      if (!has_notch_at(sheet_[index], corner)) continue;
      const int seams = seams_of(sheet_[index], corner);
      if (100 * seams > (25 + box_.fit.doubt) * box_.fit.contrast) continue;
      const int foreign = 100 - palette_.share_of(sheet_.picture(index));
      if (foreign > 20) continue;
      found.push_back(
          {index, 100 * seams / box_.fit.contrast + foreign + sheet_.distance(index, upper_rim)});
    }
    return found;
  }

  /// The cost of a tile that lies where this corner would in a block of 2 × 2 around a hole. Lying
  /// there speaks for it, so its notch may be tiny and its seams rough.
  std::optional<int> cost_in_block(int index, Corner corner) const {
    const Image& picture = sheet_.picture(index);
    if (sheet_[index].is_blank() && !middle().is_blank()) return std::nullopt;
    const int seams = 100 * seams_of(sheet_[index], corner) / box_.fit.contrast;
    // An uneven filling has rough seams all over.
    if (seams > 70 + 100 * box_.unevenness / box_.fit.contrast) return std::nullopt;
    const int foreign = 100 - palette_.share_of(picture);
    const auto corner_of = [&](int position) {
      const Size part{std::max(1, picture.size().width / 4),
                      std::max(1, picture.size().height / 4)};
      const bool is_left = position == TopLeft || position == BottomLeft;
      const bool is_top = position == TopLeft || position == TopRight;
      return picture.crop({is_left ? 0 : picture.size().width - part.width,
                           is_top ? 0 : picture.size().height - part.height},
                          part);
    };
    const auto stands_out = [&](auto measure) {
      return std::ranges::all_of(listed_corners, [&](Corner other) {
        return other == corner || measure(corner_of(corner), corner_of(other));
      });
    };
    const auto has_other_colors = [&](const Image& notch, const Image& other) {
      return 100 - filling_.share_of(notch) > 2 * (100 - filling_.share_of(other));
    };
    // A wood has all the colours of the grass around it.
    const auto is_nearer_outside = [&](const Image& notch, const Image& other) {
      return 3 * difference(tone_of(notch), box_.fit.outside) <
             2 * difference(tone_of(other), box_.fit.outside);
    };
    if (foreign > 15 || !(stands_out(has_other_colors) || stands_out(is_nearer_outside)))
      return std::nullopt;
    return seams + foreign;
  }

 private:
  const Look& with_corners_outside(int first, int second) const {
    return sheet_[by_mask_.at(
        autotiles::with_edges(autotiles::corner_bits & ~(1 << first % 8 | 1 << second % 8)))];
  }

  const Look& middle() const { return sheet_[by_mask_.at(autotiles::all_inside)]; }

  bool has_notch_at(const Look& look, Corner notch) const {
    const auto change = [&](Corner corner) {
      return difference(look.corner(corner), middle().corner(corner));
    };
    return change(notch) * 4 >= box_.fit.contrast &&
           std::ranges::all_of(listed_corners, [&](Corner other) {
             return other == notch || change(other) * 5 < change(notch) * 4;
           });
  }

  /// The worst of the seams with the two rims that run into the corner, and with the middle.
  int seams_of(const Look& look, Corner corner) const {
    int worst = 0;
    for (const Side side : all_sides) {
      const Look& neighbour = 2 * side == corner - 1 ? with_corners_outside(corner, corner + 2)
                              : 2 * side == (corner + 1) % 8
                                  ? with_corners_outside(corner, corner + 6)
                                  : middle();
      // Bricks end in mortar, so a side may also be just like the same side of that tile.
      worst = std::max(worst, std::min(misfit(look.sides[side], neighbour.sides[opposite(side)]),
                                       misfit(look.sides[side], neighbour.sides[side])));
    }
    return worst;
  }

  const Sighting& box_;
  const SheetLooks& sheet_;
  std::map<autotiles::Mask, int> by_mask_;
  Palette palette_;
  Palette filling_;
};

/// The commonest arrangement: the four corners around one small hole.
std::vector<int> block_near(int index, const CornerJudge& judge, const SheetLooks& sheet) {
  std::vector<int> best;
  int least_cost = 0;
  for (const int at : sheet.around(index, reach_of_block)) {
    if ((at + 1) % sheet.columns == 0 || at + sheet.columns >= sheet.count()) continue;
    const std::vector<int> block = {at + sheet.columns + 1, at + sheet.columns, at, at + 1};
    std::optional<int> cost = 8 * sheet.distance(at, index);
    for (std::size_t i = 0; i < 4 && cost; ++i) {
      const std::optional<int> more = judge.cost_in_block(block[i], listed_corners[i]);
      cost = more ? std::optional(*cost + *more) : std::nullopt;
    }
    if (!cost || (!best.empty() && *cost >= least_cost)) continue;
    best = block;
    least_cost = *cost;
  }
  return best;
}

}  // namespace

std::vector<int> find_inner_corners(const Sighting& box, const SheetLooks& sheet) {
  const CornerJudge judge(box, sheet);
  std::array<std::vector<Candidate>, 4> candidates;
  for (std::size_t i = 0; i < 4; ++i) candidates[i] = judge.candidates(listed_corners[i]);

  std::vector<int> best;
  int least_cost = 0;
  for (const Candidate& first : candidates[0]) {
    std::vector<int> chosen = {first.index};
    int cost = first.cost;
    const auto cost_beside_first = [&](const Candidate& other) {
      return other.cost + 4 * sheet.distance(first.index, other.index);
    };
    for (std::size_t i = 1; i < 4 && !candidates[i].empty(); ++i) {
      const Candidate next = std::ranges::min(candidates[i], {}, cost_beside_first);
      if (sheet.distance(first.index, next.index) > reach_among_them) break;
      chosen.push_back(next.index);
      cost += cost_beside_first(next);
    }
    if (chosen.size() < 4 || (!best.empty() && cost >= least_cost)) continue;
    best = chosen;
    least_cost = cost;
  }
  return best.empty() ? block_near(box.autotile.at, judge, sheet) : best;
}

}  // namespace seedmap::detect
