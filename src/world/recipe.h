// A parameter file, loaded and checked: all that a world needs except its seed.
#pragma once

#include <mutex>

#include "world/stage_graph.h"

namespace seedmap {

/// The newest format of parameter files, maps and manifests.
constexpr int current_format = 1;

constexpr int max_window_side = 1'000'000;
constexpr std::int64_t max_window_cells = std::int64_t{1} << 28;

/// What selects one world of a recipe, and one moment of it.
struct WorldKey {
  Seed seed = 0;
  Tick tick = 0;
  /// Without one the seed is used as it is, with the settings of floor 1.
  std::optional<int> floor{};

  bool operator==(const WorldKey&) const = default;
};

/// The field table of a whole parameter file.
const Type& parameter_file_type();

/// Refuses a file of a newer format by name, before its unknown keys can confuse the message.
void refuse_newer_format(const Json& document, const std::string& file);

struct ParameterFile {
  fs::path path;
  /// Whether `path` is among the presets' files, not on disk.
  bool built_in = false;
  /// Reads it and its assets in place of `read_file`.
  FileReader own_reader{};

  /// By its name or its edition.
  static ParameterFile preset(const std::string& name);
  FileReader reader() const;
};

/// Of the parsed values with sorted keys, so that layout and comments do not count.
std::string digest_of_parameters(const ParameterFile& file);

/// Immutable once loaded, so any number of threads may generate from one.
struct Recipe {
  ParameterFile file;
  /// The `--set` assignments that were applied, in order.
  Names overrides;
  /// Of the file's content, before the overrides.
  std::string digest;
  /// Only of a preset.
  std::string edition;
  AssetDigests assets;
  Names warnings;

  int format = current_format;
  std::string name;
  std::string version;
  Size size;
  int chunk_side = 0;
  CellLayout cell;
  Catalog catalog;
  StageGraph graph;
  /// Indexes of the stages whose layers are exported, bottom first.
  std::vector<int> exported;
};

/// Lets recipes with the same catalog share it, for as long as its files do not change.
struct CatalogCache {
  struct Entry {
    Catalog catalog;
    AssetDigests assets;
    Names warnings;
  };

  std::mutex mutex;
  std::map<std::string, Entry> entries;
};

Recipe load_recipe(const ParameterFile& file, const Names& overrides = {},
                   CatalogCache* catalogs = nullptr);

}  // namespace seedmap
