// Ids that stay with an object when a change to the rules moves it.
//
// An id is the object's title, the place that it belongs to, and its number among the objects of
// that title there, in the order in which their stage made them: "coin@room3#2". The place is the
// widest that the object tells of: its lock's floor, its room or the kind of that, its site, or
// else its square or cell.
#pragma once

#include "stages/stage.h"

namespace seedmap {

/// The property that holds the id, in maps that show it.
constexpr const char* id_property = "uid";

struct ObjectSource {
  const Layer& layer;
  /// The edge of its floor; empty if it has none.
  Rect bounds;
  /// Its objects with anchors in a rectangle, as generated.
  std::function<Objects(Rect)> list;
};

/// `objects` are all the generated ones of some cells, in their order.
Names object_ids(const Objects& objects, const ObjectSource& source);

/// Of an object that an edit put in its cell.
std::string placed_id(const Object& object);
bool is_placed_id(std::string_view id);

/// The id without its number. Objects that share it are *alike*.
std::string stem_of(const std::string& id);

/// Where the id names a kind of room, if it does: the start and the length.
std::optional<std::pair<std::size_t, std::size_t>> room_kind_in(std::string_view id);

/// Whether the id names this cell, so that its object can lie nowhere else.
bool is_bound_to(std::string_view id, Cell cell);

/// Holds all objects that are like one with this id in this cell.
Rect area_of_alike(const std::string& id, Cell cell, Rect bounds);

}  // namespace seedmap
