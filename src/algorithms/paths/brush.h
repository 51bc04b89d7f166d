// Draws lines on a grid, such that their cells are joined by sides.
#pragma once

#include "core/grid.h"

namespace seedmap {

class Brush {
 public:
  /// It paints only within `clip`. At a step above 1 those are nodes, and lines are a node wide.
  Brush(Cells& out, Rect clip, Lattice lattice, std::uint16_t value)
      : out_(out), clip_(clip), lattice_(lattice), value_(value) {}

  void dot(Cell centre, int width);

  /// From `from` to `to`, bending toward `toward`. All three count halves of a cell from `base`.
  void curve(Cell base, Cell from, Cell toward, Cell to, int width);

 private:
  void paint(Cell node, int width);

  Cells& out_;
  Rect clip_;
  Lattice lattice_;
  std::uint16_t value_;
};

}  // namespace seedmap
