// seedmap locate
#include "world/locate.h"

#include "cli/map_options.h"

namespace seedmap::cli {
namespace {

ExitStatus run_locate(const Arguments& arguments) {
  Console console(arguments);
  const Source source = find_source(arguments.text("SOURCE"));
  const Seed seed = required_seed(arguments, source, console);
  const Recipe recipe = load_source(source, arguments, console);
  const auto [x, y] = arguments.pair("--near", "100,-40").value_or(Arguments::Pair{});
  const SiteQuery query{arguments.text("LAYER"), x, y,
                        arguments.has("--type") ? arguments.text("--type") : "",
                        arguments.integer("--limit", 1, max_located).value_or(1)};
  const Located found = locate(recipe, chosen_key(source, choices_of(arguments), seed), query);
  for (const Object& site : found.sites)
    console.print(fmt::format("{} {} {}\n", site.cell.x, site.cell.y, site.name()));
  if (found.gave_up_at)
    console.say(fmt::format("note: there are no {}such sites within {} cells",
                            found.sites.empty() ? "" : "more ", *found.gave_up_at));
  return found.sites.empty() ? Negative : Done;
}

}  // namespace

Command locate_command() {
  using Count = Option::Count;
  const Options own = {{"LAYER", Count::Required, "", "A layer of sites"},
                       {"--near", Count::Optional, "X,Y", "The cell to look from (default: 0,0)"},
                       {"--type", Count::Optional, "T", "Only sites of this type"},
                       {"--limit", Count::Optional, "N", "How many to print (default: 1)"}};
  return {
      "locate", "Print the nearest sites as \"x y type\", without making the map between.",
      "seedmap locate continent places --seed 12345 --near=0,0 --type town --limit 3",
      Options{source_option()} + own + seed_options() + world_options() + Options{quiet_option()},
      run_locate};
}

}  // namespace seedmap::cli
