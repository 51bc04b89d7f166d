#include "core/folder_lock.h"

#if __has_include(<sys/file.h>) && !defined(_WIN32)
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

namespace seedmap {

FolderLock::FolderLock(const fs::path& folder)
    : descriptor_(open(folder.c_str(), O_RDONLY | O_CLOEXEC)) {
  flock(descriptor_, LOCK_EX);
}

FolderLock::~FolderLock() { close(descriptor_); }

}  // namespace seedmap
#else
seedmap::FolderLock::FolderLock(const fs::path& /*folder*/) {}
seedmap::FolderLock::~FolderLock() = default;
#endif
