#include "core/file_system.h"

#include <windows.h>

namespace seedmap {

std::FILE* open_for_writing(const fs::path& path) { return _wfopen(path.c_str(), L"wb"); }

std::error_code rename_over(const fs::path& from, const fs::path& to) {
  // A file cannot be replaced while it is open, and viewers and virus scanners open each new one
  // for a moment.
  constexpr int most_tries = 100;
  for (int tries = 1; !MoveFileExW(from.c_str(), to.c_str(), MOVEFILE_REPLACE_EXISTING); ++tries) {
    const DWORD error = GetLastError();
    const bool may_pass = error == ERROR_ACCESS_DENIED || error == ERROR_SHARING_VIOLATION;
    if (!may_pass || tries == most_tries) return {static_cast<int>(error), std::system_category()};
    Sleep(20);
  }
  return {};
}

// MinGW's last_write_time() has whole seconds only.
std::int64_t time_of_writing(const fs::path& path) {
  WIN32_FILE_ATTRIBUTE_DATA about{};
  if (!GetFileAttributesExW(path.c_str(), GetFileExInfoStandard, &about)) return 0;
  const FILETIME time = about.ftLastWriteTime;
  return std::int64_t{time.dwHighDateTime} << 32 | time.dwLowDateTime;
}

}  // namespace seedmap
