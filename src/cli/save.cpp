// seedmap save
#include "jobs/save/save.h"

#include "cli/map_options.h"
#include "jobs/map_folder.h"
#include "jobs/save/edited_map.h"

namespace seedmap::cli {
namespace {

/// LAYER:X,Y=TILE
void add_edit(const std::string& text, const Recipe& recipe, World& world) {
  const JsonPath place{"--edit " + text};
  const std::size_t equals = text.find('=');
  const std::size_t colon = text.rfind(':', equals);
  const auto cell = parse_pair<std::int64_t>(text.substr(colon + 1, equals - colon - 1), ",");
  if (std::max(colon, equals) == std::string::npos || !cell) {
    place.fail("write LAYER:X,Y=TILE, such as decor:3,-7=props/oak");
  }
  world.edit(recipe, std::string(trimmed(text.substr(0, colon))), cell->first, cell->second,
             std::string(trimmed(text.substr(equals + 1))), place);
}

/// LAYER:X,Y or LAYER:X,Y:OBJECT. The names of layers and objects may hold colons too.
ObjectsInCell object_choice(const std::string& text, const JsonPath& place, const char* form) {
  for (std::size_t start = text.find(':'); start != std::string::npos;
       start = text.find(':', start + 1)) {
    const std::size_t end = std::min(text.find(':', start + 1), text.size());
    const auto cell = parse_pair<std::int64_t>(text.substr(start + 1, end - start - 1), ",");
    if (!cell) continue;
    return {std::string(trimmed(text.substr(0, start))), cell->first, cell->second,
            std::string(trimmed(text.substr(std::min(end + 1, text.size()))))};
  }
  place.fail(form);
}

void add_taking(const std::string& text, const Recipe& recipe, World& world) {
  const JsonPath place{"--take " + text};
  const char* form = "write LAYER:X,Y or LAYER:X,Y:OBJECT, such as treasure:3,18:coin";
  world.edit_objects(recipe, object_choice(text, place, form), {.is_taken = true}, place);
}

void add_property(const std::string& text, const Recipe& recipe, World& world) {
  const JsonPath place{"--property " + text};
  const char* form =
      "write LAYER:X,Y:KEY=VALUE or LAYER:X,Y:OBJECT:KEY=VALUE, such as features:9,4:state=open";
  const std::size_t equals = text.find('=');
  const std::size_t colon = text.rfind(':', equals);
  if (std::max(colon, equals) == std::string::npos) place.fail(form);
  const std::string key(trimmed(text.substr(colon + 1, equals - colon - 1)));
  world.edit_objects(recipe, object_choice(text.substr(0, colon), place, form),
                     {.properties = {{key, property_of(text.substr(equals + 1))}}}, place);
}

std::map<std::string, std::string> chosen_names(const Arguments& arguments) {
  std::map<std::string, std::string> renamed;
  for (const std::string& text : arguments.all("--rename")) {
    const Names names = split(text, "=");
    if (names.size() != 2) refuse("--rename {}: write OLD=NEW, such as rock=boulder", text);
    renamed[names[0]] = names[1];
  }
  return renamed;
}

GameState chosen_game(const Arguments& arguments, const Source& source, Seed seed) {
  GameState game = game_of(source, seed);
  for (const std::string& text : arguments.all("--stream")) {
    const std::size_t equals = text.rfind('=');
    const std::string name = text.substr(0, equals);
    const auto position = parse_number<std::uint32_t>(text.substr(equals + 1));
    if (equals == std::string::npos || !position || !is_utf8(name))
      refuse("--stream {}: write LABEL=POSITION in UTF-8, such as loot=12", text);
    game.streams.try_emplace(name, std::array<std::uint32_t, 2>{label(seed, name)})
        .first->second[1] = *position;
  }
  if (arguments.has("--game"))
    game.json = game_json(read_file(arguments.text("--game")), arguments.text("--game"));
  return game;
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
  Choices choices = choices_of(arguments);
  choices.renamed = chosen_names(arguments);
  const Recipe recipe = seedmap::load_source(source, choices);
  report_on(recipe, listener);
  World world = world_of(source, recipe, chosen_key(source, choices, seed));
  for (const std::string& map : arguments.all("--edited"))
    listener.warn_of(add_edited_map(map, recipe, thread_count(arguments), world));
  for (const std::string& edit : arguments.all("--edit")) add_edit(edit, recipe, world);
  for (const std::string& text : arguments.all("--property")) add_property(text, recipe, world);
  for (const std::string& text : arguments.all("--take")) add_taking(text, recipe, world);
  write_save(source, recipe, world, chosen_window(source, choices, recipe),
             chosen_game(arguments, source, seed), file, listener);
  return Done;
}

}  // namespace

Command save_command() {
  using Count = Option::Count;
  const Options own = {
      {"--edit", Count::Any, "LAYER:X,Y=TILE", "Change one cell; none empties it; may be repeated"},
      {"--edited", Count::Any, "MAP",
       "Take the differences between this map and the generated one"},
      {"--take", Count::Any, "LAYER:X,Y[:OBJECT]",
       "Take the objects of a cell, or those with this name or id"},
      {"--property", Count::Any, "LAYER:X,Y[:OBJECT]:KEY=VALUE",
       "Change a property of those objects; the key tile changes their picture"},
      {"--stream", Count::Any, "LABEL=POSITION", "Record how far a labelled stream has got"},
      {"--game", Count::Optional, "FILE", "Store the game's own JSON in the save"},
      {"--rename", Count::Any, "OLD=NEW",
       "What a tile, class, object, lock or layer of the save is called now"},
      {"-o,--output", Count::Optional, "FILE",
       "The file to write (default: SOURCE, if it is a save)"}};
  return {"save", "Write a save file: the seed and the player's edits, never the map.",
          "seedmap save out/manifest.json --edit decor:3,7=props/oak -o slot1.json",
          Options{source_option()} + seed_options() + own + world_options() + window_options() +
              Options{threads_option(), quiet_option()},
          run_save};
}

}  // namespace seedmap::cli
