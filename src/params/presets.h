// The parameter files and art of params/, built into the binary.
#pragma once

#include <span>

#include "core/files.h"
#include "core/text.h"

namespace seedmap {

struct BuiltInFile {
  std::string_view path;
  std::string_view bytes;
};

/// Defined in a source file that embed.cmake writes.
std::span<const BuiltInFile> built_in_files();

Names preset_names();

/// A FileReader over the built-in files.
std::string read_built_in(const fs::path& path);

}  // namespace seedmap
