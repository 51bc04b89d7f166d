// How far it is on foot.
#pragma once

#include <optional>

#include "core/grid.h"

namespace seedmap {

/// The fewest steps through cells' sides from any of `from` to any of `to`, if there is a way.
/// `blocks` is not zero for each value that cannot be crossed, though a walk may start or end on
/// one.
std::optional<int> walking_distance(const Cells& plan, const std::vector<std::uint16_t>& blocks,
                                    std::vector<Cell> from, const std::vector<Cell>& to);

}  // namespace seedmap
