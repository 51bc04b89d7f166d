#include "core/files.h"

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <fstream>

#include "core/error.h"
#include "core/folders.h"
#include "core/text.h"

namespace seedmap {
namespace {

[[noreturn]] void refuse_unreadable(const fs::path& path, const std::string& reason) {
  refuse_folder(path);
  refuse("cannot read {}: {}", path.string(), reason);
}

}  // namespace

void check_input_size(const fs::path& path, std::uintmax_t bytes) {
  if (bytes > max_input_bytes)
    refuse("{} is larger than the limit of {} MiB", path.string(), max_input_bytes >> 20);
}

std::string read_file(const fs::path& path) {
  std::error_code error;
  const std::uintmax_t size = fs::file_size(path, error);
  if (error) refuse_unreadable(path, error.message());
  check_input_size(path, size);
  std::string bytes(static_cast<std::size_t>(size), '\0');
  if (!std::ifstream(path, std::ios::binary).read(bytes.data(), std::ssize(bytes))) {
    refuse_unreadable(path, std::strerror(errno));
  }
  return bytes;
}

std::string extension_of(const fs::path& path) { return lowercase(path.extension().string()); }

fs::path path_beside(const fs::path& from, std::string reference) {
  if (reference.find_first_of("\b\f\n\r\t") != std::string::npos)
    refuse(R"(the path "{}" has a control character; write each backslash in it as / or \\)",
           reference);
  std::replace(reference.begin(), reference.end(), '\\', '/');
  return from.parent_path() / reference;
}

std::string path_from(const fs::path& folder, const fs::path& file) {
  const fs::path home = fs::proximate(fs::absolute(file).parent_path(), fs::absolute(folder / "."));
  return (home / file.filename()).lexically_normal().generic_string();
}

fs::path shortened(const fs::path& file) {
  const fs::path plain = file.lexically_normal();
  std::error_code ignored;
  return fs::equivalent(file.parent_path() / ".", plain.parent_path() / ".", ignored) ? plain
                                                                                      : file;
}

fs::path link_target(fs::path path) {
  constexpr int most_links = 40;
  std::error_code ignored;
  for (int links = 0; fs::is_symlink(path, ignored); ++links) {
    if (links == most_links) refuse("{}: the links lead in a circle", path.string());
    path = path.parent_path() / fs::read_symlink(path);
  }
  return path;
}

}  // namespace seedmap
