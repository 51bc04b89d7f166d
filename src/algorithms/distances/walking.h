// How far it is on foot.
#pragma once

#include <map>
#include <optional>

#include "core/grid.h"

namespace seedmap {

/// Each may double the time and the memory of a walk.
constexpr int max_walked_locks = 12;

/// A bit for each lock.
using KeyRing = std::uint16_t;

struct Walkway {
  const Cells& plan;
  /// Not zero for each value that cannot be crossed.
  const std::vector<std::uint16_t>& blocks;
  /// By cell, the keys that it takes to cross it, and those that lie in it.
  std::map<Cell, KeyRing> doors{};
  std::map<Cell, KeyRing> keys{};
  /// Cells that can be crossed whatever their value, such as a secret door in a wall.
  std::vector<Cell> openings{};
};

struct Walk {
  int steps;
  /// Those held at its end.
  KeyRing keys;
};

/// The fewest steps through cells' sides from any of `from` to any of `to`, with every detour for a
/// key, if there is a way. A walk may start or end on a cell that it cannot cross.
std::optional<Walk> shortest_walk(const Walkway& way, const std::vector<Cell>& from,
                                  const std::vector<Cell>& to, KeyRing held = 0);

}  // namespace seedmap
