// Regenerates maps, and compares them, their inputs and their files with their manifests.
#pragma once

#include "core/files.h"
#include "jobs/listener.h"

namespace seedmap {

/// `path` is a save, a manifest, an index, or the folder of one. Complains of each difference, and
/// returns whether there was none.
bool verify(const fs::path& path, int threads, const Listener& listener);

}  // namespace seedmap
