// Makes a map piece by piece, and writes its folder.
#pragma once

#include "core/staged_files.h"
#include "jobs/destination.h"
#include "jobs/listener.h"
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
  Names shortfalls{};
  /// Empty unless a folder was written.
  std::string manifest_digest{};
  Destination::Outcome files{};
};

/// Holds one piece at a time. Without `files` it only makes the digests.
MapReport make_pieces(const MapRequest& request, const FileSink& files = {},
                      const fs::path& folder = ".");

/// Writes the map's files, and its manifest last.
MapReport write_map_folder(const MapRequest& request, Destination& destination);

/// Says the recipe's notes and warnings.
void report_on(const Recipe& recipe, const Listener& listener);

/// Refuses a picture that would be too large, and says if its scale is lowered.
void check_picture(const OutputOptions& output, const Recipe& recipe, Size window,
                   const Listener& listener);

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
