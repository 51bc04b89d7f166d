// Makes a map piece by piece, and writes its folder.
#pragma once

#include "core/staged_files.h"
#include "records/manifest.h"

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
  /// The new names of the files that were in its way.
  Names set_aside{};
};

Digests layer_digests(const Map& map);

/// Holds one piece at a time. Without `files` it only makes the digests.
MapReport make_pieces(const MapRequest& request, const FileSink& files = {});

/// Writes the map's files into `folder`, and its manifest last. Edited ones are set aside.
MapReport write_map_folder(const MapRequest& request, const fs::path& folder);
/// For a folder that is a batch's own, in which a changed file counts as damaged.
MapReport replace_map_folder(const MapRequest& request, StagedFiles& staged);

/// One sentence for each of the files that is missing or differs from its digest.
Names damaged_files(const Digests& files, const fs::path& folder);

struct Freshness {
  /// Why the folder does not hold the map; empty if it does.
  std::string fault;
  std::string manifest_digest{};
};

/// Goes by the manifest and the files, and generates nothing.
Freshness freshness(const MapRequest& request, const fs::path& folder);

}  // namespace seedmap
