// Temporary files, and worlds loaded from text.
#pragma once

#include "support/paths.h"
#include "world/map.h"

namespace seedmap::test {

/// A folder that is removed with all that is in it.
class Scratch {
 public:
  Scratch();
  Scratch(const Scratch&) = delete;
  ~Scratch();

  const fs::path& path() const { return path_; }
  fs::path operator/(const fs::path& name) const { return path_ / name; }

  fs::path write(const fs::path& name, std::string_view bytes) const;
  fs::path write(const fs::path& name, const Image& image) const;
  std::string read(const fs::path& name) const { return read_file(path_ / name); }

  /// Copies in the files of a folder of tests/cases, and the art that those share.
  void copy_case(const std::string& name) const;

  /// Loads a parameter file in this folder. `keys` is its text without the braces and the format.
  Recipe load(const std::string& keys, const Names& overrides = {}) const;

  /// The message with which loading is refused, or "accepted".
  std::string refusal(const std::string& keys, const Names& overrides = {}) const;

 private:
  fs::path path_;
};

Recipe load(const std::string& keys, const Names& overrides = {});
std::string refusal(const std::string& keys, const Names& overrides = {});

/// All that is in a folder. MinGW's fs::copy refuses any target that exists, as if it were the
/// source.
void copy_into(const fs::path& from, const fs::path& to);

/// A parameter file's keys for free WFC on a tileset file.
std::string free_wfc(const fs::path& tileset);

/// The name of the class or tile in a cell of a layer; "" for an empty one.
std::string name_at(const Map& map, std::size_t layer, int x, int y);

bool same_cells(const Cells& a, const Cells& b, Rect area);

std::string replaced(std::string text, std::string_view from, std::string_view to);

}  // namespace seedmap::test
