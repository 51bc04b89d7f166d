#include "catalog/detect/search.h"

#include "catalog/autotiles/composing.h"
#include "catalog/detect/grounds.h"
#include "catalog/detect/inner_corners.h"
#include "catalog/detect/loose_rims.h"

namespace seedmap::detect {
namespace {

using autotiles::Autotile;
using autotiles::Layout;

constexpr int most_doubt = 42;
constexpr int most_unevenness = 40;
constexpr int largest_box = 6;
constexpr int most_loose_tries = 200;

/// Whether the tile could be a straight rim with the outside on that side.
bool may_be_rim(const Look& look, Side side) {
  const int contrast = misfit(look.sides[side], look.sides[opposite(side)]);
  return contrast >= least_contrast &&
         misfit(look.sides[(side + 1) % 4], look.sides[(side + 3) % 4]) < 2 * contrast;
}

/// Where paths cross, the corners show what lies around them. The middle of a box shows none of it.
bool has_crossing(const Sighting& sighting) {
  const Look middle(sighting.filling);
  const int contrast = difference(middle.centre, sighting.fit.outside);
  return std::ranges::all_of(autotiles::listed_corners, [&](Corner corner) {
    return 2 * difference(middle.corner(corner), sighting.fit.outside) < contrast;
  });
}

/// Of two that overlap, the lower wins. A blob holds most other layouts, an A1 block holds three of
/// A2, and most layouts hold a box.
int rank_of(const Sighting& sighting) {
  const Layout& layout = layout_of(sighting.autotile);
  const int doubt = sighting.fit.doubt;
  if (layout.joins == autotiles::Joins::Blob && !layout.masks.empty())
    return doubt - 2 * most_doubt;
  if (layout.form == Layout::Form::A1) return doubt - most_doubt;
  if (layout.joins == autotiles::Joins::Edges) return has_crossing(sighting) ? doubt : doubt + 20;
  if (layout.form != Layout::Form::Box) return doubt;
  return doubt + (sighting.autotile.size == Size{3, 3} ? 10 : 15);
}

class Search {
 public:
  explicit Search(const SheetLooks& sheet) : sheet_(sheet), rims_(sheet.looks.size()) {
    for (int index = 0; index < sheet.count(); ++index) {
      for (const Side side : all_sides) rims_[index][side] = may_be_rim(sheet[index], side);
    }
  }

  std::vector<Sighting> run() {
    for (const Layout& layout : autotiles::layouts()) {
      if (layout.form == Layout::Form::Table) try_table(layout);
    }
    for_each_in(Rect::between(3, 3, largest_box + 1, largest_box + 1), [&](int width, int height) {
      try_boxes({width, height});
    });
    try_composed_layouts();
    if (std::ranges::none_of(found_, &Sighting::shows_outside)) try_loose_rims();
    return without_overlaps();
  }

 private:
  template <class Visit>
  void for_each_place(Size block, Visit visit) const {
    for_each_in({0, 0, sheet_.columns - block.width + 1, sheet_.rows - block.height + 1},
                [&](int x, int y) { visit(y * sheet_.columns + x); });
  }

  /// The more freely its tiles were chosen, the better they must fit.
  int doubt_allowed(const Autotile& autotile) const {
    const Layout& layout = layout_of(autotile);
    if (layout.form == Layout::Form::Table && layout.size == Size{sheet_.columns, sheet_.rows})
      return most_doubt * 3 / 2;
    return autotile.size == Size{3, 3} && autotile.rim.empty() ? most_doubt : most_doubt * 3 / 4;
  }

  void consider(const Autotile& autotile, const std::vector<PlacedLook>& tiles,
                const Image& filling) {
    const Layout& layout = layout_of(autotile);
    const Fit fit = fit_of(tiles, layout.joins);
    if (fit.contrast < least_contrast || fit.doubt > doubt_allowed(autotile)) return;
    const int unevenness = layout.joins == autotiles::Joins::Edges ? 0 : Look(filling).unevenness();
    if (unevenness <= most_unevenness) found_.push_back({autotile, fit, filling, unevenness});
  }

  /// `places` count from the autotile's first tile.
  void try_drawn(const Autotile& autotile, const std::vector<autotiles::Place>& places) {
    std::vector<PlacedLook> tiles;

    for (const auto [offset, mask] : places) {
      const Look& look = sheet_[autotile.at + offset];
      if (look.is_blank() && mask != 0 && mask != autotiles::all_inside) return;

      tiles.push_back({&look, mask});
    }
    const bool is_on_edges = layout_of(autotile).joins == autotiles::Joins::Edges;
    const auto whole =
        std::ranges::find(places, is_on_edges ? autotiles::edge_bits : autotiles::all_inside,
                          &autotiles::Place::mask);
    consider(autotile, tiles, sheet_.picture(autotile.at + whole->index));
  }

