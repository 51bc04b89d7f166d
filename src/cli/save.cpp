// seedmap save
#include "jobs/save/save.h"

#include "cli/map_options.h"
#include "jobs/save/edited_map.h"

namespace seedmap::cli {
namespace {

/// LAYER:X,Y=TILE
void add_edit(const std::string& text, const Recipe& recipe, World& world) {
  const JsonPath place{"--edit " + text};
  const std::size_t equals = text.find('=');
  const std::size_t colon = text.rfind(':', equals);
  const Names numbers = split(text.substr(colon + 1, equals - colon - 1), ",");
  const auto x = parse_number<std::int64_t>(numbers.front());
  const auto y = parse_number<std::int64_t>(numbers.back());
  if (std::max(colon, equals) == std::string::npos || numbers.size() != 2 || !x || !y) {
    place.fail("write LAYER:X,Y=TILE, such as decor:3,-7=props/oak");
  }
  world.edit(recipe, std::string(trimmed(text.substr(0, colon))), *x, *y,
             std::string(trimmed(text.substr(equals + 1))), place);
}

ExitStatus run_save(const Arguments& arguments) {
  Console console(arguments);
  const Listener listener = console.listener();
  NamedFile file(arguments.text(arguments.has("--output") ? "--output" : "SOURCE"));
  // Before SOURCE is read, so that runs which extend one save take turns.
  file.hold();
  const Source source = find_source(arguments.text("SOURCE"));
  const Seed seed = required_seed(arguments, source, console);
  if (!arguments.has("--output") && !source.save) refuse("name the save file with -o");
  const Recipe recipe = load_source(source, arguments, console);
  const Choices choices = choices_of(arguments);
  World world = world_of(source, recipe, chosen_key(source, choices, seed));
  for (const std::string& map : arguments.all("--edited"))
    listener.warn_of(add_edited_map(map, recipe, thread_count(arguments), world));
  for (const std::string& edit : arguments.all("--edit")) add_edit(edit, recipe, world);
  write_save(source, recipe, world, chosen_window(source, choices, recipe), file, listener);
  return Done;
}

}  // namespace

Command save_command() {
  using Count = Option::Count;
  const Options own = {
      {"--edit", Count::Any, "LAYER:X,Y=TILE", "Change one cell; none empties it; may be repeated"},
      {"--edited", Count::Any, "MAP",
       "Take the differences between this map and the generated one"},
      {"-o,--output", Count::Optional, "FILE",
       "The file to write (default: SOURCE, if it is a save)"}};
  return {"save", "Write a save file: the seed and the player's edits, never the map.",
          "seedmap save out/manifest.json --edit decor:3,7=props/oak -o slot1.json",
          Options{source_option()} + seed_options() + own + world_options() + window_options() +
              Options{threads_option(), quiet_option()},
          run_save};
}

}  // namespace seedmap::cli
