// The options that the commands which make maps have in common.
#pragma once

#include "cli/console.h"
#include "cli/source.h"

namespace seedmap::cli {

Option source_option();
Option threads_option();
Options seed_options();
Options world_options();
Options window_options();
Option floors_option(std::string help);
Option folder_option();
Option folder_or_pipe_option();
Options output_options(Option destination = folder_or_pipe_option());

/// The seed that the arguments or the manifest give, if any.
std::optional<Seed> given_seed(const Arguments& arguments, const Source& source, Console& console);
/// Logs it too.
Seed required_seed(const Arguments& arguments, const Source& source, Console& console);
void log_seed(Seed seed, Console& console);

int thread_count(const Arguments& arguments);
fs::path output_folder(const Arguments& arguments);

/// Each of these takes what was typed, or else what the source recorded, or else the default.
WorldKey chosen_key(const Arguments& arguments, const Source& source, Seed seed);
/// Those of --floors, or else the key's own.
std::vector<std::optional<int>> chosen_floors(const Arguments& arguments, const WorldKey& key);
World chosen_world(const Arguments& arguments, const Source& source, const Recipe& recipe,
                   Seed seed);
Rect chosen_window(const Arguments& arguments, const Source& source, const Recipe& recipe);
OutputOptions chosen_output(const Arguments& arguments, const Source& source, const Recipe& recipe,
                            Size window, Console& console);

}  // namespace seedmap::cli
