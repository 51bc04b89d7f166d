// The templates of a grid, checked so that any of them can lie beside any other.
#pragma once

#include "stages/grid/route.h"
#include "stages/plans/template_reader.h"

namespace seedmap::grid {

/// A template in one orientation. Its doors are wall until a slot opens them.
struct Piece : plans::Template {
  std::string kind{};
  Weight weight = 0;
  /// Without one it may lie anywhere.
  std::optional<Place> place{};
  /// By side: the runs of cells of its rim that can be opened.
  std::array<std::vector<Rect>, 4> doors{};
  /// The cells with every door open.
  Cells opened{};
  /// The free cells that the player gets to: first with no door open in the floor, and then with
  /// each of those open.
  std::vector<std::vector<Cell>> free_cells{};

  bool has_doors(Links links) const;
};

/// "column 3 of row 2", counted from 1.
std::string position_text(Cell cell);

class Pieces {
 public:
  Pieces(const Value& settings, bool is_side_view, plans::TemplateReader& templates,
         const Catalog& catalog);

  /// Refuses pieces that leave some slot of the route without one.
  void check(const Route& route, const Value& rooms) const;

  Size size() const { return pieces_[0].cells.rect().size(); }
  /// By weight, and of a shunned kind only if no other fits.
  const Piece& pick(const Slot& slot, const Names& shunned, Draw draw) const;

 private:
  bool suits(const Piece& piece, Place place) const;

  std::vector<Piece> pieces_;
  /// By place: whether some piece is meant for just that.
  std::array<bool, place_count> has_own_{};
};

/// The doors on that side of the first that are doors of the second too, in the first's cells.
std::vector<Rect> shared_doors(const Piece& first, Side side, const Piece& second);

}  // namespace seedmap::grid
