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

  void fill(Rect area, Cells& out) const {
    for_each_in(area, [&](int x, int y) { out(x, y) = at(x, y); });
    for (const auto& patch : patches) out.copy(*patch, patch->rect().overlap(area));
  }
};

/// A few backgrounds, smallest first; none if the search finds none. If `with` is given, they
/// contain that shape.
std::vector<Background> find_backgrounds(const Model& model, std::optional<ShapeId> with);

}  // namespace seedmap::wfc
