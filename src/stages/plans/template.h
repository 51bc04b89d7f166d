// A room template: a room that was drawn, and is turned and stamped into floors.
#pragma once

#include "stages/plans/floor_plan.h"

namespace seedmap::plans {

/// A room as it was drawn, from 0,0.
struct Template {
  Cells cells;
  Objects objects{};
  /// Where an entrance, an exit or a key should stand.
  Objects marks{};
  std::shared_ptr<const Decor> decor{};

  /// The part in `box`, which may reach past the cells, turned and moved to 0,0.
  Template laid_down(Rect box, Orientation orientation, const Catalog& catalog) const;

  /// Copies in what lies within the floor's cells.
  void stamp(Cell corner, FloorPlan& floor) const;

  /// Whether the cell is floor without furniture, and no object has its anchor there.
  bool is_free(Cell cell) const;

  std::string furniture_remark() const { return decor ? decor->remark : ""; }

  /// Where "rows" or "file" is, whichever the room has.
  static Value place_in(const Value& room) { return room[room.has("rows") ? "rows" : "file"]; }
};

}  // namespace seedmap::plans
