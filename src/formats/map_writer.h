// The formats in which a map can be written.
#pragma once

#include "formats/tiled/atlas.h"
#include "world/map.h"

namespace seedmap {

struct OutputOptions {
  Names formats = {"png", "json"};
  /// Pixels to a cell, if the user chose.
  std::optional<int> scale;
  /// The side of the pieces in cells, if the map is written in pieces.
  std::optional<int> split;
  int extrusion = 0;
  bool links_tilesets = false;
  /// The release whose form Tiled maps have. Some loaders refuse a map that names none, as those of
  /// seedmap 0.1.0 did; it is empty to make one of those again.
  std::string tiled_version = "1.8.2";

  bool has(std::string_view format) const { return find_name(formats, format).has_value(); }
  bool has_tiled() const { return has("tmj") || has("tmx"); }

  /// The largest that is made at once.
  Size piece_size(Size window) const;
  int scale_for(const Recipe& recipe, Size window) const;
};

Names format_names();

/// Writes the maps of one recipe. Any number of threads may share it.
class MapWriter {
 public:
  MapWriter(const Recipe& recipe, OutputOptions options);

  const Recipe& recipe() const { return recipe_; }
  const OutputOptions& options() const { return options_; }

  /// The files of one piece of `window`, or of all of it, in each format, for `folder`.
  void write(const Map& piece, Rect window, int threads, const FileSink& files,
             const fs::path& folder = ".") const;

  /// The files that the pieces share: atlases, the legend, and the .world that places them.
  void write_shared(Rect window, const FileSink& files) const;

  /// Refuses a window whose picture, or number of pieces, would be past its limit.
  void check_size(Rect window) const;

  /// In row order; just the window, unless it is split.
  std::vector<Rect> pieces_of(Rect window) const;

 private:
  std::string stem_of(Rect piece, Rect window) const;

  const Recipe& recipe_;
  OutputOptions options_;
  std::optional<Atlases> atlases_;
};

}  // namespace seedmap
