// Earlier versions of a parameter file and of all that it read, which `seedmap keep` has stored.
//
// They lie beside world.json in the folder world.kept. Each file there is named by the digest of
// its bytes, so versions share what they have in common. An index says which is which, since a game
// may give its files from memory, where no folder can be listed.
#pragma once

#include "records/manifest.h"
#include "records/save_file.h"

namespace seedmap {

constexpr const char* kept_index_name = "index.json";
constexpr std::size_t max_kept_versions = 1024;
constexpr std::size_t max_kept_files = 16'384;

struct KeptVersion {
  /// The parameter file's own.
  std::string version;
  /// As a save has it, and as a manifest has it.
  std::string digest;
  std::string parameters_digest;
  /// From `kept_name` to the name of the copy.
  std::map<std::string, std::string> files{};
};

using KeptVersions = std::vector<KeptVersion>;

fs::path kept_folder(const fs::path& parameter_file);

/// How the index names a file that was read as `path`.
std::string kept_name(const fs::path& path, const fs::path& parameter_file);
std::string name_of_copy(const fs::path& path, std::string_view bytes);

/// Oldest first. There are none without an index.
KeptVersions read_kept_versions(const ParameterFile& file);
std::string kept_index_text(const KeptVersions& versions);

/// `file` as it was when the record was made, if that version was kept.
std::optional<ParameterFile> kept_for(const Save& save, const ParameterFile& file);
std::optional<ParameterFile> kept_for(const Manifest& manifest, const ParameterFile& file);

}  // namespace seedmap
