#include "jobs/init/tileset_starter.h"

#include "catalog/lone_file.h"
#include "catalog/tileset_files.h"
#include "codecs/json.h"
#include "core/error.h"
#include "jobs/init/starter_file.h"

namespace seedmap {

Starter tileset_starter(const ArtRequest& request) {
  if (is_sheet(request.art)) {
    refuse(
        "a picture does not say which tiles may touch. If it is a sheet, mark terrains on it in "
        "Tiled and give the .tsx; if it has one pixel a cell, learn from it: "
        R"({{"format": 1, "stages": [{{"kind": "wfc", "example": {}}}]}})",
        json_string(request.art.generic_string()));
  }
  Assets assets(read_file, {});
  const std::optional<std::string> text = starter_parameter_file(
      catalog_of_file(request.art.string(), "", assets), request.reference());
  if (!text) {
    refuse(
        "{} has no terrains. Mark some in Tiled's tileset editor, place its tiles with a paint "
        "stage, or learn from a drawn map: "
        R"({{"format": 1, "stages": [{{"kind": "wfc", "example": "my-map.tmx"}}]}})",
        request.art.string());
  }
  Starter starter{{{request.parameter_file(), *text}}};
  for (const std::string& warning : assets.warnings())
    starter.notes.push_back("warning: " + warning);
  return starter;
}

}  // namespace seedmap
