#include "cli/overview.h"

#include "codecs/png.h"
#include "core/error.h"
#include "core/staged_files.h"
#include "draw/overview_picture.h"
#include "jobs/destination.h"

namespace seedmap::cli {

Option stride_option() {
  return {"--stride", Option::Count::Optional, "N",
          "Only draw DIR/overview.png: every Nth cell, with a legend and the sites"};
}

void write_overview(const Arguments& arguments, const Source& source, const Recipe& recipe,
                    Seed seed, Console& console) {
  for (const char* other : {"--ticks", "--floors", "--split", "--extrude", "--depfile"})
    arguments.at_most_one_of({"--stride", other});
  const Choices choices = choices_of(arguments);
  if (choices.formats && *choices.formats != Names{"png"})
    refuse("--stride draws a picture, so the only --format is png");
  const int stride = arguments.integer("--stride", 1, max_stride).value();
  const auto [origin, size] = chosen_origin_and_size(source, choices, recipe);
  const Rect window =
      checked_overview_window(origin.first, origin.second, size.first, size.second, stride);
  const Overview overview = make_overview(recipe, chosen_key(source, choices, seed), window, stride,
                                          thread_count(arguments));
  for (const std::string& name : overview.unmarked)
    console.say(fmt::format(
        "note: the sites of \"{}\" lie too close together to be marked at this stride", name));
  const Image picture = draw_overview(overview, choices.scale);

  const fs::path folder = output_folder(arguments);
  if (folder == "-") return write_png(picture, write_standard_output);
  Destination destination(folder, files_behind(recipe));
  destination.write("overview.png", [&](const Sink& sink) { write_png(picture, sink); });
  console.listener().say_all(destination.commit().notes);
  console.say(fmt::format("wrote {}", (folder / "overview.png").string()));
}

}  // namespace seedmap::cli
