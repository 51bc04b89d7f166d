// A map with an edge while it is being solved. The solver sees it through small windows, which may
// reach round an edge that wraps.
#pragma once

#include "algorithms/wfc/endless/background.h"
#include "algorithms/wfc/model/terrain_graph.h"
#include "stages/wfc/bounded/constraints.h"
#include "stages/wfc/pins/pins.h"

namespace seedmap::wfc {

/// All that is known of a bounded map before its seed.
struct BoundedMap {
  std::shared_ptr<const Rules> rules;
  Constraints constraints;
  Pins pins;
  /// Those of the constraints and the pins.
  Limits limits;
  int block;
  int margin;
  /// Also held outside the stage's `where`.
  std::optional<Background> background{};
  std::optional<TerrainGraph> terrains{};
};

class Board {
 public:
  /// `mask` and `layout` may be null.
  Board(const BoundedMap& map, const Cells* mask, const Cells* layout, Stream& stream);

  /// Starts from the background, except near the cells where it breaks a limit. A hard tileset can
  /// lead a solver that only moves forward into a corner, and a background is always a way out.
  void lay_background();

  /// Solves block after block, with one more limit. Returns the block at which it gave up, if it
  /// did.
  std::optional<Rect> fill(const Limit& limit);

  /// Names the rule that cannot be met near `block`.
  [[noreturn]] void refuse_block(Rect block) const;

  /// A solved window that is not yet on the board.
  using Draft = Cells;

  /// Solves `window` anew, with one more limit and a preference that outranks the layout's.
  std::optional<Draft> draft(Rect window, const Limit& limit = {}, const Preference& wish = {});

  /// Puts the draft on the board, and leaves in it what was there. A second call undoes the first.
  void exchange(Draft& draft);

  /// The cell that `cell` is once the edges have wrapped, if it lies on the board.
  std::optional<Cell> wrapped(Cell cell) const;

  /// One tile of the cell's shape, or its pinned tile.
  TileId tile_at(Cell cell) const;

  const BoundedMap& map() const { return map_; }
  const Cells& shapes() const { return shapes_; }

 private:
  Rect fitted(Rect window) const;
  Cells puzzle_for(Rect window) const;
  bool fill_block(Rect block, const Limit& limit);

  const BoundedMap& map_;
  const Cells* layout_;
  Stream& stream_;
  /// `open_cell` where nothing is solved yet.
  Cells shapes_;
  Grid<bool> fixed_;
  /// The map's, repeated past the edges that wrap, and one spare.
  Limits limits_;
};

}  // namespace seedmap::wfc
