#include "cli/map_options.h"

#include "core/error.h"
#include "core/parallel.h"
#include "draw/render.h"
#include "jobs/map_folder.h"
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
  // A format of its own, so that a manifest without it gives the files that it lists.
  if (find_name(formats, "txt") && !find_name(formats, "legend")) formats.emplace_back("legend");
  return formats;
}

}  // namespace

Option source_option() {
  return {"SOURCE", Count::Required, "", "A parameter file, a preset's name, a manifest or a save"};
}

Option threads_option() {
  return {"--threads", Count::Optional, "N", "Threads to use (default: all cores)"};
}

Options world_options() {
  return {
      {"--set", Count::Any, "KEY=VALUE", "Override a top-level key or STAGE.KEY; may be repeated"},
      {"--tick", Count::Optional, "T", "The moment in time (default: 0)"},
      {"--floor", Count::Optional, "N", "This floor of the run, from 1; each has its own streams"},
      {"--accept-changes", Count::Flag, "", "Use a manifest or save whose inputs have changed"},
      {"--params", Count::Optional, "FILE",
       "Where the parameter file of a manifest or save lies now"}};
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
      {"--split", Count::Optional, "N", "Write pieces of N x N cells, and a file that places them"},
      {"--extrude", Count::Optional, "PX",
       "Repeat each tile's border in the atlases of tmj and tmx"},
      {"--link-tilesets", Count::Flag, "", "Let tmj and tmx refer to your own .tsx and .tsj files"},
      {"--share-atlas", Count::Flag, "",
       "One atlas for all maps of a batch, or all chunks, floors or ticks"},
      threads_option(),
      quiet_option()};
}

int thread_count(const Arguments& arguments) {
  return arguments.integer("--threads", 1, 1024).value_or(processor_count());
}

fs::path output_folder(const Arguments& arguments) {
  if (!arguments.has("--output")) return "out";
  if (arguments.text("--output").empty()) refuse("-o: the folder's name is empty");
  return arguments.text("--output");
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

Choices choices_of(const Arguments& arguments) {
  return {.overrides = arguments.all("--set"),
          .accepts_changes = arguments.has("--accept-changes"),
          .tick = arguments.integer<Tick>("--tick"),
          .floor = arguments.integer("--floor", 1, max_floor),
          .origin = arguments.pair("--origin", "-64,128"),
          .size = arguments.pair("--size", "256x128"),
          .formats = arguments.has("--format")
                         ? std::optional(parse_formats(join(arguments.all("--format"), ",")))
                         : std::nullopt,
          .scale = arguments.integer("--scale", 1, max_scale),
          .split = arguments.integer("--split", 1, max_window_side),
          .extrusion = arguments.integer("--extrude", 0, max_extrusion),
          .links_tilesets = arguments.has("--link-tilesets"),
          .parameters = arguments.has("--params")
                            ? std::optional<fs::path>(arguments.text("--params"))
                            : std::nullopt};
}

Recipe load_source(const Source& source, const Arguments& arguments, Console& console) {
  Recipe recipe = seedmap::load_source(source, choices_of(arguments));
  report_on(recipe, console.listener());
  return recipe;
}

void report_warnings(const Names& warnings, Console& console) {
  console.listener().warn_of(warnings);
}

}  // namespace seedmap::cli
