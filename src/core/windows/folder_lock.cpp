// Windows cannot lock a folder. Whoever makes the event that is named after it holds the lock, and
// the event is gone with its handle. Unlike a mutex, it belongs to no one thread.
#include "core/folder_lock.h"

#include <fmt/format.h>
#include <windows.h>

namespace seedmap {
namespace {

/// The same for every path that leads to the folder. Empty if that cannot be opened.
std::string event_name_of(const fs::path& folder) {
  HANDLE handle = CreateFileW(folder.c_str(), 0, FILE_SHARE_READ | FILE_SHARE_WRITE, nullptr,
                              OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, nullptr);
  if (handle == INVALID_HANDLE_VALUE) return "";
  BY_HANDLE_FILE_INFORMATION about{};
  const bool is_known = GetFileInformationByHandle(handle, &about) != 0;
  CloseHandle(handle);
  if (!is_known) return "";
  return fmt::format("Global\\seedmap-{}-{}-{}", about.dwVolumeSerialNumber, about.nFileIndexHigh,
                     about.nFileIndexLow);
}

}  // namespace

FolderLock::FolderLock(const fs::path& folder) : handle_(0) {
  const std::string name = event_name_of(folder);
  while (!name.empty()) {
    HANDLE event = CreateEventA(nullptr, TRUE, FALSE, name.c_str());
    if (GetLastError() != ERROR_ALREADY_EXISTS) {
      handle_ = reinterpret_cast<std::intptr_t>(event);
      return;
    }
    CloseHandle(event);
    Sleep(10);
  }
}

FolderLock::~FolderLock() {
  // NOLINTNEXTLINE(performance-no-int-to-ptr): it was one.
  if (handle_ != 0) CloseHandle(reinterpret_cast<HANDLE>(handle_));
}

}  // namespace seedmap
