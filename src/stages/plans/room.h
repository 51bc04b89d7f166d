// What a floor tells the stages that stock and draw it.
#pragma once

#include "stages/pass.h"

namespace seedmap {

struct Room {
  std::string kind;
  /// With its walls.
  Rect box;
  /// The fewest rooms to pass through from the entrance's, which has 0.
  int distance = 0;
  /// Its free cells, shuffled and dealt out by the floor's `slots`. No cell is in two.
  std::vector<std::vector<Cell>> slots{};
};

using Rooms = std::vector<Room>;

/// The tiles that a template keeps, from 0,0.
struct Decor {
  std::map<std::string, Cells> layers{};
  /// Not zero where a tile stands on the floor, so that nothing else may be put there.
  Cells furniture{};
  /// Ends a complaint that the furniture may have caused. Empty if there is none.
  std::string remark{};
};

struct LaidDecor {
  Cell corner;
  std::shared_ptr<const Decor> decor;
};

/// What a floor has besides its cells and its objects.
struct Interior {
  Rooms rooms{};
  std::vector<LaidDecor> decor{};
  /// Whether these are just the rooms that touch some area, so that each is stocked alone.
  bool is_endless = false;
};

Attachment attached(Interior interior);

/// `floor` is the product of a pass that attached one.
const Interior& interior_of(const Product& floor);

}  // namespace seedmap
