// Where the tests find things.
#pragma once

#include "core/files.h"

namespace seedmap::test {

/// Such a build is ten times slower, so the longest tests take smaller samples.
#ifdef SEEDMAP_SANITIZED
constexpr bool is_sanitized = true;
#else
constexpr bool is_sanitized = false;
#endif

fs::path project_dir();
fs::path program_path();
/// Other people's tilesets; empty if the build was not told of any.
fs::path data_dir();

}  // namespace seedmap::test
