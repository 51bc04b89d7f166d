#include "cli/make_map.h"

#include "cli/process.h"
#include "core/error.h"
#include "core/staged_files.h"
#include "formats/map_text.h"
#include "jobs/map_series.h"

namespace seedmap::cli {
namespace {

void print_map(const MapRequest& request, Console& console) {
  const Recipe& recipe = request.writer.recipe();
  const OutputOptions& output = request.writer.options();
  const bool has_legend = output.has("txt") && output.has("legend");
  if (output.formats.size() != (has_legend ? 2 : 1) || output.split) {
    refuse("-o - takes a single format of a single map, such as --format json");
  }
  if (output.has_tiled()) refuse("a Tiled map comes with its atlases, so -o takes a folder");
  if (output.has_atlas()) refuse("tscn and ldtk come with their atlases, so -o takes a folder");
  if (output.has("csv") && recipe.exported.size() > 1) {
    refuse("CSV has a file for each layer; choose one with --set layers=NAME, or give -o a folder");
  }
  if (output.has("txt")) {
    const Map map = generate(recipe, request.world, request.window, request.threads);
    write_map_text(map, is_terminal(stdout), write_standard_output);
    report_warnings(map.shortfalls, console);
    // With the messages, so that a program that reads the rows gets nothing else.
    const std::string legend = text_legend(map);
    if (!legend.empty()) console.say(legend.substr(0, legend.size() - 1));
    return;
  }
  const auto print = [](const std::string&, const Writer& writer) {
    writer(write_standard_output);
  };
  MapExport printed(request.writer, request.window, print);
  report_warnings(make_pieces(request, &printed).shortfalls, console);
}

}  // namespace

Options series_options() {
  return {{"--ticks", Option::Count::Optional, "A..B",
           "A map for each tick, in DIR/tick-T, and each region's history"},
          floors_option("A map for each floor, in DIR/floor-N")};
}

Option depfile_option() {
  return {"--depfile", Option::Count::Optional, "FILE",
          "Write a rule for Make or Ninja with the files that were read"};
}

void make_map(const Arguments& arguments, const Source& source, const Recipe& recipe, Seed seed,
              Rect window, const fs::path& subfolder, Console& console) {
  const Choices choices = choices_of(arguments);
  const Listener listener = console.listener();
  const MapWriter writer(recipe, chosen_output(source, choices));
  check_picture(writer.options(), recipe, window.size(), listener);
  writer.check_size(window);
  listener.say_all(writer.remarks());
  MapRequest request{writer, world_of(source, recipe, chosen_key(source, choices, seed)), window,
                     thread_count(arguments)};
  const fs::path root = output_folder(arguments);
  const fs::path folder = subfolder.empty() ? root : root / subfolder;
  if (arguments.has("--share-atlas")) {
    check_has_atlas(writer.options());
    // A lone map's atlas lies there anyway.
    if (!subfolder.empty() || arguments.has("--ticks") || arguments.has("--floors"))
      request.shared_atlas = {root / atlas_name, atlas_digests(writer)};
  }
  if ((arguments.has("--tick") || arguments.has("--ticks")) && !recipe.graph.has_time()) {
    console.say("note: no stage is a regime, so every tick gives the same map");
  }
  if (const Rect edge = recipe.graph.bounds(recipe.exported, request.world.floor.value_or(1));
      arguments.has("--size") && !edge.empty() &&
      window != (arguments.has("--origin") ? window.overlap(edge) : edge)) {
    console.say(
        fmt::format("note: this map has {} x {} cells, and --size only sets the window onto it; "
                    "to resize it, try --set size={}x{}",
                    edge.width, edge.height, window.width, window.height));
  }
  arguments.at_most_one_of({"--tick", "--ticks"});
  arguments.at_most_one_of({"--ticks", "--floors"});
  if (root == "-" && (arguments.has("--ticks") || arguments.has("--floors"))) {
    refuse("-o - takes a single format of a single map, such as --format json");
  }
  if (const auto ticks = arguments.range("--ticks", 0, UINT32_MAX))
    return write_frames(request, static_cast<Tick>(ticks->first), static_cast<Tick>(ticks->second),
                        folder, listener);
  if (arguments.has("--floors"))
    return write_floors(request, chosen_floors(arguments, request.world), folder, listener);
  if (root == "-") return print_map(request, console);

  write_map(request, folder, listener);
}

}  // namespace seedmap::cli
