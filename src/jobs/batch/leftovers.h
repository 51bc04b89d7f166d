// What earlier batches left in a folder, and how it is cleared away.
#pragma once

#include "jobs/destination.h"
#include "jobs/listener.h"
#include "records/layer_digests.h"

namespace seedmap {

/// The folders of a batch's maps, relative to its own.
struct ListedFolders {
  std::int64_t count;
  std::function<std::string(std::int64_t)> at;
};

/// The folders NAME/SEED, and their floors and ticks, that have a manifest and are not listed.
/// Links are not followed.
Names unlisted_maps(const fs::path& root, const ListedFolders& listed);

void note_unlisted_maps(const Names& unlisted, const fs::path& root, const Listener& listener);

/// What a batch still needs, besides its maps.
struct InUse {
  InputFiles inputs;
  Digests contact_sheets;
  /// Unknown if a map has failed.
  std::optional<std::vector<fs::path>> atlases;
};

/// Removes only files that are as seedmap wrote them. A map with an edited file stays whole.
void prune(const Names& unlisted, const fs::path& root, const InUse& in_use,
           const Listener& listener);

}  // namespace seedmap
