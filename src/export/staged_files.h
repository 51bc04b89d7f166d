// Files that appear whole and together, or not at all.
#pragma once

#include <cstdio>
#include <deque>

#include "core/files.h"
#include "export/sink.h"

namespace seedmap {

/// Writes under temporary names, which it removes unless `commit` is reached.
class StagedFiles {
 public:
  explicit StagedFiles(fs::path folder) : folder_(std::move(folder)) {}
  StagedFiles(const StagedFiles&) = delete;
  ~StagedFiles();

  /// Returns the digest of the bytes written.
  std::string write(const fs::path& name, const Writer& writer);
  std::string write(const fs::path& name, std::string_view bytes);

  /// Gives the files their names, in the order in which they were written.
  void commit();

 private:
  struct File {
    fs::path temporary;
    fs::path final;
  };

  fs::path folder_;
  std::deque<File> files_;
};

void write_standard_output(std::string_view bytes);

/// The path "-" stands for standard output.
void write_one_file(const fs::path& path, std::string_view bytes);

}  // namespace seedmap
