// Keeps two runs from writing into one folder at once.
#pragma once

#include "core/files.h"

namespace seedmap {

/// Waits for its turn. The system frees the lock however the process ends, and it leaves no file.
/// Where folders cannot be locked, as on some network drives, it does nothing.
class FolderLock {
 public:
  explicit FolderLock(const fs::path& folder);
  FolderLock(const FolderLock&) = delete;
  ~FolderLock();

 private:
  std::intptr_t handle_;
};

}  // namespace seedmap
