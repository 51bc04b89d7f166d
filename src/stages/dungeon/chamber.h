// One room of a floor that is being made: how it is carved, and how a corridor gets in.
#pragma once

#include "stages/dungeon/design.h"

namespace seedmap::dungeon {

struct Chamber {
  const RoomType* type;
  /// With its walls.
  Rect box;
  /// Only for a template.
  const Pattern* pattern = nullptr;

  /// Whether each corridor has a doorway to itself, so that it can be locked here.
  bool is_plain() const { return !pattern || pattern->plain; }

  /// The x or y nearest to `wanted` at which a corridor can leave by `side`.
  int nearest_way_out(Side side, int wanted) const;

  /// Digs from inside to the rim of the box at `along`, or just past it. Returns the doorway, and
  /// the last cell dug.
  std::pair<Doorway, Cell> dig_way_out(Side side, int along, Cells& plan) const;

  /// Opens what a cavern's walls leave as single cells, which no wall tile could show.
  void clear_specks(Cells& plan) const;
};

/// Picks a room that fits the plot, by weight, and carves it with its furniture.
Chamber carve_chamber(Rect plot, const Design& design, Stream& stream, Cells& plan,
                      Objects& objects);

/// Turns the walls on the straight line between two cells, both included, into corridor.
void dig_line(Cell from, Cell to, Cells& plan);

}  // namespace seedmap::dungeon
