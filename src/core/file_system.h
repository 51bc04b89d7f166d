// What the standard library does not do alike on every system. `posix` and `windows` define it.
#pragma once

#include <cstdint>
#include <cstdio>

#include "core/files.h"

namespace seedmap {

/// Windows keeps symbolic links for its administrators.
#ifdef _WIN32
constexpr bool can_make_links = false;
#else
constexpr bool can_make_links = true;
#endif

/// Empties the file, and takes bytes as they are. Null, with `errno` set, if that fails.
std::FILE* open_for_writing(const fs::path& path);

/// In one step, so that `to` is always the old file or the new one.
std::error_code rename_over(const fs::path& from, const fs::path& to);

/// A number that differs after every write, as finely as the disk tells them apart.
std::int64_t time_of_writing(const fs::path& path);

}  // namespace seedmap
