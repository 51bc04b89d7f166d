// seedmap init
#include "cli/map_options.h"
#include "core/error.h"
#include "export/staged_files.h"
#include "params/presets.h"

namespace seedmap::cli {
namespace {

ExitStatus run(const Arguments& arguments) {
  Console console(arguments);
  const Names presets = preset_names();
  const std::string name = arguments.has("PRESET") ? arguments.text("PRESET") : "overworld";
  const std::optional<int> index = find_name(presets, name);
  if (!index) refuse("unknown preset \"{}\" (choose from: {})", name, join(presets, ", "));
  const ParameterFile preset = ParameterFile::preset(presets[*index]);
  const fs::path folder = output_folder(arguments);
  if (folder == "-") refuse("a preset is several files, so -o takes a folder");

  Names files;
  for (const auto& asset : load_recipe(preset).assets) files.push_back(asset.first);
  files.push_back(preset.path.string());

  StagedFiles staged(folder);
  for (const std::string& file : files) {
    const std::string bytes = read_built_in(file);
    if (!fs::exists(folder / file)) {
      staged.write(file, bytes);
    } else if (read_file(folder / file) != bytes) {
      refuse("{} exists and differs from the preset's; remove it or choose another folder with -o",
             (folder / file).string());
    }
  }
  staged.commit();
  console.say(fmt::format("wrote {0} and its art; edit it, then run: seedmap generate {0}",
                          (folder / preset.path).string()));
  return Done;
}

}  // namespace

Command init_command() {
  using Count = Option::Count;
  return {"init",
          "Copy a preset and its art out for editing. Overwrites nothing.",
          "seedmap init overworld -o my-world",
          {{"PRESET", Count::Optional, "",
            "One of " + join(preset_names(), ", ") + " (default: overworld)"},
           {"-o,--output", Count::Optional, "DIR", "The folder to write into (default: out)"},
           quiet_option()},
          run};
}

}  // namespace seedmap::cli
