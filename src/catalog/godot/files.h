// The files that one TileSet or scene leads to. Each is opened once, however often it is named.
#pragma once

#include "catalog/assets.h"
#include "codecs/godot_text.h"

namespace seedmap::godot {

struct File {
  fs::path path;
  std::vector<Section> sections;
  /// Places in `sections`, by a section's name and its id.
  std::map<std::pair<std::string, std::string>, std::size_t> places{};
};

class Files {
 public:
  explicit Files(Assets& assets) : assets_(assets) {}

  const File& text(const fs::path& path);
  const Image& image(const fs::path& path);

  /// Where a path that is written in the file `from` leads.
  fs::path resolved(const fs::path& from, const std::string& written);

 private:
  template <class T>
  struct Opened {
    std::optional<T> content;
    std::string refusal;
  };

  template <class T, class Open>
  static const T& once(std::map<fs::path, Opened<T>>& known, const fs::path& path, Open open);

  bool can_read(const fs::path& path);

  Assets& assets_;
  std::map<fs::path, Opened<File>> texts_;
  std::map<fs::path, Opened<Image>> images_;
  std::map<fs::path, Opened<bool>> readable_;
};

}  // namespace seedmap::godot
