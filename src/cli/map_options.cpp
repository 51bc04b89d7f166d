#include "cli/map_options.h"

#include "core/error.h"
#include "core/parallel.h"
#include "draw/render.h"
#include "random/seed_text.h"

namespace seedmap::cli {
namespace {

using Count = Option::Count;

Names parse_formats(const std::string& text) {
  const Names known = format_names();
  Names formats;
  for (const std::string& name : split(text, ",")) {
    const std::optional<int> format = find_name(known, name);
    if (!format)
      refuse("--format: unknown format \"{}\" (choose from: {})", name, join(known, ", "));
    if (!find_name(formats, name)) formats.push_back(known[*format]);
  }
  return formats;
}

}  // namespace

Option source_option() {
  return {"SOURCE", Count::Required, "", "A parameter file, a preset's name, a manifest or a save"};
}

Option threads_option() {
  return {"--threads", Count::Optional, "N", "Threads to use (default: all cores)"};
}

Options seed_options() {
  return {{"--seed", Count::Optional, "NUMBER", "The seed, from 0 to 4294967295"},
          {"--code", Count::Optional, "CODE", "The seed as seven characters, such as 00009IX"},
          {"--phrase", Count::Optional, "TEXT", "A seed made from any text"}};
}

Options world_options() {
  return {
      {"--set", Count::Any, "KEY=VALUE", "Override a top-level key or STAGE.KEY; may be repeated"},
      {"--tick", Count::Optional, "T", "The moment in time (default: 0)"},
      {"--floor", Count::Optional, "N", "This floor of the run, from 1; each has its own streams"},
      {"--accept-changes", Count::Flag, "", "Use a manifest or save whose inputs have changed"}};
}

Options window_options() {
  return {{"--size", Count::Optional, "WxH", "The window in cells (default: the file's size)"},
          {"--origin", Count::Optional, "X,Y", "The window's top left cell (default: 0,0)"}};
}

Option floors_option(std::string help) {
  return {"--floors", Count::Optional, "A..B", std::move(help)};
}

Option folder_option() {
  return {"-o,--output", Count::Optional, "DIR", "The folder to write into (default: out)"};
}

Option folder_or_pipe_option() {
  Option option = folder_option();
  option.help += ", or - for standard output";
  return option;
}

Options output_options(Option destination) {
  return {
      std::move(destination),
      {"--format", Count::Any, "LIST",
       "Any of " + join(format_names(), ",") + " (default: png,json)"},
      {"--scale", Count::Optional, "PX", "Pixels to a cell (default: the tile size)"},
      {"--split", Count::Optional, "N", "Write pieces of N x N cells, and for Tiled a .world file"},
      {"--extrude", Count::Optional, "PX",
       "Repeat each tile's border in the atlases of tmj and tmx"},
      threads_option(),
      quiet_option()};
}

std::optional<Seed> given_seed(const Arguments& arguments, const Source& source, Console& console) {
  arguments.at_most_one_of({"--seed", "--code", "--phrase"});
  if (arguments.has("--seed")) return parse_seed(arguments.text("--seed"));
  if (arguments.has("--phrase")) return phrase_seed(arguments.text("--phrase"));
  if (arguments.has("--code")) {
    const std::uint64_t number = parse_code(arguments.text("--code"));
    const auto seed = static_cast<Seed>(number);
    if (seed != number) {
      console.say(fmt::format("note: the code {} is past 1Z141Z3 and wraps to {}",
                              arguments.text("--code"), seed_code(seed)));
    }
    return seed;
  }
  return source.recorded() ? std::optional(source.recorded()->key.seed) : std::nullopt;
}

Seed required_seed(const Arguments& arguments, const Source& source, Console& console) {
  const std::optional<Seed> seed = given_seed(arguments, source, console);
  if (!seed) {
    refuse("this belongs to one world: give --seed, --code or --phrase, or a manifest as SOURCE");
  }
  log_seed(*seed, console);
  return *seed;
}

void log_seed(Seed seed, Console& console) {
  console.say(fmt::format("seed {} (code {})", seed, seed_code(seed)));
}

int thread_count(const Arguments& arguments) {
  return arguments.integer("--threads", 1, 1024).value_or(processor_count());
}

fs::path output_folder(const Arguments& arguments) {
  if (!arguments.has("--output")) return "out";
  if (arguments.text("--output").empty()) refuse("-o: the folder's name is empty");
  return arguments.text("--output");
}

WorldKey chosen_key(const Arguments& arguments, const Source& source, Seed seed) {
  const WorldKey usual = source.recorded() ? source.recorded()->key : WorldKey{};
  return {seed, arguments.integer<Tick>("--tick").value_or(usual.tick),
          arguments.has("--floor") ? arguments.integer("--floor", 1, max_floor) : usual.floor};
}

std::vector<std::optional<int>> chosen_floors(const Arguments& arguments, const WorldKey& key) {
  constexpr int most_floors = 10'000;
  arguments.at_most_one_of({"--floor", "--floors"});
  const auto range = arguments.range("--floors", 1, max_floor);
  if (!range) return {key.floor};
  if (range->second - range->first >= most_floors)
    refuse("--floors: more than the limit of {}", most_floors);
  std::vector<std::optional<int>> floors;
  for (auto floor = range->first; floor <= range->second; ++floor) floors.emplace_back(floor);
  return floors;
}

World chosen_world(const Arguments& arguments, const Source& source, const Recipe& recipe,
                   Seed seed) {
  World world = world_of(source, recipe, chosen_key(arguments, source, seed));
  if (world.edits.size() > 0 && arguments.has("--floors")) {
    refuse("the edits in {} belong to one floor; make a save for each", source.name);
  }
  return world;
}

Rect chosen_window(const Arguments& arguments, const Source& source, const Recipe& recipe) {
  const Rect usual = usual_window(source, recipe);
  const bool resizes =
      std::ranges::any_of(arguments.all("--set"), [](const std::string& assignment) {
        return equal_ignoring_case(split(assignment, "=")[0], "size");
      });
  const Size size = resizes ? recipe.size : usual.size();
  const auto [x, y] = arguments.pair("--origin", "-64,128").value_or(std::pair(usual.x, usual.y));
  const auto [width, height] =
      arguments.pair("--size", "256x128").value_or(std::pair(size.width, size.height));
  return checked_window(x, y, width, height);
}

OutputOptions chosen_output(const Arguments& arguments, const Source& source, const Recipe& recipe,
                            Size window, Console& console) {
  OutputOptions output = source.manifest ? source.manifest->output : OutputOptions{};
  if (arguments.has("--split")) {
    if (!source.manifest) output.formats = {"tmj"};
    output.split = arguments.integer("--split", 1, max_window_side);
  }
  if (arguments.has("--format"))
    output.formats = parse_formats(join(arguments.all("--format"), ","));
  if (arguments.has("--scale")) output.scale = arguments.integer("--scale", 1, max_scale);
  output.extrusion = arguments.integer("--extrude", 0, max_extrusion).value_or(output.extrusion);
  if (arguments.has("--extrude") && !output.has_tiled()) {
    refuse("--extrude changes the atlases of a Tiled map; add --format tmj or tmx");
  }
  if (!output.has("png")) return output;

  const int scale = output.scale_for(recipe, window);
  check_scale(recipe, output.piece_size(window), scale);
  if (!output.scale && scale < natural_scale(recipe)) {
    console.say(
        fmt::format("note: the scale is lowered from {} to {} pixels a cell to keep the picture "
                    "small; --scale sets it",
                    natural_scale(recipe), scale));
  }
  return output;
}

}  // namespace seedmap::cli
