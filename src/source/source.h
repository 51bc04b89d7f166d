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

  /// The seed and options that a manifest or a save brings.
  const Provenance* recorded() const {
    return manifest ? &manifest->world : save ? &save->world : nullptr;
  }
};

/// A file wins over a preset of the same name. A map's folder stands for its manifest.
Source find_source(const std::string& text, const FileReader& read = read_file);

/// `read` gives this file, and all that it leads to.
Source read_source(const fs::path& path, const FileReader& read);

/// Says how the inputs differ from those that a manifest or a save recorded, if they do.
std::optional<std::string> changes_since(const Source& source);

/// With the recorded edits, which belong to one seed and floor.
World world_of(const Source& source, const Recipe& recipe, WorldKey key);

/// The recorded window, or else the parameter file's.
Rect usual_window(const Source& source, const Recipe& recipe);

/// Whether it is a sheet, or a file of Tiled's or Gumin's.
bool is_tileset_file(const fs::path& path);

}  // namespace seedmap
