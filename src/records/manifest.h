// manifest.json: everything that went into a map, and digests of what came out.
#pragma once

#include "formats/map_writer.h"
#include "records/layer_digests.h"
#include "records/provenance.h"

namespace seedmap {

constexpr const char* manifest_name = "manifest.json";

struct Manifest {
  Provenance world;
  std::string parameters_digest;
  Digests assets;
  OutputOptions output;
  Digests layers;
  Digests files;
};

/// Of a map's files; see world/basis.h.
std::string basis_of_files(const MapWriter& writer, std::optional<int> floor);

/// For a manifest in `folder`.
std::string manifest_text(const MapWriter& writer, const World& world, Rect window,
                          const Digests& layers, const Digests& files, const fs::path& folder);

/// Whether a file that a manifest lists lies outside its folder, in an atlas that maps share.
inline bool is_shared_file(const std::string& path) { return path.starts_with("../"); }

/// Of files, by their paths.
Digests read_digests(const Value& table);
Digests recorded_digests(const Digests& files);

Type manifest_type();

bool is_manifest(const Json& document);
Manifest read_manifest(Json document, const fs::path& path);
Manifest read_manifest(const fs::path& path);

/// One sentence for each input that differs from what the manifest recorded.
Names changed_inputs(const Manifest& manifest, const ParameterFile& file);

}  // namespace seedmap
