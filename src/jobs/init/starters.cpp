#include "jobs/init/starters.h"

#include "catalog/ldtk/project.h"
#include "core/error.h"
#include "jobs/destination.h"
#include "jobs/init/ldtk_starter.h"
#include "jobs/init/tileset_starter.h"
#include "params/presets.h"
#include "world/recipe.h"

namespace seedmap {
namespace {

Fate refuse_other(const fs::path& file) {
  refuse(
      "{} exists and differs from what would be written; remove it or choose another folder with "
      "-o",
      file.string());
}

}  // namespace

Starter starter_for_art(const ArtRequest& request) {
  return ldtk::is_project(request.art) ? ldtk_starter(request) : tileset_starter(request);
}

Starter starter_for_preset(const std::string& name) {
  const ParameterFile preset = ParameterFile::preset(name);
  Starter starter;
  const auto copy = [&](const fs::path& file) {
    starter.files.push_back({file, read_built_in(preset.path.parent_path() / file)});
  };
  for (const auto& asset : load_recipe(preset).assets) copy(asset.first);
  copy(preset.path.filename());
  return starter;
}

fs::path write_starter(const Starter& starter, const fs::path& folder) {
  Destination destination(folder);
  for (const auto& [name, bytes] : starter.files) {
    if (!fs::exists(folder / name)) {
      destination.write(name.generic_string(), writer_of(bytes), refuse_other);
    } else if (read_file(folder / name) != bytes) {
      refuse_other(folder / name);
    }
  }
  destination.commit();
  return folder / starter.files.back().name;
}

}  // namespace seedmap
