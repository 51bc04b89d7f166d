// Reads what a designer asks of a floor: its graph, its special and secret rooms, and its stairs.
#pragma once

#include "stages/dungeon/design.h"

namespace seedmap::dungeon {

constexpr int max_rooms = 4096;

Field graph_field();

/// Whether the settings ask for something that a packed floor cannot give.
bool is_directed(const Value& settings);

/// The kinds of the graph's rooms, and of the special and the secret ones.
Names named_kinds(const Value& settings);

/// Those of the graph, or else of "locks".
Names lock_names(const Value& settings);

/// `design` has its types, to which this adds a hall for each kind that has none. Refuses a floor
/// that cannot be finished, or whose rooms seldom fit.
void read_direction(const Value& settings, Design& design);

}  // namespace seedmap::dungeon
