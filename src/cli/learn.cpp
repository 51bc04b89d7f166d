// seedmap learn
#include "jobs/learn/learn.h"

#include "cli/console.h"

namespace seedmap::cli {
namespace {

ExitStatus run_learn(const Arguments& arguments) {
  Console console(arguments);
  const Lesson lesson{
      arguments.text("EXAMPLE"),
      arguments.has("--layer") ? std::optional(arguments.text("--layer")) : std::nullopt,
      arguments.choice("--along", {"x", "y"}).value_or("x") == "x",
      arguments.integer("--step", 1, 65536).value_or(1)};
  learn(lesson, arguments.has("--output") ? arguments.text("--output") : "-", console.listener());
  return Done;
}

}  // namespace

Command learn_command() {
  using Count = Option::Count;
  return {
      "learn",
      "Count the transitions in an example, and write a parameter file with their table.",
      "seedmap learn example.png --along x --step 4 -o learned.json",
      {{"EXAMPLE", Count::Required, "", "A map.json, a Tiled map, or a PNG with one pixel a cell"},
       {"--along", Count::Optional, "AXIS", "x (the default) or y"},
       {"--step", Count::Optional, "N", "The width of a band in cells (default: 1)"},
       {"--layer", Count::Optional, "NAME", "The layer (default: the first of classes)"},
       {"-o,--output", Count::Optional, "FILE", "The file to write (default: standard output)"},
       quiet_option()},
      run_learn};
}

}  // namespace seedmap::cli
