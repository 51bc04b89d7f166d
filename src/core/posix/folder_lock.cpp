#include "core/folder_lock.h"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

namespace seedmap {

FolderLock::FolderLock(const fs::path& folder)
    : handle_(open(folder.c_str(), O_RDONLY | O_CLOEXEC)) {
  flock(static_cast<int>(handle_), LOCK_EX);
}

FolderLock::~FolderLock() { close(static_cast<int>(handle_)); }

}  // namespace seedmap
