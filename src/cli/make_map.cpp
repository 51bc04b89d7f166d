#include "cli/make_map.h"

#include "core/error.h"
#include "export/staged_files.h"

namespace seedmap::cli {

Map generate_aloud(const Recipe& recipe, Seed seed, Rect window, int threads, Console& console) {
  Map map = generate(recipe, seed, window, threads, [&](std::int64_t cells) {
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
  const OutputOptions output = chosen_output(arguments, source, recipe, window.size(), console);
  const fs::path root = output_folder(arguments);
  const int threads = thread_count(arguments);
  if (root == "-" && output.formats.size() != 1)
    refuse("-o - takes a single format, such as --format json");

  const Map map = generate_aloud(recipe, seed, window, threads, console);
  if (root == "-") return write_map(map, output.formats[0], output, threads, write_standard_output);
  const fs::path folder = root / subfolder;
  write_map_folder(map, output, folder, threads);
  console.say(fmt::format("wrote {} x {} cells to {} (map.{}, {})", window.width, window.height,
                          folder.string(), join(output.formats, ", map."), manifest_name));
}

}  // namespace seedmap::cli
