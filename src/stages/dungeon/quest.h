// Decides where a floor starts and ends, and where its locks and keys go.
//
// Before any loop is dug the rooms form a tree, so a lock cuts off all that lies behind it. Locks
// are numbered outward, and each key lies where the earlier keys alone give access. Loops stay
// within a zone between locks. So the floor can be finished, and no search has to check that.
#pragma once

#include "stages/dungeon/corridors.h"

namespace seedmap::dungeon {

/// A breadth-first walk over the rooms.
struct Walk {
  Walk(int start, int room_count, const std::vector<Link>& links);

  /// The rooms, nearest first.
  std::vector<int> order;
  /// These are by room. The link is the one by which the walk arrived.
  std::vector<int> distances;
  std::vector<int> parents;
  std::vector<int> links_in;
  std::vector<int> link_counts;
};

struct PlacedLock {
  Doorway doorway{};
  int key_room = 0;
};

struct Quest {
  int entrance_room;
  int exit_room;
  /// In the order of the design's locks; fewer, if too few corridors can be locked.
  std::vector<PlacedLock> locks{};
  /// By room: 0, or the number from 1 of the last lock on the way to it.
  std::vector<int> zones{};
};

/// From a room that lies as far as any from another.
Walk walk_from_an_end(int room_count, const std::vector<Link>& tree, Stream& stream);

/// The walk starts at the entrance's room. Rooms that it does not reach get no lock and no key.
Quest plan_quest(const Walk& walk, int exit_room, const std::vector<Chamber>& chambers,
                 const std::vector<Link>& tree, int lock_count, Stream& stream);

}  // namespace seedmap::dungeon
