// seedmap generate
#include <random>

#include "cli/make_map.h"
#include "cli/overview.h"
#include "cli/watch.h"
#include "jobs/dependencies.h"

namespace seedmap::cli {
namespace {

ExitStatus run_generate(const Arguments& arguments) {
  Console console(arguments);
  const Seed fresh_seed = std::random_device()();
  InputLog log;
  const fs::path target = output_folder(arguments) / manifest_name;
  const auto generate_once = [&](const FileReader& read) {
    const Source source = find_source(arguments.text("SOURCE"), read);
    const Seed seed = given_seed(arguments, source, console).value_or(fresh_seed);
    log_seed(seed, console);
    const Recipe recipe = load_source(source, arguments, console);
    if (arguments.has("--stride")) return write_overview(arguments, source, recipe, seed, console);
    if (arguments.has("--depfile")) check_depfile(arguments.text("--depfile"), target, log);
    const Choices choices = choices_of(arguments);
    report_warnings(choice_warnings(source, choices, recipe,
                                    chosen_floors(arguments, chosen_key(source, choices, seed))),
                    console);
    make_map(arguments, source, recipe, seed, chosen_window(source, choices, recipe), "", console);
  };
  for (const char* other : {"--watch", "--ticks", "--floors"})
    arguments.at_most_one_of({"--depfile", other});
  if (arguments.has("--watch")) watch(generate_once, console);
  generate_once(log.reader());
  if (arguments.has("--depfile"))
    write_depfile(arguments.text("--depfile"), target, log, console.listener());
  return Done;
}

}  // namespace

Command generate_command() {
  const Options own =
      series_options() + Options{{"--watch", Option::Count::Flag, "",
                                  "Make it again whenever the parameter file or its art is saved"},
                                 depfile_option(),
                                 stride_option()};
  return {"generate", "Make a map. Without a seed, a fresh one is drawn and recorded.",
          "seedmap generate overworld --seed 12345 -o out",
          Options{source_option()} + seed_options() + world_options() + own + window_options() +
              output_options(),
          run_generate};
}

}  // namespace seedmap::cli
