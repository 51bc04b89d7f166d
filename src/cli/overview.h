// `generate --stride`.
#pragma once

#include "cli/map_options.h"

namespace seedmap::cli {

Option stride_option();

/// Writes overview.png into the output folder, or to standard output.
void write_overview(const Arguments& arguments, const Source& source, const Recipe& recipe,
                    Seed seed, Console& console);

}  // namespace seedmap::cli
