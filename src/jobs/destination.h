// The guard that every written file passes, so that nobody's work is lost.
//
// A file never replaces an input of its own run. Any other file in its way is replaced only if
// that loses nothing, and is otherwise kept as NAME.bak.
#pragma once

#include "core/staged_files.h"
#include "world/recipe.h"

namespace seedmap {

using InputFiles = std::vector<fs::path>;

/// The parameter file and its assets.
InputFiles files_behind(const Recipe& recipe);

enum class Fate { Replaced, SetAside };

/// Looks at a file that is in the way and is not empty. It may also refuse.
using Judge = std::function<Fate(const fs::path& file)>;

/// For a file that programs write and nobody edits: replaces one that has one of the marks near its
/// start, and refuses any other.
Judge ours_by(Names marks);

/// Files that appear in one folder together.
class Destination {
 public:
  explicit Destination(fs::path folder, InputFiles inputs = {})
      : staged_(std::move(folder)), inputs_(std::move(inputs)) {}

  const fs::path& folder() const { return staged_.folder(); }

  /// Waits for other runs, and keeps them out from now on. The first write does that too.
  void open() { staged_.open(); }

  /// A file without a judge then keeps its date if its bytes are the same, so that what a build
  /// makes of it is not made again.
  void keep_dates() { keeps_dates_ = true; }

  /// Refuses now, before any work is done, what `write` would refuse.
  Fate check(const std::string& name, const Judge& judge) const;

  /// Returns the file's digest. Without a judge, a file in the way is replaced only if it is as an
  /// earlier run wrote it.
  std::string write(const std::string& name, const Writer& writer, const Judge& judge = {});

  struct Outcome {
    /// A sentence for each file that was set aside.
    Names notes;
    /// The files of earlier runs that no manifest lists.
    Names leftovers;
  };

  Outcome commit();

 private:
  StagedFiles staged_;
  InputFiles inputs_;
  bool keeps_dates_ = false;
  std::map<std::string, std::string> unjudged_;
  std::map<std::string, std::string> in_the_way_;
};

/// A file that the user named. "-" is standard output, and a link is written through.
class NamedFile {
 public:
  explicit NamedFile(const fs::path& name);

  const fs::path& path() const { return path_; }

  /// Keeps other runs away from a file that is there, so that it can be read and then replaced.
  void hold();

  void check(const InputFiles& inputs, const Judge& judge) const;

  /// Returns a note if it set the old file aside.
  Names write(const std::string& bytes, const InputFiles& inputs, const Judge& judge);

 private:
  bool is_stream_;
  fs::path path_;
  Destination destination_;
};

}  // namespace seedmap
