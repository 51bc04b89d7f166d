// Whether a player who runs, jumps and climbs can get through side views that are laid end to end.
//
// A jump goes straight up, across, and straight down. On the level it clears its full length, at
// its full height no gap at all, and in between the one is traded evenly for the other. A real arc
// does more, so what passes here can be played.
#pragma once

#include <vector>

#include "core/grid.h"

namespace seedmap {

/// Where two are drawn in one cell, the later counts. A platform bears the player, and lets them
/// through from below and from the sides.
enum class Matter : std::uint8_t { Air, Platform, Hazard, Solid, Ladder };

/// Its columns count from 0.
using Scene = Grid<Matter>;

/// Above and below a scene, what is solid at its edge goes on, and all else is air.
Matter matter_at(const Scene& scene, int x, int y);

/// `count` columns from `first` on, or their mirror image.
template <class T>
Grid<T> columns_of(const Grid<T>& grid, int first, int count, bool is_mirrored, int top) {
  Grid<T> part({0, top, count, grid.rect().height});
  for_each_in(part.rect(), [&](int x, int y) {
    part(x, y) = grid(first + (is_mirrored ? count - 1 - x : x), y - top + grid.rect().y);
  });
  return part;
}

struct Jump {
  int height;
  int length;
};

struct Player {
  Size size;
  Jump jump;
};

/// One scene may follow another.
struct Join {
  int from;
  int to;
  auto operator<=>(const Join&) const = default;
};

struct Blockage {
  Join join;
  /// The farthest column that the player gets to, counted through both scenes. -1 if the first has
  /// nowhere to stand.
  int farthest;
};

/// Without these joins, the player can go on rightward for ever, whichever scenes follow each
/// other. A scene that follows none is entered at its left. Of two joins that cannot both stay, the
/// earlier does.
std::vector<Blockage> blocked_joins(const std::vector<Scene>& scenes,
                                    const std::vector<Join>& joins, Player player);

}  // namespace seedmap
