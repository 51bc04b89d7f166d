// Makes a map, or one for each tick, and delivers it; for `generate` and `chunk`.
#pragma once

#include "cli/map_options.h"
#include "jobs/map_folder.h"

namespace seedmap::cli {

/// --ticks and --floors.
Options series_options();

Option depfile_option();

/// Writes into `subfolder` of the output folder, or to standard output.
void make_map(const Arguments& arguments, const Source& source, const Recipe& recipe, Seed seed,
              Rect window, const fs::path& subfolder, Console& console);

}  // namespace seedmap::cli
