// The options that the commands which make maps have in common.
#pragma once

#include "cli/console.h"
#include "cli/seed_options.h"
#include "source/choices.h"

namespace seedmap::cli {

Option source_option();
Option threads_option();

Options world_options();
Options window_options();
Option floors_option(std::string help);
Option folder_option();
Option folder_or_pipe_option();
Options output_options(Option destination = folder_or_pipe_option());

int thread_count(const Arguments& arguments);
fs::path output_folder(const Arguments& arguments);

Choices choices_of(const Arguments& arguments);

/// Also prints its notes and warnings.
Recipe load_source(const Source& source, const Arguments& arguments, Console& console);

void report_warnings(const Names& warnings, Console& console);

/// Those of --floors, or else the key's own.
std::vector<std::optional<int>> chosen_floors(const Arguments& arguments, const WorldKey& key);

}  // namespace seedmap::cli
