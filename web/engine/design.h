// The parameter file that is being edited, once it has loaded.
#pragma once

#include "protocol.h"
#include "world/checked_file.h"
#include "world/map.h"

namespace seedmap::explorer {

/// A parameter file that has `text` in place of what lies at `path`.
ParameterFile edited_file(const fs::path& path, const std::string& text,
                          const FileReader& read = read_file);

/// From a request's "key".
WorldKey key_in(const Json& request);

class Design {
 public:
  Design(const fs::path& path, const std::string& text, CatalogCache& catalogs);

  const Recipe& recipe() const { return recipe_; }
  PatchCache& cache() { return cache_; }

  /// The file with its defaults filled in, and its tables read.
  const Json& document() const { return checked_.document(); }
  /// The index, in the file's "stages", of the stage that gives a layer.
  int entry_of(int layer) const { return entries_[layer]; }
  /// Of a place such as "stages[2].rules[0]", if the text has it.
  std::optional<int> line_of(const std::string& steps) const;

  /// The layers that `--set layers=NAME` exports; without a name, the file's own.
  std::vector<int> layers_for(const std::string& name) const;

  /// The file's stages and one more, built anew. The new one's layers and passes come last. It may
  /// take over the stream of a stage that it does not read.
  StageGraph graph_with(Json probe) const;

 private:
  Recipe recipe_;
  CheckedFile checked_;
  std::map<std::string, TextPlace> places_;
  std::vector<int> entries_;
  PatchCache cache_{std::size_t{64} << 20};
};

/// Its sizes, stages, names and warnings.
Json describe(Design& design, const Json& request);
/// Every file that it reads, itself included.
Json list_inputs(Design& design, const Json& request);

}  // namespace seedmap::explorer
