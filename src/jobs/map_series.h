// Writes one map, or one for each tick or floor, and tells how that went.
#pragma once

#include "jobs/map_folder.h"

namespace seedmap {

void write_map(MapRequest request, const fs::path& folder, const Listener& listener);

/// In `folder`/tick-T, with the history of each region beside them.
void write_frames(MapRequest request, Tick first, Tick last, const fs::path& folder,
                  const Listener& listener);

/// In `folder`/floor-N.
void write_floors(MapRequest request, const std::vector<std::optional<int>>& floors,
                  const fs::path& folder, const Listener& listener);

}  // namespace seedmap
