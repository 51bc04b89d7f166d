// The starter for a sheet, or for any file that a catalog entry can name.
#pragma once

#include "jobs/init/starters.h"

namespace seedmap {

Starter tileset_starter(const ArtRequest& request);

}  // namespace seedmap
