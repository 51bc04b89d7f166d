// seedmap search
#include "cli/map_options.h"
#include "cli/seed_list.h"
#include "core/error.h"
#include "core/parallel.h"
#include "jobs/search/contents.h"
#include "jobs/search/measure.h"
#include "random/seed_text.h"

namespace seedmap::cli {
namespace {

struct Search {
  const Recipe& recipe;
  WorldKey key;
  Rect window;
  std::vector<Condition> conditions{};
  /// Those to list the contents of.
  std::vector<std::optional<int>> listed_floors{};

  /// What to print for the seed; nothing if it does not match.
  std::string try_seed(Seed seed) const {
    const auto figures = measure_world(recipe, {seed, key.tick, key.floor}, window, conditions);
    if (!figures) return "";
    std::string text = fmt::format("{}\t{}", seed, seed_code(seed));
    for (std::size_t i = 0; i < conditions.size(); ++i) {
      const bool is_share = conditions[i].measure == Condition::Measure::Share;
      text += fmt::format("\t{} = {:.{}f}", conditions[i].label, (*figures)[i], is_share ? 4 : 0);
    }
    text += '\n';
    for (const std::optional<int> floor : listed_floors)
      text += contents_text(recipe, {seed, key.tick, floor}, window);
    return text;
  }
};

/// Seeds are tried a round at a time, which keeps the order and needs no more memory for a longer
/// range.
ExitStatus run_search(const Search& search, const SeedList& seeds, const Arguments& arguments,
                      Console& console) {
  const Shard shard = chosen_shard(arguments);
  const int threads = thread_count(arguments);
  const std::int64_t limit = arguments.integer<std::int64_t>("--limit", 1).value_or(INT64_MAX);
  const std::int64_t total = shard.share_of(seeds.size());
  std::int64_t tried = 0;
  std::int64_t found = 0;
  for (std::int64_t round = threads; tried < total && found < limit;
       round = std::min<std::int64_t>(2 * round, 512 * threads)) {
    Names results(std::min(round, total - tried));
    parallel_for(results.size(), threads, [&](std::size_t i) {
      const Seed seed = seeds[shard.place_of(tried + static_cast<std::int64_t>(i))];
      results[i] = search.try_seed(seed);
    });
    for (std::size_t i = 0; i < results.size() && found < limit; ++i, ++tried) {
      if (results[i].empty()) continue;
      console.print(results[i]);
      ++found;
    }
    console.progress("searching", tried, total);
  }
  console.say(fmt::format("{} of {} matched", found, counted(tried, "seed")));
  return found > 0 ? Done : Negative;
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
  const SeedList seeds = chosen_seeds(arguments);
  const Source source = find_source(arguments.text("SOURCE"));
  const Recipe recipe = load_source(source, arguments, console);
  Search search{recipe, chosen_key(arguments, source, 0), chosen_window(arguments, source, recipe)};
  for (const std::string& text : arguments.all("--match"))
    search.conditions.push_back(parse_condition(text, recipe));
  if (arguments.has("--catalog")) search.listed_floors = chosen_floors(arguments, search.key);
  return run_search(search, seeds, arguments, console);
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
                       shard_option()};
  return {"search", "Print the seeds whose maps meet conditions, in order, with their figures.",
          "seedmap search dungeon --seeds 1..5000 --match 'count(treasure, ring) by floor 2'",
          Options{source_option()} + seed_list_options() + own + world_options() +
              window_options() + Options{threads_option(), quiet_option()},
          run_search};
}

}  // namespace seedmap::cli
