#include "catalog/detect/grids.h"

#include <cstdlib>
#include <numeric>

#include "catalog/autotiles/layouts.h"

namespace seedmap::detect {
namespace {

constexpr int widest_gap = 4;
constexpr int least_tile_side = 8;
constexpr std::size_t most_grids = 8;

/// What the columns of a picture are like; or its rows.
class Lines {
 public:
  Lines(const Image& sheet, bool are_columns)
      : change_(are_columns ? sheet.size().width : sheet.size().height),
        is_one_color_(change_.size(), 1) {
    for_each_in({0, 0, sheet.size().width, sheet.size().height}, [&](int x, int y) {
      const int line = are_columns ? x : y;
      if (gap(sheet(x, y), are_columns ? sheet(x, 0) : sheet(0, y)) > 0) is_one_color_[line] = 0;
      if (line > 0)
        change_[line] += gap(sheet(x, y), are_columns ? sheet(x - 1, y) : sheet(x, y - 1));
    });
  }

  int length() const { return static_cast<int>(change_.size()); }

  /// Whether all that lies between the tiles is of one colour, or repeats a tile's border.
  bool has_gutters(int tile, int margin, int spacing) const {
    // In art that was enlarged, most lines repeat another.
    const bool may_repeat =
        margin > 0 && spacing == 2 * margin &&
        changing_lines() * (tile + spacing) * 10 > std::int64_t{length()} * tile * 6;
    for (int line = 0; line < length(); ++line) {
      const int within = floor_mod(line - margin, tile + spacing);
      if (line >= margin && within < tile) continue;
      const bool repeats_last = line > 0 && change_[line] == 0;
      const bool repeats_next = line + 1 < length() && change_[line + 1] == 0;
      if (!is_one_color_[line] && !(may_repeat && (repeats_last || repeats_next))) return false;
    }
    return true;
  }

  /// Borders that a grid of twice the size would have too count for no more than the others.
  int sharpness(int tile, int margin, int spacing) const {
    std::array<std::int64_t, 2> sums{};
    std::array<int, 2> counts{};
    for (int border = 1; margin + border * (tile + spacing) < length(); ++border) {
      const int line = margin + border * (tile + spacing);
      sums[border % 2] += *std::max_element(&change_[line - spacing], &change_[line] + 1);
      ++counts[border % 2];
    }
    if (counts[1] == 0) return 100;
    const std::int64_t at_borders =
        std::min((sums[0] + sums[1]) / (counts[0] + counts[1]), sums[1] / counts[1]);

    const std::int64_t anywhere =
        std::accumulate(change_.begin(), change_.end(), std::int64_t{0}) / changing_lines();
    return static_cast<int>(100 * (at_borders + 1) / (anywhere + 1));
  }

 private:
  std::int64_t changing_lines() const {
    return std::max<std::int64_t>(1, length() - std::ranges::count(change_, 0));
  }

  static int gap(Rgba first, Rgba second) {
    if (first.alpha == 0 || second.alpha == 0) return std::abs(first.alpha - second.alpha);
    return std::abs(first.red - second.red) + std::abs(first.green - second.green) +
           std::abs(first.blue - second.blue) + std::abs(first.alpha - second.alpha);
  }

  /// From the line before.
  std::vector<std::int64_t> change_;
  std::vector<std::uint8_t> is_one_color_;
};

/// After the last tile may come the margin, the spacing, or nothing.
bool fills(int length, int tile, int margin, int spacing) {
  const int left_over = (length - margin - tile) % (tile + spacing);
  return length >= margin + tile && (left_over == 0 || left_over == margin || left_over == spacing);
}

bool fills(Size sheet, SheetLayout layout) {
  return fills(sheet.width, layout.tile.width, layout.margin, layout.spacing) &&
         fills(sheet.height, layout.tile.height, layout.margin, layout.spacing);
}

class GridJudge {
 public:
  explicit GridJudge(const Image& sheet) : columns_(sheet, true), rows_(sheet, false) {}

