// seedmap init
#include "catalog/tileset_files.h"
#include "cli/map_options.h"
#include "core/error.h"
#include "jobs/init/starters.h"
#include "params/presets.h"

namespace seedmap::cli {
namespace {

detect::KnownGrid known_grid(const Arguments& arguments) {
  detect::KnownGrid grid{std::nullopt, arguments.integer<int>("--margin", 0, max_image_side),
                         arguments.integer<int>("--spacing", 0, max_image_side)};
  if (const auto tile = arguments.pair("--tile", "16x16")) {
    if (std::min(tile->first, tile->second) < 1 ||
        std::max(tile->first, tile->second) > max_tile_side)
      refuse("--tile: a tile has from 1 to {} pixels a side", max_tile_side);
    grid.tile = {static_cast<int>(tile->first), static_cast<int>(tile->second)};
  }
  return grid;
}

Starter chosen_starter(const Arguments& arguments, const fs::path& folder) {
  const detect::KnownGrid grid = known_grid(arguments);
  const bool is_from_sheet = arguments.has("--from") && is_sheet(arguments.text("--from"));
  if ((grid.tile || grid.margin || grid.spacing) && !is_from_sheet)
    refuse("--tile, --margin and --spacing are for a sheet, as in --from sheet.png");
  if (arguments.has("--from")) return starter_for_art({arguments.text("--from"), folder, grid});
  return starter_for_preset(arguments.has("PRESET") ? arguments.text("PRESET") : "overworld");
}

ExitStatus run_init(const Arguments& arguments) {
  Console console(arguments);
  arguments.at_most_one_of({"PRESET", "--from"});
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
       {"--from", Count::Optional, "ART", "Write a parameter file for this sheet or tileset"},
       {"--tile", Count::Optional, "WxH", "A sheet's tile size in pixels (default: worked out)"},
       {"--margin", Count::Optional, "PX", "Pixels before its first tile (default: worked out)"},
       {"--spacing", Count::Optional, "PX", "Pixels between its tiles (default: worked out)"},
       folder_option(),
       quiet_option()},
      run_init};
}

}  // namespace seedmap::cli
