// One room of a floor that is being made: how it is carved, and how a corridor gets in.
#pragma once

#include "stages/dungeon/design.h"

namespace seedmap::dungeon {

struct Chamber {
  const RoomType* type = nullptr;
  /// With its walls.
  Rect box{};
  /// Only for a template.
  const Pattern* pattern = nullptr;
  /// From the graph.
  std::string label{};

  /// Whether each corridor has a doorway to itself, so that it can be locked here.
  bool is_plain() const { return !pattern || pattern->plain; }

  /// The x or y nearest to `wanted` at which a corridor can leave by `side`.
  int nearest_way_out(Side side, int wanted) const;

  /// Digs from inside to the rim of the box at `along`, or just past it. Returns the doorway, and
  /// the last cell dug.
  std::pair<Doorway, Cell> dig_way_out(Side side, int along, Cells& plan) const;

  /// Within its box, with its furniture. Returns the part of the box that it needs.
  Rect carve(Stream& stream, FloorPlan& floor) const;

  /// Digs on from a doorway in the rim of a cavern's box, which the cavern may not reach.
  void dig_way_in(Doorway doorway, int width, Cells& plan) const;

  /// Opens what a cavern's walls leave as single cells, which no wall tile could show.
  void clear_specks(Cells& plan) const;
};

/// Picks a room that fits the plot, by weight, and carves it with its furniture.
Chamber carve_chamber(Rect plot, const Design& design, Stream& stream, FloorPlan& floor);

/// The cell of the box's rim on that side, at that x or y.
Cell on_rim(Rect box, Side side, int along);

/// Gives the walls of the area another class.
void dig_area(Rect area, Plan value, Cells& plan);

/// Turns the walls on the straight line between two cells, both included, into corridor.
void dig_line(Cell from, Cell to, Cells& plan);

}  // namespace seedmap::dungeon
