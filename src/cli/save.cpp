// seedmap save
#include "cli/make_map.h"
#include "core/error.h"
#include "core/staged_files.h"
#include "jobs/edited_map.h"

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

fs::path chosen_file(const Arguments& arguments, const Source& source) {
  if (!arguments.has("--output") && !source.save) refuse("name the save file with -o");
  fs::path path = arguments.text(arguments.has("--output") ? "--output" : "SOURCE");
  const auto holds_save = [&] {
    try {
      return is_save_file(path);
    } catch (const InputError&) {
      return false;
    }
  };
  if (fs::is_regular_file(path) && fs::file_size(path) > 0 && !holds_save()) {
    refuse("-o: {} exists and is not a save; choose another name", path.string());
  }
  return path;
}

ExitStatus run_save(const Arguments& arguments) {
  Console console(arguments);
  const Source source = find_source(arguments.text("SOURCE"));
  const Seed seed = required_seed(arguments, source, console);
  const fs::path path = chosen_file(arguments, source);
  const Recipe recipe = load_source(source, arguments, console);
  World world = chosen_world(arguments, source, recipe, seed);

  for (const std::string& map : arguments.all("--edited")) {
    add_edited_map(map, recipe, thread_count(arguments), world);
  }
  for (const std::string& edit : arguments.all("--edit")) add_edit(edit, recipe, world);

  const std::string text =
      save_text(recipe, world, chosen_window(arguments, source, recipe), path.parent_path());

  if (std::error_code ignored;
      fs::is_regular_file(path) && !fs::equivalent(path, source.name, ignored)) {
    console.say(
        fmt::format("note: this replaces {0}; to add to a save, give it as SOURCE", path.string()));
  }
  write_one_file(path, text);
  console.say(fmt::format("saved {} in {} ({} bytes)", counted(world.edits.size(), "edit"),
                          path.string(), text.size()));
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
