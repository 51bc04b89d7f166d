// seedmap search
#include "jobs/search/search.h"

#include "cli/make_map.h"
#include "cli/map_options.h"
#include "jobs/dependencies.h"

namespace seedmap::cli {
namespace {

std::int64_t search_into_file(const SeedSearch& search, const SeedList& seeds, const InputLog& log,
                              const Arguments& arguments, Listener listener) {
  const fs::path target = arguments.text("--output");
  NamedFile(target).check(log.inputs(), fate_of_seed_list);
  if (arguments.has("--depfile")) check_depfile(arguments.text("--depfile"), target, log);
  std::string matches;
  listener.print = [&](std::string_view text) { matches += text; };
  const std::int64_t found = search_seeds(search, seeds, listener);
  // It must let go of its folder before the depfile is written there.
  listener.say_all(NamedFile(target).write(matches, log.inputs(), fate_of_seed_list));
  if (arguments.has("--depfile")) write_depfile(arguments.text("--depfile"), target, log, listener);
  return found;
}

ExitStatus run_search(const Arguments& arguments) {
  Console console(arguments);
  if (!arguments.has("--match") && !arguments.has("--catalog"))
    refuse("say what to look for with --match, or give --catalog");
  if (arguments.has("--floors") && !arguments.has("--catalog")) {
    refuse(
        "--floors chooses what --catalog lists; a condition takes \"on floor 5\" or \"by floor "
        "5\"");
  }
  if (typed_seeds(arguments).empty()) refuse("give the seeds to try, such as --seeds 1..100000");
  const bool has_file = arguments.has("--output") && arguments.text("--output") != "-";
  if (arguments.has("--depfile") && !has_file)
    refuse("--depfile needs a target; name the file for the matches with -o");
  const SeedList seeds = chosen_seeds(arguments, console);
  InputLog log;
  const Source source = find_source(arguments.text("SOURCE"), log.reader());
  const Recipe recipe = load_source(source, arguments, console);
  const Choices choices = choices_of(arguments);
  SeedSearch search{.recipe = recipe,
                    .key = chosen_key(source, choices, 0),
                    .window = chosen_window(source, choices, recipe),
                    .shard = chosen_shard(arguments),
                    .threads = thread_count(arguments),
                    .limit = arguments.integer<std::int64_t>("--limit", 1).value_or(INT64_MAX)};
  if (arguments.has("--catalog")) search.listed_floors = chosen_floors(arguments, search.key);
  std::vector<std::optional<int>> floors = chosen_floors(arguments, search.key);
  for (const std::string& text : arguments.all("--match")) {
    const Measure& measure = search.conditions.emplace_back(parse_condition(text, recipe)).measure;
    if (measure.floors) floors.emplace_back(measure.floors->last);
  }
  report_warnings(choice_warnings(source, choices, recipe, floors), console);
  const std::int64_t found =
      has_file ? search_into_file(search, seeds, log, arguments, console.listener())
               : search_seeds(search, seeds, console.listener());
  return found > 0 ? Done : Negative;
}

}  // namespace

Command search_command() {
  using Count = Option::Count;
  const Options own = {{"--match", Count::Any, "CONDITION",
                        "share(LAYER, NAME) > 40%, count(LAYER, NAME) >= 1 by floor 5, or "
                        "distance(LAYER, FROM, TO) > 80; all must hold"},
                       {"--limit", Count::Optional, "N", "Stop after so many matches"},
                       {"--catalog", Count::Flag, "", "List what each matching seed holds"},
                       floors_option("The floors that --catalog lists"),
                       shard_option(),
                       {"-o,--output", Count::Optional, "FILE",
                        "Write the matches there (default: standard output)"},
                       depfile_option()};
  return {"search", "Print the seeds whose maps meet conditions, in order, with their figures.",
          "seedmap search dungeon --seeds 1..5000 --match 'count(treasure, ring) by floor 2'",
          Options{source_option()} + seed_list_options() + own + world_options() +
              window_options() + Options{threads_option(), quiet_option()},
          run_search};
}

}  // namespace seedmap::cli
