// Tells Make and Ninja which files an output was made from.
#pragma once

#include <mutex>
#include <set>

#include "core/files.h"

namespace seedmap {

class Depfile {
 public:
  /// Reads files, and notes them. Any thread may use it, for as long as this lives.
  FileReader reader();

  std::string text(const fs::path& target) const;

 private:
  std::mutex mutex_;
  std::set<fs::path> inputs_;
};

}  // namespace seedmap
