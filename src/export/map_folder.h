// Makes a map piece by piece, and writes its folder.
#pragma once

#include "export/manifest.h"

namespace seedmap {

struct MapRequest {
  const MapWriter& writer;
  World world;
  Rect window;
  int threads = 1;
  Progress progress{};
};

struct MapReport {
  Digests layers;
  std::vector<BlockCount> blocks;
  /// Empty unless a folder was written.
  std::string manifest_digest{};
};

Digests layer_digests(const Map& map);

/// Holds one piece at a time. Without `files` it only makes the digests.
MapReport make_pieces(const MapRequest& request, const FileSink& files = {});

/// Writes the map's files into `folder`, and its manifest last.
MapReport write_map_folder(const MapRequest& request, const fs::path& folder);

}  // namespace seedmap
