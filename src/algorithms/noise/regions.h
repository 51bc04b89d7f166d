// Irregular regions that cover the plane: the cells nearest to scattered centres, with bent
// borders.
#pragma once

#include "algorithms/noise/lattice_noise.h"
#include "core/grid.h"
#include "random/stream.h"

namespace seedmap {

/// The regions over one area. Region (x, y) has its centre near cell (x, y) times the side.
class Regions {
 public:
  /// A value below 256 for each region, addressed by region coordinates.
  using Values = Grid<std::uint8_t>;

  Regions(Seed seed, int side, Rect area);

  /// How far outside the area a centre can lie.
  static int reach(int side) { return 4 * side; }

  /// All regions that can touch the area, in region coordinates.
  Rect rect() const { return centres_.rect(); }

  Cell centre_of(Block region) const;
  Block region_at(Cell cell) const;

  /// Gives each cell of the area its region's value plus one. `values` covers `rect()`.
  void paint(const Values& values, Cells& out) const;

 private:
  /// In 4096ths of a region's side.
  struct Offset {
    int x;
    int y;
  };

  /// The centres at the corners of a square of the lattice, in row order, from its first point.
  using Corners = std::array<Offset, 4>;

  int along(int cells) const;
  Corners corners_of(Block square) const;
  static int nearest_corner(const Corners& corners, Offset within);
  /// Gives their regions' values to cells that the warp takes into one square.
  void paint_run(const Values& values, const int* across, const int* down, int count,
                 int* painted) const;

  int side_;
  Rect area_;
  /// How far each centre lies from its lattice point.
  Grid<Offset> centres_;
  Warp warp_;
};

}  // namespace seedmap
