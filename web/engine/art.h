// From a user's art to a world, and a sheet with the autotiles that its entry names.
#pragma once

#include "protocol.h"

namespace seedmap::explorer {

/// As `seedmap init --from`, of the request's "art" into its "folder". It writes nothing.
Json start_from_art(const Json& request);

/// The text of a first world for one catalog entry of the parameter file at "path": its "file",
/// and as JSON text its further "keys".
Json plan_from_entry(const Json& request);

/// The tiles of such an entry, side by side.
Json draw_sheet(const Json& request);

/// The tiles that an "autotile" takes in a sheet of so many "columns", and the masks of those that
/// are used as they are drawn.
Json place_autotile(const Json& request);

}  // namespace seedmap::explorer
