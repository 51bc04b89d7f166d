#include "jobs/map_series.h"

#include "formats/history_json.h"

namespace seedmap {
namespace {

constexpr int max_frames = 10'000;

MapReport write_and_tell(const MapRequest& request, const fs::path& folder,
                         const Listener& listener) {
  listener.say_all(write_shared_atlas(request));
  Destination destination(folder, files_behind(request.writer.recipe()));
  MapReport report = write_map_folder(request, destination);
  listener.say_all(report.files.notes);
  listener.warn_of(report.shortfalls);
  for (const auto& [stage, tried, failed] : report.blocks) {
    if (failed == 0) continue;
    listener.say(
        fmt::format("note: {}: {} of {} blocks found no solution and kept their old content; a "
                    "smaller \"block\" may help",
                    stage->name, failed, tried));
  }
  return report;
}

}  // namespace

void write_map(MapRequest request, const fs::path& folder, const Listener& listener) {
  const Rect window = request.window;
  request.progress = [&](std::int64_t cells) {
    listener.progress("generating", cells, window.area());
  };
  Names left = write_and_tell(request, folder, listener).files.leftovers;
  std::erase_if(left, [](const std::string& name) { return !name.starts_with("map"); });
  if (!left.empty())
    listener.say("note: left from an earlier run, and not in the manifest: " + abridged(left));
  listener.say(fmt::format("wrote {} x {} cells to {} as {}", window.width, window.height,
                           folder.string(), join(request.writer.options().formats, ", ")));
}

void write_frames(MapRequest request, Tick first, Tick last, const fs::path& folder,
                  const Listener& listener) {
  const std::int64_t count = std::int64_t{last} - first + 1;
  if (count > max_frames) refuse("--ticks: more than the limit of {} frames", max_frames);
  const Recipe& recipe = request.writer.recipe();
  const Judge is_history = ours_by({R"("ticks": [)"});
  Destination destination(folder, files_behind(recipe));
  destination.check(history_name, is_history);

  World& world = request.world;
  world.is_recorded = false;
  for (std::int64_t done = 0; done < count; ++done) {
    world.tick = static_cast<Tick>(first + done);
    write_and_tell(request, folder / fmt::format("tick-{}", world.tick), listener);
    listener.progress("frames", done + 1, count);
  }
  world.tick = first;
  const auto all = histories(recipe, world, request.window, last, request.threads);
  destination.write(
      history_name, [&](const Sink& sink) { write_history(all, world, last, sink); }, is_history);
  destination.commit();
  listener.say(
      fmt::format("wrote {} and {} to {}", counted(count, "frame"), history_name, folder.string()));
}

void write_floors(MapRequest request, const std::vector<std::optional<int>>& floors,
                  const fs::path& folder, const Listener& listener) {
  for (std::int64_t done = 0; const std::optional<int> floor : floors) {
    request.world.go_to(floor);
    write_and_tell(request, folder / fmt::format("floor-{}", floor.value()), listener);
    listener.progress("floors", ++done, std::ssize(floors));
  }
  listener.say(fmt::format("wrote {} to {}", counted(floors.size(), "floor"), folder.string()));
}

}  // namespace seedmap
