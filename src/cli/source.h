// SOURCE on the command line: a parameter file, a preset's name, a manifest or a save.
#pragma once

#include "cli/console.h"
#include "export/manifest.h"
#include "export/save_file.h"

namespace seedmap::cli {

struct Source {
  /// As it was typed.
  std::string name{};
  ParameterFile parameters{};
  std::optional<Manifest> manifest{};
  std::optional<Save> save{};

  /// The seed and options that a manifest or a save brings.
  const Provenance* recorded() const {
    return manifest ? &manifest->world : save ? &save->world : nullptr;
  }
};

/// A file wins over a preset of the same name. A map's folder stands for its manifest.
Source find_source(const std::string& text, const FileReader& read = read_file);

/// Whether it is a sheet, or a file of Tiled's or Gumin's.
bool is_tileset_file(const fs::path& path);

/// The catalog of that one file. `more_keys` is JSON text that continues its entry.
Catalog load_tilesets(const std::string& path, const std::string& more_keys, Console& console);

bool is_save_file(const fs::path& path);

void report_warnings(const Names& warnings, Console& console);

/// The recorded overrides, and then those of --set. Refuses a manifest or save whose inputs have
/// changed, unless --accept-changes is given.
Names chosen_overrides(const Source& source, const Arguments& arguments, Console& console);

Recipe load_source(const Source& source, const Arguments& arguments, Console& console);

}  // namespace seedmap::cli
