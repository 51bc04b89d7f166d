#include "cli/make_map.h"

#include <unistd.h>

#include "core/error.h"
#include "core/staged_files.h"
#include "formats/history_json.h"
#include "formats/map_text.h"
#include "jobs/overwriting.h"

namespace seedmap::cli {
namespace {

constexpr int max_frames = 10'000;

void write_folder(const MapRequest& request, const fs::path& folder, Console& console) {
  const MapReport report = write_map_folder(request, folder);
  for (const std::string& name : report.set_aside) {
    console.say(fmt::format("note: an edited or unknown file was in the way, and is kept as {}",
                            (folder / name).string()));
  }
  for (const auto& [stage, tried, failed] : report.blocks) {
    if (failed == 0) continue;
    console.say(
        fmt::format("note: {}: {} of {} blocks found no solution and kept their old content; "
                    "a smaller \"block\" may help",
                    stage->name, failed, tried));
  }
}

void write_frames(MapRequest request, Arguments::Pair ticks, const fs::path& folder,
                  Console& console) {
  const auto [first, last] = ticks;
  const std::int64_t count = last - first + 1;
  if (count > max_frames) refuse("--ticks: more than the limit of {} frames", max_frames);
  refuse_replacing_other(folder / history_name, "ticks");
  World& world = request.world;
  for (std::int64_t tick = first; tick <= last; ++tick) {
    world.tick = static_cast<Tick>(tick);
    write_folder(request, folder / fmt::format("tick-{}", tick), console);
    console.progress("frames", tick - first + 1, count);
  }
  const Tick end = std::exchange(world.tick, static_cast<Tick>(first));
  write_history(histories(request.writer.recipe(), world, request.window, end, request.threads),
                world, end, folder);
  console.say(
      fmt::format("wrote {} and {} to {}", counted(count, "frame"), history_name, folder.string()));
}

void write_floors(MapRequest request, const std::vector<std::optional<int>>& floors,
                  const fs::path& folder, Console& console) {
  for (std::int64_t done = 0; const std::optional<int> floor : floors) {
    request.world.floor = floor;
    write_folder(request, folder / fmt::format("floor-{}", floor.value()), console);
    console.progress("floors", ++done, std::ssize(floors));
  }
  console.say(fmt::format("wrote {} to {}", counted(floors.size(), "floor"), folder.string()));
}

void note_leftovers(const OutputOptions& output, const fs::path& folder, Console& console) {
  Names left;
  for (const std::string& format : format_names()) {
    const std::string file = "map." + format;
    if ((output.split || !output.has(format)) && fs::exists(folder / file)) left.push_back(file);
  }
  if (!left.empty())
    console.say(fmt::format("note: left from an earlier run, and not in the manifest: {}",
                            join(left, ", ")));
}

void print_map(const MapRequest& request) {
  const Recipe& recipe = request.writer.recipe();
  const OutputOptions& output = request.writer.options();
  if (output.formats.size() != 1 || output.split) {
    refuse("-o - takes a single format of a single map, such as --format json");
  }
  if (output.has_tiled()) refuse("a Tiled map comes with its atlases, so -o takes a folder");
  if (output.has("csv") && recipe.exported.size() > 1) {
    refuse("CSV has a file for each layer; choose one with --set layers=NAME, or give -o a folder");
  }
  if (output.has("txt") && isatty(fileno(stdout)) != 0) {
    return write_map_text(generate(recipe, request.world, request.window, request.threads), true,
                          write_standard_output);
  }
  make_pieces(request,
              [](const std::string&, const Writer& writer) { writer(write_standard_output); });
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

void write_depfile(const Arguments& arguments, const Depfile& depfile, const fs::path& target) {
  if (arguments.has("--depfile")) write_one_file(arguments.text("--depfile"), depfile.text(target));
}

Progress progress_bar(Rect window, Console& console) {
  return [&console, window](std::int64_t cells) {
    console.progress("generating", cells, window.area());
  };
}

void make_map(const Arguments& arguments, const Source& source, const Recipe& recipe, Seed seed,
              Rect window, const fs::path& subfolder, Console& console) {
  const MapWriter writer(recipe, chosen_output(arguments, source, recipe, window.size(), console));
  MapRequest request{writer, chosen_world(arguments, source, recipe, seed), window,
                     thread_count(arguments)};
  const fs::path root = output_folder(arguments);
  const fs::path folder = subfolder.empty() ? root : root / subfolder;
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
    return write_frames(request, *ticks, folder, console);
  if (arguments.has("--floors"))
    return write_floors(request, chosen_floors(arguments, request.world), folder, console);
  if (root == "-") return print_map(request);

  request.progress = progress_bar(window, console);
  write_folder(request, folder, console);
  note_leftovers(writer.options(), folder, console);
  console.say(fmt::format("wrote {} x {} cells to {} as {}", window.width, window.height,
                          folder.string(), join(writer.options().formats, ", ")));
}

}  // namespace seedmap::cli
