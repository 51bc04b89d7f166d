// seedmap init
#include "cli/map_options.h"
#include "core/error.h"
#include "core/staged_files.h"
#include "jobs/init/starter_file.h"
#include "params/presets.h"

namespace seedmap::cli {
namespace {

void write_unless_there(const fs::path& folder, const fs::path& file, const std::string& bytes,
                        StagedFiles& staged) {
  if (!fs::exists(folder / file)) {
    staged.write(file, bytes);
  } else if (read_file(folder / file) != bytes) {
    refuse(
        "{} exists and differs from what would be written; remove it or choose another folder with "
        "-o",
        (folder / file).string());
  }
}

/// Returns the parameter file's name.
fs::path start_from_tileset(const fs::path& tileset, const fs::path& folder, StagedFiles& staged,
                            Console& console) {
  const fs::path home =
      fs::proximate(fs::absolute(tileset).parent_path(), fs::absolute(folder / "."));
  const std::string reference = (home / tileset.filename()).lexically_normal().generic_string();
  if (extension_of(tileset) == ".png") {
    refuse(
        "a picture does not say which tiles may touch. If it is a sheet, mark terrains on it in "
        "Tiled and give the .tsx; if it has one pixel a cell, learn from it: "
        R"({{"format": 1, "stages": [{{"kind": "wfc", "example": {}}}]}})",
        json_string(tileset.generic_string()));
  }
  const std::optional<std::string> text =
      starter_parameter_file(load_tilesets(tileset.string(), "", console), reference);
  if (!text) {
    refuse(
        "{} has no terrains. Mark some in Tiled's tileset editor, place its tiles with a paint "
        "stage, or learn from a drawn map: "
        R"({{"format": 1, "stages": [{{"kind": "wfc", "example": "my-map.tmx"}}]}})",
        tileset.string());
  }
  fs::path file = tileset.filename().replace_extension(".json");
  write_unless_there(folder, file, *text, staged);
  return file;
}

/// Returns the parameter file's name.
fs::path copy_preset(const Arguments& arguments, const fs::path& folder, StagedFiles& staged) {
  const ParameterFile preset =
      ParameterFile::preset(arguments.has("PRESET") ? arguments.text("PRESET") : "overworld");
  const auto copy = [&](const fs::path& file) {
    write_unless_there(folder, file, read_built_in(preset.path.parent_path() / file), staged);
  };
  for (const auto& asset : load_recipe(preset).assets) copy(asset.first);
  copy(preset.path.filename());
  return preset.path.filename();
}

ExitStatus run_init(const Arguments& arguments) {
  Console console(arguments);
  arguments.at_most_one_of({"PRESET", "--from"});
  const fs::path folder = output_folder(arguments);
  if (folder == "-")
    refuse("a parameter file finds its art by its own place, so -o takes a folder");
  StagedFiles staged(folder);
  const fs::path file = arguments.has("--from")
                            ? start_from_tileset(arguments.text("--from"), folder, staged, console)
                            : copy_preset(arguments, folder, staged);
  staged.commit();
  console.say(
      fmt::format("wrote {0}; edit it, then run: seedmap generate {0}", (folder / file).string()));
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
