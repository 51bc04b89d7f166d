// seedmap generate
#include <random>

#include "cli/make_map.h"

namespace seedmap::cli {
namespace {

ExitStatus run(const Arguments& arguments) {
  Console console(arguments);
  const Source source = find_source(arguments.text("SOURCE"));
  const std::optional<Seed> given = given_seed(arguments, source, console);
  const Seed seed = given ? *given : std::random_device()();
  log_seed(seed, console);
  const Recipe recipe = load_source(source, arguments, console);
  make_map(arguments, source, recipe, seed, chosen_window(arguments, source, recipe), "", console);
  return Done;
}

}  // namespace

Command generate_command() {
  return {"generate", "Make a map. Without a seed, a fresh one is drawn and recorded.",
          "seedmap generate overworld --seed 12345 -o out",
          Options{source_option()} + seed_options() + world_options() + Options{ticks_option()} +
              window_options() + output_options(),
          run};
}

}  // namespace seedmap::cli
