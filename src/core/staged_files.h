// Files that appear whole and together, or not at all.
#pragma once

#include <optional>
#include <set>
#include <vector>

#include "core/folder_lock.h"
#include "core/sink.h"

namespace seedmap {

/// Writes into a subfolder of its own, which it removes at the end. From the first write on, no
/// other run works in the folder.
class StagedFiles {
 public:
  explicit StagedFiles(fs::path folder) : folder_(std::move(folder)) {}
  StagedFiles(const StagedFiles&) = delete;
  ~StagedFiles();

  /// Takes the folder now, and clears away what a killed run left half written.
  void open();

  /// Returns the digest of the bytes written.
  std::string write(const fs::path& name, const Writer& writer);
  std::string write(const fs::path& name, std::string_view bytes);

  /// Lets `commit` pass over a file that was written.
  void withdraw(const fs::path& name) { withdrawn_.insert(name); }

  /// Gives the files their names, in the order in which they were written. Each takes over the
  /// permissions of the one that it replaces.
  void commit();

  /// Writes a file of the run's own bookkeeping whole, and without waiting for `commit`. Some other
  /// file must have been written first.
  void write_now(const fs::path& name, std::string_view bytes);

  const fs::path& folder() const { return folder_; }

 private:
  fs::path staging() const { return folder_ / ".seedmap-part"; }

  fs::path folder_;
  std::optional<FolderLock> lock_;
  /// Each is staged under its index here.
  std::vector<fs::path> names_;
  std::set<fs::path> withdrawn_;
};

void write_standard_output(std::string_view bytes);

/// For a pipe or a device, which cannot be replaced.
void write_directly(const fs::path& path, std::string_view bytes);

/// Of its bytes; nothing if it cannot be read.
std::optional<std::string> digest_of_file(const fs::path& path);

}  // namespace seedmap
