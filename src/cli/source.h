// SOURCE on the command line: a parameter file, a preset's name or a manifest.
#pragma once

#include "export/manifest.h"

namespace seedmap::cli {

struct Source {
  ParameterFile parameters;
  /// Brings its seed and options.
  std::optional<Manifest> manifest{};
};

/// A file wins over a preset of the same name. A map's folder stands for its manifest.
Source find_source(const std::string& text);

/// Loads the parameter file with the manifest's overrides and then `overrides`. Refuses a manifest
/// whose inputs have changed.
Recipe load_source(const Source& source, const Names& overrides);

}  // namespace seedmap::cli
