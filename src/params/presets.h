// The parameter files and art of params/, built into the binary.
//
// A preset's edition is its name and version, such as "caves@1". The newest lies in params/, and
// each earlier one, with its art, in params/old/EDITION/.
#pragma once

#include <optional>
#include <span>

#include "codecs/json.h"
#include "core/files.h"
#include "core/text.h"

namespace seedmap {

struct BuiltInFile {
  std::string_view path;
  std::string_view bytes;
  /// Of an image, unless this is a cross build, which cannot run the program that finds it.
  std::string_view pixel_digest{};
};

using BuiltInFiles = std::span<const BuiltInFile>;

/// Defined in a source file that embed.cmake writes.
BuiltInFiles built_in_files();

Names preset_names();
std::string preset_edition(const fs::path& path, const Json& document);
Names preset_editions(BuiltInFiles files = built_in_files());

/// Of an edition, or of a name's newest one.
std::optional<fs::path> preset_path(const std::string& name, BuiltInFiles files = built_in_files());

/// A FileReader over the built-in files.
std::string read_built_in(const fs::path& path);

}  // namespace seedmap
