// Tells Make and Ninja which files an output was made from.
#pragma once

#include <mutex>
#include <set>

#include "core/files.h"

namespace seedmap {

class InputLog {
 public:
  /// Reads files, and notes them. Any thread may use it, for as long as this lives.
  FileReader reader();

  std::vector<fs::path> inputs() const { return {inputs_.begin(), inputs_.end()}; }

 private:
  std::mutex mutex_;
  std::set<fs::path> inputs_;
};

/// Ninja ends a name at some characters that Make takes, such as an apostrophe, and has no escape
/// for them.
bool ninja_can_read(const fs::path& path);

std::string depfile_text(const fs::path& target, const std::vector<fs::path>& inputs);

}  // namespace seedmap
