// Stores the present version of a parameter file, so that its saves and manifests outlive a change.
#pragma once

#include "core/files.h"
#include "jobs/listener.h"

namespace seedmap {

/// Keeps the file and all that it reads, with these overrides, in the folder NAME.kept beside it.
void keep_version(const std::string& name, const Names& overrides, const Listener& listener);

}  // namespace seedmap
