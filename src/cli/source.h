// SOURCE on the command line: a parameter file, a preset's name, a manifest or a save.
#pragma once

#include "cli/console.h"
#include "source/source.h"

namespace seedmap::cli {

bool is_save_file(const fs::path& path);

void report_warnings(const Names& warnings, Console& console);

/// The recorded overrides, and then those of --set. Refuses a manifest or save whose inputs have
/// changed, unless --accept-changes is given.
Names chosen_overrides(const Source& source, const Arguments& arguments, Console& console);

Recipe load_source(const Source& source, const Arguments& arguments, Console& console);

}  // namespace seedmap::cli
