// What `init` writes: a first parameter file, for a preset or for a user's own art.
#pragma once

#include "catalog/detect/grids.h"
#include "core/files.h"
#include "core/text.h"

namespace seedmap {

struct Starter {
  struct File {
    /// Within the folder.
    fs::path name;
    std::string bytes;
  };

  /// The parameter file comes last.
  std::vector<File> files;
  /// Lines for the user: what was found, what was left out, and warnings.
  Names notes{};
};

struct ArtRequest {
  fs::path art;
  /// Where the starter will lie.
  fs::path folder;
  /// Of a sheet, in pixels. What is not given is worked out.
  detect::KnownGrid grid{};

  /// How a parameter file in the folder names the art.
  std::string reference() const { return path_from(folder, art); }
  /// The name of the parameter file.
  fs::path parameter_file() const { return art.filename().replace_extension(".json"); }
};

/// Chooses by the kind of file. Refuses art that cannot give a world.
Starter starter_for_art(const ArtRequest& request);

Starter starter_for_preset(const std::string& name);

/// Writes all of the files or none, and overwrites nothing. Returns the parameter file's path.
fs::path write_starter(const Starter& starter, const fs::path& folder);

}  // namespace seedmap
