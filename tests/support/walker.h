// Plays a dungeon's floor, knowing only what a game would: the classes of the map's bottom layer,
// of which `wall` blocks, and the objects of the others. It can open a `secret door`, but must not
// need to.
#pragma once

#include "world/map.h"

namespace seedmap::test {

/// Those of the type in any layer.
Objects objects_of(const Map& map, const std::string& type);

std::int64_t number_of(const Object& object, const std::string& property);

/// Walks from the entrance through the sides of cells, picks up keys and opens their locks. Says
/// what it could not reach, which lock it could get round, even with diagonal steps, what stands on
/// a blocked or shared cell, and which enemy is within `safe` cells of the entrance or in its room.
Names faults_of(const Map& map, int safe = 4);

/// The sorted kinds of the rooms that can be reached past no secret door and no door of this lock.
Names rooms_before(const Map& map, const std::string& lock);

/// Whether a square of this side can slide to everywhere in all rooms that it fits.
bool fits_through(const Map& map, int side);

/// For each `room` object, the fewest rooms that one enters on a walk to it from the entrance.
std::vector<int> room_distances(const Map& map);

/// How many separate spaces the walkable cells form within `area`, outside the `omitted` parts.
int count_spaces(const Map& map, Rect area, const std::vector<Rect>& omitted = {});

inline Rect box_of(const Object& object) {
  return {object.cell.x, object.cell.y, object.size.width, object.size.height};
}

}  // namespace seedmap::test