  void try_table(const Layout& layout) {
    const std::vector<autotiles::Place> places =
        drawn_places(Autotile{layout.name}, sheet_.columns);
    const auto try_at = [&](int at) {
      const auto is_no_rim = [&](const autotiles::Place& place) {
        return !has_its_rim(at + place.index, place.mask);
      };
      if (std::ranges::none_of(places, is_no_rim) && ends_differ(at, places))
        try_drawn({layout.name, at}, places);
    };
    if (layout.size.width > 0) return for_each_place(layout.size, try_at);
    for (int at = 0; at + places.back().index < sheet_.count(); at += sheet_.columns) try_at(at);
  }

  /// Quick tests, which spare most places the full one.
  bool has_its_rim(int index, autotiles::Mask mask) const {
    return std::ranges::all_of(all_sides, [&](Side side) {
      return mask != autotiles::straight_rims[side] || rims_[index][side];
    });
  }

  bool ends_differ(int at, const std::vector<autotiles::Place>& places) const {
    return std::ranges::all_of(places, [&](const autotiles::Place& place) {
      const bool is_end =
          place.mask == 1 || place.mask == 4 || place.mask == 16 || place.mask == 64;
      const auto& sides = sheet_[at + place.index].sides;
      return !is_end || misfit(sides[Top], sides[Bottom]) + misfit(sides[Left], sides[Right]) >=
                            least_contrast / 2;
    });
  }

  void try_boxes(Size size) {
    Autotile box{"box"};
    box.size = size;
    std::vector<autotiles::Place> places = drawn_places(box, sheet_.columns);
    for_each_place(size, [&](int at) {
      for (const auto [offset, mask] : places) {
        if (!has_its_rim(at + offset, mask)) return;
      }
      box.at = at;
      const int middle = plainest_middle(box);
      box.middle = middle == at + sheet_.columns + 1 ? std::nullopt : std::optional(middle);
      places[0].index = middle - at;
      try_drawn(box, places);
    });
  }

  /// Artists fill a large box with other things too.
  int plainest_middle(const Autotile& box) const {
    const Strip& under_rim = sheet_[box.at + 1].sides[Bottom];
    const auto strangeness = [&](int index) {
      return sheet_[index].unevenness() + misfit(under_rim, sheet_[index].sides[Top]);
    };
    int best = box.at + sheet_.columns + 1;
    for_each_in({1, 1, box.size.width - 2, box.size.height - 2}, [&](int x, int y) {
      const int index = box.at + y * sheet_.columns + x;
      if (strangeness(index) < strangeness(best)) best = index;
    });
    return is_opaque(sheet_[best].tone) ? best : ground_within(box).value_or(best);
  }

  /// A box may be drawn as a ring, with the ground that fills it elsewhere.
  std::optional<int> ground_within(const Autotile& box) const {
    const int second_row = box.at + sheet_.columns;
    const std::array<Strip, 4> inner_sides = {
        sheet_[box.at + (box.size.height - 1) * sheet_.columns + 1].sides[Top],
        sheet_[second_row].sides[Right], sheet_[box.at + 1].sides[Bottom],
        sheet_[second_row + box.size.width - 1].sides[Left]};
    const auto is_filled = [](const Strip& side) { return is_opaque(tone_of(side)); };
    if (!std::ranges::all_of(inner_sides, is_filled)) return std::nullopt;
    const std::optional<int> ground = find_ground(inner_sides, box.at, sheet_);
    // Nothing but its colour speaks for it, so it must be quite plain.
    return ground && sheet_[*ground].unevenness() <= 8 ? ground : std::nullopt;
  }

  void try_loose_rims() {
    // Among very small tiles, some scraps of other pictures always pass for a rim.
    if (sheet_.tileset.tile_size.width < 12) return;
    for (int index = 0, tries = 0; index < sheet_.count() && tries < most_loose_tries; ++index) {
      if (!rims_[index][Top]) continue;
      ++tries;
      const std::optional<Autotile> box = follow_rim(index, sheet_);
      if (!box) continue;
      std::vector<autotiles::Place> places = drawn_places(*box, sheet_.columns);
      for (autotiles::Place& place : places) place.index -= box->at;
      try_drawn(*box, places);
    }
  }

