// seedmap init
#include "cli/map_options.h"
#include "core/error.h"
#include "jobs/init/starters.h"
#include "params/presets.h"

namespace seedmap::cli {
namespace {

Starter chosen_starter(const Arguments& arguments, const fs::path& folder) {
  if (arguments.has("--from")) return starter_for_art({arguments.text("--from"), folder});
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
      "Copy a preset and its art out for editing, or start from a tileset. Overwrites nothing.",
      "seedmap init overworld -o my-world",
      {{"PRESET", Count::Optional, "",
        "One of " + join(preset_names(), ", ") + " (default: overworld)"},
       {"--from", Count::Optional, "TILESET", "Write a parameter file for this tileset's terrains"},
       folder_option(),
       quiet_option()},
      run_init};
}

}  // namespace seedmap::cli
