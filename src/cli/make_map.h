// Makes a map, or one for each tick, and delivers it; for `generate` and `chunk`.
#pragma once

#include "cli/map_options.h"

namespace seedmap::cli {

Option ticks_option();

/// Generates with a progress bar, and says if any WFC blocks failed.
Map generate_aloud(const Recipe& recipe, const World& world, Rect window, int threads,
                   Console& console);

/// Writes into `subfolder` of the output folder, or to standard output.
void make_map(const Arguments& arguments, const Source& source, const Recipe& recipe, Seed seed,
              Rect window, const fs::path& subfolder, Console& console);

}  // namespace seedmap::cli
