// What the world holds before any block is solved: a repeating pattern that obeys the rules, with
// the stamps joined into it. So it is valid from the start, and stays valid when a block fails.
#pragma once

#include "algorithms/wfc/solver/solver.h"

namespace seedmap::wfc {

constexpr int max_background_period = 8;

struct Background {
  Size period;
  std::vector<ShapeId> shapes;
  /// These replace parts of the pattern; later ones lie on top.
  std::vector<std::shared_ptr<const Cells>> patches{};

  /// Of the pattern alone.
  ShapeId at(int x, int y) const {
    if (shapes.size() == 1) return shapes[0];
    return shapes[floor_mod(y, period.height) * period.width + floor_mod(x, period.width)];
  }

  /// The pattern may be read `shift` cells further on, unless patches have been fitted to it.
  void fill(Rect area, Cells& out, Cell shift = {}) const;
};

/// A few backgrounds, smallest first; none if the search finds none. If `with` is given, they
/// contain that shape.
std::vector<Background> find_backgrounds(const Model& model, std::optional<ShapeId> with);

}  // namespace seedmap::wfc
