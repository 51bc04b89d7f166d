// Opens the files that a parameter file names, and notes a digest of each one's content.
#pragma once

#include <map>

#include "codecs/csv.h"
#include "codecs/element.h"
#include "codecs/json.h"
#include "core/files.h"
#include "core/lazy_image.h"

namespace seedmap {

namespace godot {
struct Section;
}

/// From a path relative to the parameter file to its digest.
using AssetDigests = std::map<std::string, std::string>;

/// Whether the name is that of an XML file, or of one of Tiled's JSON files.
bool is_document(const fs::path& path);

bool is_godot_file(const fs::path& path);

class Assets {
 public:
  Assets(FileReader read, fs::path parameter_file)
      : read_(std::move(read)), parameter_file_(std::move(parameter_file)) {}

  /// Paths are relative to the parameter file.
  Image image(const fs::path& path);
  /// Puts off decoding the presets' art, whose digests are known from the build.
  LazyImage lazy_image(const fs::path& path);
  Element document(const fs::path& path);
  CsvFile csv(const fs::path& path);
  /// One of LDtk's files.
  Json json(const fs::path& path);
  /// One of Godot's files.
  std::vector<godot::Section> godot_file(const fs::path& path);

  /// Whether a file can be opened. It is not noted.
  bool can_read(const fs::path& path) const;

  const AssetDigests& digests() const { return digests_; }

  /// Opens a file by its key in `digests()`, for its digest alone.
  std::string digest(const std::string& path);

  /// For what is wrong with a file and does not keep it from being used.
  void warn(const std::string& warning);
  const Names& warnings() const { return warnings_; }

  /// Of the images read so far. Whoever keeps none of some may take them off again.
  std::int64_t held_pixels = 0;

 private:
  fs::path located(const fs::path& path) const { return parameter_file_.parent_path() / path; }
  std::string image_bytes(const fs::path& path);
  Image decoded(const fs::path& path, std::string_view bytes);
  void note(const fs::path& path, std::string digest);

  FileReader read_;
  fs::path parameter_file_;
  AssetDigests digests_;
  Names warnings_;
};

}  // namespace seedmap
