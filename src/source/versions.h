// Which version of its parameter file a manifest or a save is opened with.
#pragma once

#include "source/source.h"

namespace seedmap {

struct Versions {
  /// How the present version differs from the one that the record was made with, if it does.
  std::optional<std::string> changes{};
  /// Only if it does.
  std::optional<ParameterFile> kept{};
};

/// A present version that cannot be read is refused, unless the record's own was kept.
Versions versions_of(const Source& source, const ParameterFile& present);

/// Why the save's world is not as it was under this recipe. Empty if it is.
Names differences_under(const Save& save, const Recipe& recipe);

/// "...; the kept version ... is used".
std::string kept_version_note(const std::string& changes, const ParameterFile& kept);

}  // namespace seedmap
