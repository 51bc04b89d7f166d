// What a world is opened from: a parameter file, a preset, a manifest or a save.
#pragma once

#include "records/manifest.h"
#include "records/save_file.h"

namespace seedmap {

struct Source {
  /// As it was given.
  std::string name{};
  ParameterFile parameters{};
  std::optional<Manifest> manifest{};
  std::optional<Save> save{};
  /// On how it was found.
  Names notes{};
  /// Whether it is a save whose parameter file is nowhere to be found.
  bool is_lost = false;

  /// The seed and options that a manifest or a save brings.
  const Provenance* recorded() const {
    return manifest ? &manifest->world : save ? &save->world : nullptr;
  }
};

/// Refuses a name that is no preset's, as one that was not found as a file either.
Source preset_source(const std::string& name);

/// A file wins over a preset of the same name. A map's folder stands for its manifest.
Source find_source(const std::string& text, const FileReader& read = read_file);

/// `read` gives this file, and all that it leads to.
Source read_source(const fs::path& path, const FileReader& read);

/// Whether it is a sheet, or a file of Tiled's or Gumin's.
bool is_tileset_file(const fs::path& path);

}  // namespace seedmap
