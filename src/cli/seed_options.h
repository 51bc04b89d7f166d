// The options that give one seed, or many.
#pragma once

#include "cli/console.h"
#include "jobs/seed_list.h"
#include "source/source.h"

namespace seedmap::cli {

Options seed_options();

/// The seed that the arguments or the manifest give, if any.
std::optional<Seed> given_seed(const Arguments& arguments, const Source& source, Console& console);
/// Logs it too.
Seed required_seed(const Arguments& arguments, const Source& source, Console& console);
void log_seed(Seed seed, Console& console);

Options seed_list_options();
/// The values of all those options.
Names typed_seeds(const Arguments& arguments);
SeedList chosen_seeds(const Arguments& arguments, Console& console);
Option shard_option();
Shard chosen_shard(const Arguments& arguments);

}  // namespace seedmap::cli
