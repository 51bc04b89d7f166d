// Writes the files of one map, piece by piece.
#pragma once

#include "formats/map_writer.h"

namespace seedmap {

class LdtkProject;

class MapExport {
 public:
  /// `folder` is where the files will lie. `shared_atlas` leads from there to an atlas that the
  /// caller writes; without it the map gets its own.
  MapExport(const MapWriter& writer, Rect window, FileSink files, fs::path folder = ".",
            std::optional<std::string> shared_atlas = std::nullopt);

  /// One of the writer's pieces of the window, in each format.
  void add(const Map& piece, int threads);

  /// The files that the pieces share: the atlas, the legend, and those that place the pieces.
  void finish();

 private:
  std::string stem_of(Rect piece) const;
  std::vector<std::pair<std::string, Rect>> files_of_pieces(std::string_view extension) const;
  std::string atlas() const { return shared_atlas_.value_or(atlas_name); }

  const MapWriter& writer_;
  Rect window_;
  FileSink files_;
  fs::path folder_;
  std::optional<std::string> shared_atlas_;
  std::shared_ptr<LdtkProject> ldtk_;
};

}  // namespace seedmap
