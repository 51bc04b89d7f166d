// Reading input files.
#pragma once

#include <filesystem>
#include <functional>
#include <string>

namespace seedmap {

namespace fs = std::filesystem;

constexpr std::uintmax_t max_input_bytes = 64 << 20;

/// Gives a file's bytes or throws InputError. Presets have their own, which reads from the binary.
using FileReader = std::function<std::string(const fs::path&)>;

/// Refuses a file that is past the limit.
void check_input_size(const fs::path& path, std::uintmax_t bytes);

std::string read_file(const fs::path& path);

/// With its dot, in lower case.
std::string extension_of(const fs::path& path);

/// The file that `reference`, written inside the file `from`, points at. Backslashes separate
/// folders on every system.
fs::path path_beside(const fs::path& from, std::string reference);

/// How a file in `folder` names `file`.
std::string path_from(const fs::path& folder, const fs::path& file);

/// Without the steps that undo each other, as in `out/../caves.json`, unless a link makes them
/// count.
fs::path shortened(const fs::path& file);

/// Where a symbolic link leads, even if nothing is there yet. Any other path is returned as it is.
fs::path link_target(fs::path path);

}  // namespace seedmap
