// seedmap stats
#include "jobs/stats/stats.h"

#include "cli/map_options.h"
#include "jobs/stats/spread_text.h"

namespace seedmap::cli {
namespace {

ExitStatus run_stats(const Arguments& typed) {
  // Here the option names no map's files, as the shared code would take it to.
  Arguments arguments = typed;
  arguments.erase("--format");
  Console console(arguments);
  const std::string form =
      typed.choice("--format", {"table", "csv", "histogram"}).value_or("table");
  if (typed_seeds(arguments).empty()) refuse("give the seeds to measure, such as --seeds 1..10000");
  const SeedList seeds = chosen_seeds(arguments, console);
  const Source source = find_source(arguments.text("SOURCE"));
  const Recipe recipe = load_source(source, arguments, console);
  const Choices choices = choices_of(arguments);
  const WorldKey key = chosen_key(source, choices, 0);
  SeedStats stats{.recipe = recipe,
                  .key = key,
                  .window = chosen_window(source, choices, recipe),
                  .measures = {},
                  .floors = chosen_floors(arguments, key),
                  .threads = thread_count(arguments)};
  std::vector<std::optional<int>> floors = stats.floors;
  for (const std::string& text : arguments.all("--measure")) {
    const Measure& measure = stats.measures.emplace_back(parse_measure(text, recipe));
    if (measure.floors) floors.emplace_back(measure.floors->last);
  }
  if (stats.measures.empty()) stats.measures = usual_measures(recipe);
  report_warnings(choice_warnings(source, choices, recipe, floors), console);
  const auto text_of = form == "csv"     ? spreads_csv
                       : form == "table" ? spreads_table
                                         : spreads_histograms;
  console.print(text_of(measure_seeds(stats, seeds, console.listener()), stats.window));
  return Done;
}

}  // namespace

Command stats_command() {
  using Count = Option::Count;
  const Options own = {
      {"--measure", Count::Any, "FIGURE",
       "share(LAYER, NAME), count(LAYER, NAME) or distance(LAYER, FROM, TO); may be repeated "
       "(default: all classes and objects)"},
      {"--format", Count::Optional, "table|csv|histogram", "What to print (default: table)"},
      floors_option("Measure each of these floors")};
  return {"stats", "Show how figures are spread over many seeds, and which seeds are extreme.",
          "seedmap stats dungeon --seeds 1..200 --measure 'distance(plan, entrance, exit)'",
          Options{source_option()} + seed_list_options() + own + world_options() +
              window_options() + Options{threads_option(), quiet_option()},
          run_stats};
}

}  // namespace seedmap::cli
