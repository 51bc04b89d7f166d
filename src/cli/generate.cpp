// seedmap generate
#include <random>

#include "cli/make_map.h"
#include "cli/watch.h"

namespace seedmap::cli {
namespace {

ExitStatus run_generate(const Arguments& arguments) {
  Console console(arguments);
  const Seed fresh_seed = std::random_device()();
  const auto generate_once = [&](const FileReader& read) {
    const Source source = find_source(arguments.text("SOURCE"), read);
    const Seed seed = given_seed(arguments, source, console).value_or(fresh_seed);
    log_seed(seed, console);
    const Recipe recipe = load_source(source, arguments, console);
    make_map(arguments, source, recipe, seed, chosen_window(arguments, source, recipe), "",
             console);
  };
  for (const char* other : {"--watch", "--ticks", "--floors"})
    arguments.at_most_one_of({"--depfile", other});
  if (arguments.has("--watch")) watch(generate_once, console);
  Depfile depfile;
  generate_once(depfile.reader());
  write_depfile(arguments, depfile, output_folder(arguments) / manifest_name);
  return Done;
}

}  // namespace

Command generate_command() {
  const Options own =
      series_options() + Options{{"--watch", Option::Count::Flag, "",
                                  "Make it again whenever the parameter file or its art is saved"},
                                 depfile_option()};
  return {"generate", "Make a map. Without a seed, a fresh one is drawn and recorded.",
          "seedmap generate overworld --seed 12345 -o out",
          Options{source_option()} + seed_options() + world_options() + own + window_options() +
              output_options(),
          run_generate};
}

}  // namespace seedmap::cli
