// Makes a map piece by piece, and writes its folder.
#pragma once

#include "core/staged_files.h"
#include "formats/map_export.h"
#include "jobs/destination.h"
#include "jobs/listener.h"
#include "records/manifest.h"

namespace seedmap {

/// An atlas that several maps use.
struct SharedAtlas {
  fs::path folder;
  /// Their digests, which every map's manifest lists.
  Digests files;
};

struct MapRequest {
  const MapWriter& writer;
  World world;
  Rect window;
  int threads = 1;
  Progress progress{};
  /// Otherwise the map has its own.
  std::optional<SharedAtlas> shared_atlas{};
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
MapReport make_pieces(const MapRequest& request, MapExport* files = nullptr);

/// Writes the request's shared atlas, if it has one and that is not as it should be. Returns a note
/// for each file that was set aside.
Names write_shared_atlas(const MapRequest& request);

/// By the files' paths within the atlas's folder.
Digests atlas_digests(const MapWriter& writer);

/// Writes the map's files, and its manifest last.
MapReport write_map_folder(const MapRequest& request, Destination& destination);

/// Refuses to share the atlas of formats that have none.
void check_has_atlas(const OutputOptions& output);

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
  /// The manifest that the map should have, and whether the folder's is another. That is so if the
  /// inputs have changed in a way that does not concern this map.
  std::string manifest{};
  bool has_old_manifest = false;
};

/// Goes by the manifest and the files, and generates nothing.
Freshness freshness(const MapRequest& request, const fs::path& folder);

/// For a folder that holds its map already. Returns the manifest's digest.
std::string renew_manifest(const Freshness& found, Destination& destination);

}  // namespace seedmap
