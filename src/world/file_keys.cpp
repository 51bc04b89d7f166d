#include "world/file_keys.h"

#include "params/formats.h"
#include "stages/registry.h"
#include "world/stage_graph.h"

namespace seedmap {

Type file_type_with(const Names& kind_names) {
  using namespace type;
  Type file = record({
      {"format", integer(1, newest_format), required,
       "Write 2. The format fixes the defaults, so that a file gives the same map for good."},
      {"name", text(), optional, "Names the maps' folder in a batch. Otherwise the file's stem."},
      {"version", text(), "\"\"", "Your own version of this file, recorded in manifests."},
      {"size", pair(1, max_window_side), "[128, 128]",
       "Width and height of the window in cells, unless `--size` is given."},
      {"chunk", integer(1, 4096), "32",
       "The side of a chunk in cells. Changing it rerolls `automaton` and `connect`."},
      {"cell", pair(1, max_tile_side), optional,
       "Width and height of a cell in pixels. Otherwise those of the first tileset with art."},
      {"isometric", boolean(), optional,
       "Whether cells are drawn as diamonds. Otherwise the first tileset with art decides."},
      {"catalog", catalog_type(), "[]", "The tilesets."},
      // Its type is moved in below, since a list in braces is copied.
      {"stages", Type{}, required, "Each stage makes one layer. Their order does not matter."},
      {"layers", texts("layer", 1, max_stages), optional,
       "The layers to export, bottom first. Otherwise all layers of tiles and objects; if none is "
       "of tiles, the last other layer lies beneath, with any rivers and roads on it."},
      {"tile_ids", choice({"packed", "stable"}), "\"packed\"",
       "How the tiles that only a stage's drawing brings are numbered: after the others without "
       "gaps, or far apart, so that no drawing moves another's."},
      {"tags", choice({"own", "shared"}), "\"own\"",
       "With `shared`, a piece's name and tags hold on all of its cells, and the members of a "
       "Tiled "
       "class are tags too."},
      {"retile", boolean(), "false",
       "Whether an edit to a layer of classes lays the tiles around it again. Objects stay where "
       "they are."},
      {"object_ids", boolean(), "false",
       "Whether maps give each object its stable id, as the property `uid`."},
      {"renamed", table("old name", text("new name")), "{}",
       "For saves of earlier versions: what tiles, tilesets, classes, objects, locks and layers "
       "are "
       "called now."},
      {"patient", boolean(), "false",
       "Makes a map even if its settings are expected to take far longer than its size suggests."},
      {"$schema", text("path"), optional, "Points an editor at the output of `seedmap schema`."},
  });
  std::ranges::find(file.fields, "stages", &Field::name)->type = stages_type(kind_names);
  return file;
}

const Type& parameter_file_type() {
  static const Type file = file_type_with(stage_kind_names());
  return file;
}

}  // namespace seedmap