  bool has_gutters(SheetLayout layout) const {
    return columns_.has_gutters(layout.tile.width, layout.margin, layout.spacing) &&
           rows_.has_gutters(layout.tile.height, layout.margin, layout.spacing);
  }

  int sharpness(SheetLayout layout) const {
    return (columns_.sharpness(layout.tile.width, layout.margin, layout.spacing) +
            rows_.sharpness(layout.tile.height, layout.margin, layout.spacing)) /
           2;
  }

 private:
  Lines columns_;
  Lines rows_;
};

bool is_usual(int side) { return side % 16 == 0 || side == 8 || side == 24; }

bool is_size_of_a_layout(Size slots) {
  return std::ranges::any_of(autotiles::layouts(), [&](const autotiles::Layout& layout) {
    return layout.size == slots && slots.width >= 3 && slots.height >= 3;
  });
}

}  // namespace

std::vector<LikelyGrid> likely_grids(const Image& sheet, const KnownGrid& known) {
  const Size size = sheet.size();
  const GridJudge judge(sheet);
  std::vector<LikelyGrid> grids;
  const auto consider = [&](Size tile) {
    const Rect gaps{known.margin.value_or(0), known.spacing.value_or(0),
                    known.margin ? 1 : widest_gap + 1, known.spacing ? 1 : widest_gap + 1};
    for_each_in(gaps, [&](int margin, int spacing) {
      const SheetLayout layout{tile, margin, spacing};
      const Size slots = slots_of(size, layout);
      if (slots.width < 1 || slots.height < 1 || slots.area() > max_tiles ||
          (!known.tile && slots.area() < 5))
        return;
      const bool as_given = margin == gaps.x && spacing == gaps.y;
      const bool is_filled = fills(size, layout);
      // Some sheets end in a strip of waste, or a line of credits.
      if (as_given ? !is_filled && !known.tile && (!is_usual(tile.width) || tile.width > 64)
                   : !is_filled || !judge.has_gutters(layout))
        return;
      const int sharpness = judge.sharpness(layout);
      const bool is_one_block = is_filled && is_size_of_a_layout(slots);
      const int trust = (is_filled ? 3 : 2) * (is_usual(tile.width) || is_one_block ? 3 : 2);
      // An odd grid must show in the picture. Some part of it always passes for a box by chance.
      if (known.tile || trust == 9 || sharpness >= 120)
        grids.push_back({layout, sharpness * trust / 9});
    });
  };
  if (known.tile) consider(*known.tile);
  for (int side = least_tile_side; !known.tile && side <= max_tile_side / 4; ++side)
    consider({side, side});
  std::ranges::stable_sort(grids, {}, [](const LikelyGrid& grid) { return -grid.sharpness; });
  // The commonest sizes are always worth a try, since tiles that join well hide their borders.
  std::size_t rank = 0;
  std::erase_if(grids, [&](const LikelyGrid& grid) {
    const auto [tile, margin, spacing] = grid.layout;
    return ++rank > most_grids &&
           !(margin + spacing == 0 && tile.width % 16 == 0 && tile.width <= 64);
  });
  return grids;
}

std::optional<SheetLayout> forgotten_gaps(const Image& sheet, SheetLayout stated) {
  if (fills(sheet.size(), stated)) return std::nullopt;
  const GridJudge judge(sheet);
  std::optional<SheetLayout> best;
  for_each_in({0, 0, widest_gap + 1, widest_gap + 1}, [&](int margin, int spacing) {
    const SheetLayout layout{stated.tile, margin, spacing};
    if (!fills(sheet.size(), layout)) return;
    // Some spacing fits most sizes by chance, so it must show in the picture too.
    if (!judge.has_gutters(layout) &&
        (spacing == 0 || judge.sharpness(layout) <= judge.sharpness(stated)))
      return;
    if (!best || (judge.has_gutters(layout) && !judge.has_gutters(*best))) best = layout;
  });
  return best;
}

}  // namespace seedmap::detect
