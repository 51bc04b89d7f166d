// Proves that a player who runs, jumps, climbs and falls cannot be trapped in a template.
//
// From every cell on which one can stand, each door in a side wall must be within reach, and so
// must the door in the floor while that is open. So the way on is always open, whatever the player
// does, and also for a player who can do more than is assumed here.
//
// algorithms/paths/platforming.h answers another question, whether some way leads to the right, for
// a player of any size who can jump up through platforms. The cells that are found here decide
// where objects stand, so these moves can never change.
#pragma once

#include "stages/grid/piece.h"

namespace seedmap::grid {

/// A jump rises `height` cells beside a ledge, or clears `length` cells on the level; not both.
struct Physics {
  int height;
  int length;
  /// The values of those classes.
  std::uint16_t platform;
  std::uint16_t ladder;
};

/// The cells on which the player gets to stand, with `hole` open if there is one. Refuses a piece
/// that can trap the player. It has a door in a side wall.
std::vector<Cell> footholds(const Piece& piece, std::optional<Rect> hole, Physics physics,
                            const Value& place);

}  // namespace seedmap::grid
