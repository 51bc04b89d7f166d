// Cuts a patch out along the line where it shows least: a minimum cut between a core, which is
// taken in any case, and the border of a window. Only cells near seams are ever visited.
#pragma once

#include "algorithms/quilt/fabric.h"

namespace seedmap::quilt {

/// A sheet, laid over the canvas.
struct Patch {
  const Cells* sheet;
  /// From a cell of the canvas to the sheet's.
  Cell shift;

  MotifId at(Cell cell) const { return (*sheet)(cell.x + shift.x, cell.y + shift.y); }
  /// The canvas's cells that lie under the sheet.
  Rect covered() const {
    const Rect own = sheet->rect();
    return {own.x - shift.x, own.y - shift.y, own.width, own.height};
  }
};

class Cutter {
 public:
  /// The canvas may change between cuts.
  explicit Cutter(const Cells& canvas) : canvas_(canvas), nodes_(canvas.rect(), {}) {}

  /// Whether there is a cut whose seams cost at most `limit`. The patch covers `core`, which lies
  /// in `window`, and that stays a cell clear of the canvas's border.
  bool cut(const Fabric& fabric, Patch patch, Rect core, Rect window, int limit);

  /// The cells of the last cut, with the core. None of them lies outside.
  const std::vector<Cell>& taken() const { return taken_; }
  bool is_taken(Cell cell) const;
  /// By how much the canvas's seams would then cost more.
  int change_in_seams() const;
  /// Counts the cells that all cuts have visited.
  std::int64_t work() const { return work_; }

 private:
  struct Node {
    /// The last cut that set its flows, and the last search that came by or `taken_mark`.
    std::uint32_t cut = 0;
    std::uint32_t search = 0;
    /// What more could flow to each side, once that has been asked.
    std::array<std::int16_t, 4> spare{-1, -1, -1, -1};
    Side way_back = Top;
  };

  Node& node(Cell cell);

  bool can_take(Cell cell) const {
    return window_.contains(cell) && patch_.at(cell) != 0 && canvas_(cell.x, cell.y) != 0;
  }
  int seam_cost(Cell cell, MotifId motif, Side side) const;
  std::int16_t& spare_capacity(Cell cell, Side side);
  int drain(Cell start, Side side);
  int push_along(Cell start, Cell last, Side side);

  const Fabric* fabric_ = nullptr;
  const Cells& canvas_;
  Grid<Node> nodes_;
  Patch patch_{};
  Rect core_;
  Rect window_;
  std::uint32_t cut_ = 0;
  std::uint32_t search_ = 0;
  std::vector<Cell> taken_;
  std::vector<Cell> open_;
  std::int64_t work_ = 0;
};

/// Calls `visit(cell, side)` for each line around the rectangle, from within.
template <class Visit>
void for_each_on_rim(Rect area, Visit visit) {
  for (int x = area.x; x < area.right(); ++x) {
    visit(Cell{x, area.y}, Top);
    visit(Cell{x, area.bottom() - 1}, Bottom);
  }
  for (int y = area.y; y < area.bottom(); ++y) {
    visit(Cell{area.x, y}, Left);
    visit(Cell{area.right() - 1, y}, Right);
  }
}

}  // namespace seedmap::quilt
