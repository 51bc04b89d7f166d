// Drawings, as quilting sees them.
//
// An edge is what a drawing shows on both sides of the line between two cells. A motif is a cell's
// content together with the four edges that it had. Two motifs may lie side by side if they had
// the same edge there: the join then looks like a line that the artist drew.
#pragma once

#include <array>
#include <vector>

#include "core/grid.h"
#include "core/sides.h"

namespace seedmap::quilt {

struct Edge {
  /// Red, green and blue at eight places along the line, first on one side and then on the other.
  std::array<std::uint8_t, 48> colors{};
  /// Stands for the things that reach across the line. It is 0 if there are none.
  std::uint32_t ties = 0;
  /// Tells the cells apart where a common tile, such as a rock, or a marker of collision does not
  /// show at their sides.
  std::array<std::uint8_t, 2> grounds{};
  /// If it is not 0, edges of the same group may take each other's place, with a faint seam.
  std::uint16_t group = 0;
  auto operator<=>(const Edge&) const = default;
};

using EdgeId = std::uint32_t;
/// 0 is for what lies outside: past the border of a drawing, or where a world must stay empty.
using MotifId = std::uint16_t;
constexpr int max_motifs = 65535;

struct Motif {
  /// By Side.
  std::array<EdgeId, 4> edges;
  /// Numbers the cell's content.
  int stack;
  auto operator<=>(const Motif&) const = default;
};

/// For each edge, the index of the one that stands for all that look like it. `counts` say how
/// common each is.
std::vector<int> alike_edges(const std::vector<Edge>& edges, const std::vector<int>& counts);

/// A seam that costs less is hard to find, even when one looks for it.
constexpr int plain_seam_cost = 11;
/// What it costs to cut through a thing.
constexpr int broken_tie_cost = 24;

struct Fabric {
  static constexpr int whole_cell = 256;

  std::vector<Edge> edges;
  std::vector<Motif> motifs;
  /// The motifs of each drawing, and of whatever else shows how they may lie.
  std::vector<Cells> sheets;
  /// By stack, how often the drawings have it.
  std::vector<int> drawn;
  /// By stack, the one whose share it counts towards. All shores of a lake may share one.
  std::vector<int> kin;
  /// By stack, how much of it a cloth should have, where a drawn cell counts `whole_cell`.
  std::vector<int> wanted{};

  EdgeId edge(MotifId motif, Side side) const { return motifs[motif].edges[side]; }

  /// How plainly a seam shows where one cell had the first edge, and its neighbour the second.
  int misfit(EdgeId first, EdgeId second) const {
    return first == second ? 0 : misfit_of_unlike(first, second);
  }

  /// Of the line between a cell of `canvas` and its neighbour.
  int seam(const Cells& canvas, Cell cell, Side side) const {
    const Cell next = neighbour_of(cell, side);
    return misfit(edge(canvas(cell.x, cell.y), side), edge(canvas(next.x, next.y), opposite(side)));
  }

  /// Of all the lines around and between the cells of `area`.
  int seams(const Cells& canvas, Rect area) const;

 private:
  int misfit_of_unlike(EdgeId first, EdgeId second) const;
};

/// One or a few that can cover any area alone, such as grass and water. The commonest is first.
std::vector<MotifId> plain_motifs(const Fabric& fabric);

inline Cells cropped(const Cells& cells, Rect area) {
  Cells part(area);
  part.copy(cells, area);
  return part;
}

/// `sheet` repeated without end, over `area`. It starts at the origin.
Cells repeated(const Cells& sheet, Rect area);

}  // namespace seedmap::quilt
