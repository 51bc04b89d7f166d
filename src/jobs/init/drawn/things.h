// Finds the things of a drawing: houses, trees and the like, each with all its tiles.
#pragma once

#include "jobs/init/drawn/drawings.h"
#include "stages/fabric/tile_looks.h"

namespace seedmap::init {

struct Thing {
  struct Part {
    Cell cell;
    int layer;
  };
  int sheet;
  std::vector<Part> parts{};
  /// Around its parts, and the objects in its mark if that is certain.
  Rect box{};
  const PieceMark* mark = nullptr;
  /// The ground around it, if some of it is drawn in place of that.
  TileId ground = 0;

  bool is_certain() const { return mark && mark->is_certain; }
};

/// Those that were marked come first. No tile belongs to two.
std::vector<Thing> find_things(const Drawings& drawings, const TileLooks& looks, int sheet);

}  // namespace seedmap::init
