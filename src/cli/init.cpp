// seedmap init
#include "catalog/tileset_files.h"
#include "cli/map_options.h"
#include "core/error.h"
#include "core/folders.h"
#include "core/parallel.h"
#include "jobs/init/drawn/drawings.h"
#include "jobs/init/drawn/drawn_starter.h"
#include "jobs/init/starters.h"
#include "params/presets.h"

namespace seedmap::cli {
namespace {

detect::KnownGrid known_grid(const Arguments& arguments) {
  return {arguments.size("--tile", "16x16", max_tile_side),
          arguments.integer<int>("--margin", 0, max_image_side),
          arguments.integer<int>("--spacing", 0, max_image_side)};
}

std::vector<DrawnRequest::Example> drawn_examples(const Arguments& arguments) {
  std::vector<DrawnRequest::Example> examples;
  for (const std::string& pair : arguments.all("--biome")) {
    const std::size_t equals = pair.find('=');
    if (equals == 0 || equals == std::string::npos)
      refuse("--biome: write a name and a map, such as forest=woods.tmx");
    refuse_folder(pair.substr(equals + 1));
    examples.push_back({pair.substr(equals + 1), lowercase(pair.substr(0, equals))});
  }
  const Names files = arguments.all("--from");
  for (const std::string& file : files) refuse_folder(file);
  if (files.size() > 1 || (files.size() == 1 && init::is_drawing(files[0]))) {
    for (const std::string& file : files) examples.push_back({file});
  }
  return examples;
}

Starter chosen_starter(const Arguments& arguments, const fs::path& folder) {
  const detect::KnownGrid grid = known_grid(arguments);
  const bool is_from_sheet = arguments.has("--from") && is_sheet(arguments.text("--from"));
  if ((grid.tile || grid.margin || grid.spacing) && !is_from_sheet)
    refuse("--tile, --margin and --spacing are for a sheet, as in --from sheet.png");
  const std::optional<int> effort = arguments.integer("--effort", 1, 1000);
  if (const auto examples = drawn_examples(arguments); !examples.empty())
    return drawn_starter({examples, folder, usual_weaving_work * effort.value_or(1),
                          processor_count(), !arguments.has("--no-mirror")});
  if (effort || arguments.has("--no-mirror"))
    refuse("--effort and --no-mirror are for a drawn map, as in --from village.tmx");
  if (arguments.has("--from")) return starter_for_art({arguments.text("--from"), folder, grid});
  const std::string preset = arguments.has("PRESET") ? arguments.text("PRESET") : "overworld";
  if (!preset_path(preset) && fs::path(preset).has_extension())
    refuse("\"{0}\" is no preset; to start from a file of your own, write: --from {0}", preset);
  return starter_for_preset(preset);
}

ExitStatus run_init(const Arguments& arguments) {
  Console console(arguments);
  arguments.at_most_one_of({"PRESET", "--from", "--biome"});
  const fs::path folder = output_folder(arguments);
  if (folder == "-")
    refuse("a parameter file finds its art by its own place, so -o takes a folder");
  const Starter starter = chosen_starter(arguments, folder);
  const fs::path file = write_starter(starter, folder);
  for (const std::string& note : starter.notes) console.say(note);
  console.say(fmt::format("wrote {0}; edit it, then run: seedmap generate {0}", file.string()));
  return Done;
}

}  // namespace

Command init_command() {
  using Count = Option::Count;
  return {
      "init",
      "Copy a preset and its art out for editing, or start from your own art. Overwrites nothing.",
      "seedmap init overworld -o my-world",
      {{"PRESET", Count::Optional, "",
        "One of " + join(preset_names(), ", ") + " (default: overworld)"},
       {"--from", Count::Any, "ART",
        "Start from this sheet, tileset or drawn map; may be repeated for drawn maps"},
       {"--biome", Count::Any, "NAME=MAP", "Learn one biome from this drawn map; may be repeated"},
       {"--effort", Count::Optional, "N",
        "Work N times as long on a drawn map's seams (default: 1)"},
       {"--no-mirror", Count::Flag, "", "Never flip a drawn map's tiles left to right"},
       {"--tile", Count::Optional, "WxH", "A sheet's tile size in pixels (default: worked out)"},
       {"--margin", Count::Optional, "PX", "Pixels before its first tile (default: worked out)"},
       {"--spacing", Count::Optional, "PX", "Pixels between its tiles (default: worked out)"},
       folder_option(),
       quiet_option()},
      run_init};
}

}  // namespace seedmap::cli
