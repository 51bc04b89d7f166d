#include "cli/program.h"

#include <fmt/format.h>

#include "formats/layout.h"
#include "records/save_file.h"

namespace seedmap::cli {

std::vector<Command> all_commands() {
  return {generate_command(), chunk_command(),  batch_command(),  verify_command(),
          save_command(),     keep_command(),   check_command(),  catalog_command(),
          init_command(),     search_command(), stats_command(),  locate_command(),
          learn_command(),    rng_command(),    schema_command(), manual_command()};
}

std::string name_and_version() { return "seedmap " SEEDMAP_VERSION; }

std::vector<InputKind> input_kinds() {
  return {
      {"parameter files", fmt::format("up to format {}", newest_format)},
      {"manifests and kept versions", fmt::format("up to format {}", layout_version)},
      {"saves", fmt::format("up to format {}", save_layout)},
      {"tilesets",
       "PNG sheets, Tiled .tsx and .tsj, Godot .tres and .tscn, .ldtk, WaveFunctionCollapse .xml"},
      {"maps", "map.json, Tiled .tmx and .tmj, PNG"},
      {"tables", ".csv, .tsv"},
      {"lists of maps", "CSV, JSON, or a seed a line"}};
}

std::string version_text() {
  std::string text = name_and_version() + "\nReads:";
  for (const InputKind& kind : input_kinds()) {
    text += fmt::format("\n  {}: {}", kind.name, kind.forms);
  }
  return text;
}

}  // namespace seedmap::cli
