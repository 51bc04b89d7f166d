// A folder that was given in place of a file.
#pragma once

#include "core/files.h"

namespace seedmap {

/// Refuses a path that is a folder's, and names the files that may have been meant.
void refuse_folder(const fs::path& path);

}  // namespace seedmap
