// The files that hold the art of a map, and that any map of the same recipe can share.
#pragma once

#include <map>

#include "core/image.h"
#include "core/sink.h"

namespace seedmap {

/// Those of one format. Together they stay within what seedmap itself can read.
class AtlasFiles {
 public:
  /// `remedy` ends a refusal.
  explicit AtlasFiles(std::string remedy) : remedy_(std::move(remedy)) {}

  /// Calls `draw` only if there is room for a picture of that size.
  void add_image(const std::string& name, Size size, const std::function<Image()>& draw);
  /// Counts pixels that a map refers to elsewhere.
  void add_pixels(std::int64_t pixels);
  void add_text(const std::string& name, std::string text) { bytes_[name] = std::move(text); }

  /// By their paths within the atlas's folder.
  void write(const FileSink& files) const;

 private:
  std::string remedy_;
  std::map<std::string, std::string> bytes_;
  std::int64_t pixels_ = 0;
};

}  // namespace seedmap
