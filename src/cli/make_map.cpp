#include "cli/make_map.h"

#include "core/error.h"
#include "export/history_json.h"
#include "export/staged_files.h"

namespace seedmap::cli {
namespace {

constexpr int max_frames = 10'000;

void write_frames(const Recipe& recipe, World world, Rect window, Arguments::Pair ticks,
                  const OutputOptions& output, const fs::path& folder, int threads,
                  Console& console) {
  const auto [first, last] = ticks;
  const std::int64_t count = last - first + 1;
  if (count > max_frames) refuse("--ticks: more than the limit of {} frames", max_frames);
  for (std::int64_t tick = first; tick <= last; ++tick) {
    world.tick = static_cast<Tick>(tick);
    write_map_folder(generate(recipe, world, window, threads), output,
                     folder / fmt::format("tick-{}", tick), threads);
    console.progress("frames", tick - first + 1, count);
  }
  const Tick end = std::exchange(world.tick, static_cast<Tick>(first));
  write_history(histories(recipe, world, window, end, threads), world, end, folder);
  console.say(
      fmt::format("wrote {} and {} to {}", counted(count, "frame"), history_name, folder.string()));
}

}  // namespace

Option ticks_option() {
  return {"--ticks", Option::Count::Optional, "A..B",
          "A map for each tick, in DIR/tick-T, and each region's history"};
}

Map generate_aloud(const Recipe& recipe, const World& world, Rect window, int threads,
                   Console& console) {
  Map map = generate(recipe, world, window, threads, [&](std::int64_t cells) {
    console.progress("generating", cells, window.area());
  });
  for (const auto& [stage, tried, failed] : map.blocks) {
    if (failed == 0) continue;
    console.say(
        fmt::format("note: {}: {} of {} blocks found no solution and kept their old content; "
                    "a smaller \"block\" may help",
                    stage->name, failed, tried));
  }
  return map;
}

void make_map(const Arguments& arguments, const Source& source, const Recipe& recipe, Seed seed,
              Rect window, const fs::path& subfolder, Console& console) {
  const World world = chosen_world(arguments, source, recipe, seed);
  const OutputOptions output = chosen_output(arguments, source, recipe, window.size(), console);
  const fs::path root = output_folder(arguments);
  const fs::path folder = subfolder.empty() ? root : root / subfolder;
  const int threads = thread_count(arguments);
  if (root == "-" && (output.formats.size() != 1 || arguments.has("--ticks"))) {
    refuse("-o - takes a single format of a single map, such as --format json");
  }
  if ((arguments.has("--tick") || arguments.has("--ticks")) && !recipe.graph.has_time()) {
    console.say("note: no stage is a regime, so every tick gives the same map");
  }
  arguments.at_most_one_of({"--tick", "--ticks"});
  if (const auto ticks = arguments.range("--ticks", 0, UINT32_MAX)) {
    return write_frames(recipe, world, window, *ticks, output, folder, threads, console);
  }

  const Map map = generate_aloud(recipe, world, window, threads, console);
  if (root == "-") return write_map(map, output.formats[0], output, threads, write_standard_output);
  write_map_folder(map, output, folder, threads);
  console.say(fmt::format("wrote {} x {} cells to {} (map.{}, {})", window.width, window.height,
                          folder.string(), join(output.formats, ", map."), manifest_name));
}

}  // namespace seedmap::cli
