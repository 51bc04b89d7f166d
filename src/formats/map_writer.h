// The formats in which a map can be written.
#pragma once

#include "core/sink.h"
#include "world/map.h"

namespace seedmap {

constexpr int max_extrusion = 16;

/// Where the art of a map lies, within its folder unless it is shared.
constexpr const char* atlas_name = "atlas";

struct OutputOptions {
  Names formats = {"png", "json"};
  /// Pixels to a cell, if the user chose.
  std::optional<int> scale;
  /// The side of the pieces in cells, if the map is written in pieces.
  std::optional<int> split;
  int extrusion = 0;
  bool links_tilesets = false;
  /// The release whose form Tiled maps have. Some loaders refuse a map that names none, as those of
  /// seedmap 0.1.0 did; it is empty to make one of those again, byte for byte.
  std::string tiled_version = "1.8.2";

  bool has(std::string_view format) const { return find_name(formats, format).has_value(); }
  bool has_tiled() const { return has("tmj") || has("tmx"); }
  bool has_atlas() const { return has_tiled() || has("tscn") || has("ldtk"); }

  /// The largest that is made at once.
  Size piece_size(Size window) const;
  int scale_for(const Recipe& recipe, Size window) const;
};

Names format_names();

struct MapArt;

/// What is the same for all maps of one recipe. Any number of threads may share it, each with a
/// MapExport of its own.
class MapWriter {
 public:
  MapWriter(const Recipe& recipe, OutputOptions options);

  const Recipe& recipe() const { return recipe_; }
  const OutputOptions& options() const { return options_; }
  const MapArt& art() const { return *art_; }

  /// Where the files will differ from the map or from what was asked, a sentence for each.
  Names remarks() const;

  /// By their paths within the atlas's folder.
  void write_atlas(const FileSink& files) const;

  /// Refuses a window whose picture, pieces or number of pieces would be past a limit.
  void check_size(Rect window) const;

  /// In row order; just the window, unless it is split.
  std::vector<Rect> pieces_of(Rect window) const;

 private:
  const Recipe& recipe_;
  OutputOptions options_;
  std::shared_ptr<const MapArt> art_;
};

}  // namespace seedmap
