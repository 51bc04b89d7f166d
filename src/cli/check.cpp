// seedmap check
#include "jobs/check.h"

#include "cli/map_options.h"
#include "jobs/load_cost.h"

namespace seedmap::cli {
namespace {

ExitStatus run_check(const Arguments& arguments) {
  Console console(arguments);
  const Source source = find_source(arguments.text("SOURCE"));
  const Seed seed = given_seed(arguments, source, console).value_or(1);
  const double start = processor_milliseconds();
  const Recipe recipe = load_source(source, arguments, console);
  const double load_milliseconds = processor_milliseconds() - start;
  const Choices choices = choices_of(arguments);
  const World world = world_of(source, recipe, chosen_key(source, choices, seed));
  report_warnings(choice_warnings(source, choices, recipe, {world.floor}), console);
  const CheckReport report =
      check_recipe(recipe, world, thread_count(arguments), load_milliseconds);
  console.print(report.text);
  return report.falls_short ? Negative : Done;
}

}  // namespace

Command check_command() {
  return {"check", "Explain a parameter file: what cannot appear, what is missing, what it costs.",
          "seedmap check my-world/overworld.json",
          Options{source_option()} + seed_options() + world_options() +
              Options{threads_option(), quiet_option()},
          run_check};
}

}  // namespace seedmap::cli
