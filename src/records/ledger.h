// Which files in a folder are still as seedmap wrote them.
//
// The folder's manifest vouches for its own files. A hidden file, the ledger, vouches for any
// others: those of earlier maps, pictures of tilesets, and those of a run that is under way or was
// killed.
#pragma once

#include <set>

#include "core/staged_files.h"
#include "records/layer_digests.h"

namespace seedmap {

constexpr const char* ledger_name = ".seedmap-left";

class Ledger {
 public:
  /// Whatever cannot be read vouches for nothing.
  explicit Ledger(const fs::path& folder);

  bool lists(const std::string& name) const { return digests_.contains(name); }
  bool vouches_for(const std::string& name, const std::string& digest) const;

  /// Before files get their names, so that old and new ones are both known if the run is killed.
  void expect(const Digests& coming, StagedFiles& staged);

  /// Afterwards. Returns the files of earlier runs that are still there, and in no manifest.
  Names settle(const Digests& written, StagedFiles& staged);

 private:
  void store(StagedFiles& staged) const;

  std::map<std::string, std::set<std::string>> digests_;
};

/// Whether a run was killed after it gave the manifest its name, and before it settled the ledger.
bool is_unsettled(const fs::path& folder);

}  // namespace seedmap