  /// These have sheets to themselves, whose shape gives them away.
  void try_composed_layouts() {
    const int columns = sheet_.columns;
    const auto try_blocks = [&](const char* layout, Size pitch) {
      for_each_in({0, 0, columns / pitch.width, sheet_.rows / pitch.height}, [&](int x, int y) {
        try_composed({layout, y * pitch.height * columns + x * pitch.width});
      });
    };
    if (columns == 5 && sheet_.rows <= 16) try_blocks("minitiles", {5, 1});
    if (columns == 2 && sheet_.rows == 5) return try_blocks("a4", {2, 5});
    if (columns == 16 && sheet_.rows == 15) {
      // Three rows of walls, or five of ground: whichever gives more.
      const auto before = std::ssize(found_);
      try_blocks("a4", {2, 5});
      const auto walls = std::ssize(found_) - before;
      try_blocks("a2", {2, 3});
      const auto grounds = found_.begin() + before + walls;
      if (found_.end() - grounds > walls) {
        found_.erase(grounds - walls, grounds);
      } else {
        found_.erase(grounds, found_.end());
      }
      return;
    }
    if (columns > 16 || sheet_.rows > 12 || columns % 2 != 0 || sheet_.rows % 3 != 0) return;
    try_blocks("a2", {2, 3});
    for (Sighting& sighting : found_) {
      if (sighting.autotile.layout == "a2" && is_animated(sighting.autotile.at))
        sighting.autotile.layout = "a1";
    }
  }

  /// An A1 sheet has three frames side by side, from its columns 0 and 8.
  bool is_animated(int at) const {
    if (at % sheet_.columns % 8 != 0 || at % sheet_.columns + 6 > sheet_.columns) return false;
    bool alike = true;
    for_each_in({0, 0, 4, 3}, [&](int x, int y) {
      const int index = at + y * sheet_.columns + x;
      alike &= difference(sheet_[index].tone, sheet_[index + 2].tone) < least_contrast;
    });
    return alike;
  }

  void try_composed(const Autotile& autotile) {
    // The face of a wall fits nothing, so only its top is judged.
    const Autotile judged{autotile.layout == "a4" ? "a2" : autotile.layout, autotile.at};
    const std::vector<autotiles::Composed> composed = composed_tiles(judged, sheet_.tileset);
    std::vector<Look> looks(composed.size());
    std::vector<PlacedLook> tiles(composed.size());
    for (std::size_t i = 0; i < composed.size(); ++i) {
      looks[i] = Look(composed[i].frames[0]);
      if (looks[i].is_blank()) return;
      tiles[i] = {&looks[i], composed[i].mask};
    }
    consider(autotile, tiles, composed.back().frames[0]);
  }

  bool has_ruled_rims(const Autotile& box) const {
    return std::ranges::all_of(drawn_places(box, sheet_.columns),
                               [&](const autotiles::Place& place) {
                                 return std::ranges::all_of(all_sides, [&](Side side) {
                                   return place.mask != autotiles::straight_rims[side] ||
                                          is_ruled(sheet_.picture(place.index), side);
                                 });
                               });
  }

  /// A ring or a loose rim borrows its middle, which may well be that of another box.
  std::vector<int> own_tiles(Autotile autotile) const {
    if (!autotile.rim.empty()) return autotile.rim;
    autotile.middle.reset();
    return indexes_of(autotile, sheet_.columns);
  }

  std::vector<Sighting> without_overlaps() {
    std::ranges::stable_sort(found_, {}, rank_of);
    std::vector<bool> taken(sheet_.looks.size());
    std::vector<Sighting> kept;
    for (Sighting& sighting : found_) {
      const std::vector<int> indexes = own_tiles(sighting.autotile);
      if (std::ranges::any_of(indexes, [&](int index) { return taken[index]; })) continue;
      for (const int index : indexes) taken[index] = true;
      kept.push_back(std::move(sighting));
    }
    for (Sighting& sighting : kept) {
      if (sighting.autotile.layout != "box") continue;
      sighting.autotile.inner = find_inner_corners(sighting, sheet_);
      sighting.is_ruled = has_ruled_rims(sighting.autotile);
    }
    return kept;
  }

  const SheetLooks& sheet_;
  /// By tile and Side.
  std::vector<std::array<bool, 4>> rims_;
  std::vector<Sighting> found_;
};

}  // namespace

std::vector<Sighting> search_sheet(const SheetLooks& sheet) { return Search(sheet).run(); }

}  // namespace seedmap::detect
