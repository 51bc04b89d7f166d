// A parameter file, loaded and checked: all that a world needs except its seed.
#pragma once

#include <mutex>

#include "params/formats.h"
#include "world/basis.h"
#include "world/file_keys.h"
#include "world/stage_graph.h"

namespace seedmap {

constexpr std::int64_t max_window_cells = std::int64_t{1} << 28;

struct ParameterFile {
  fs::path path;
  /// Whether `path` is among the presets' files, not on disk.
  bool built_in = false;
  /// Reads it and its assets in place of `read_file`.
  FileReader own_reader{};
  /// The digest of the kept version that `own_reader` gives, if it is not the present one.
  std::string kept{};

  /// By its name or its edition.
  static ParameterFile preset(const std::string& name);
  FileReader reader() const;
};

/// Of the parsed values with sorted keys, so that layout and comments do not count.
std::string digest_of_parameters(const ParameterFile& file);

/// The edits of a manifest or a save, as one recipe names things; see source/carrying.h.
struct Carried;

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
  Basis basis;
  /// What may be wrong, and what is only worth knowing.
  Names warnings;
  Names notes;

  int format = newest_format;
  /// What the newest format would improve.
  Names gains;
  /// Whether work is done however long it is expected to take.
  bool is_patient = false;
  /// Whether the tiles that follow a layout follow its edits too.
  bool retiles = false;
  /// Whether maps give each object its id as a property.
  bool shows_object_ids = false;
  /// What edits once called things, and what they are called now.
  std::map<std::string, std::string> renamed;
  /// Only if it was loaded for a manifest or a save.
  std::shared_ptr<const Carried> carried;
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

struct LoadOptions {
  CatalogCache* catalogs = nullptr;
  /// How many of the first overrides come from a manifest or a save. Those were accepted once, and
  /// so always are.
  std::size_t recorded_overrides = 0;
};

/// A refusal has a line for each fault that was found.
Recipe load_recipe(const ParameterFile& file, const Names& overrides = {},
                   LoadOptions options = {});

}  // namespace seedmap
