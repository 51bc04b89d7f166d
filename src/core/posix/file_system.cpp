#include "core/file_system.h"

namespace seedmap {

std::FILE* open_for_writing(const fs::path& path) { return std::fopen(path.c_str(), "wb"); }

std::error_code rename_over(const fs::path& from, const fs::path& to) {
  std::error_code error;
  fs::rename(from, to, error);
  return error;
}

std::int64_t time_of_writing(const fs::path& path) {
  std::error_code ignored;
  return static_cast<std::int64_t>(fs::last_write_time(path, ignored).time_since_epoch().count());
}

}  // namespace seedmap
