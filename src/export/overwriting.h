// Keeps a map from taking the place of someone's work.
#pragma once

#include "export/manifest.h"

namespace seedmap {

/// Refuses the parameter file and its assets.
void refuse_replacing_input(const fs::path& target, const Recipe& recipe);

/// Refuses a file that does not start as a batch's index does.
void refuse_replacing_other_index(const fs::path& target);

/// Renames those of the coming files that lie in `folder` already, if they were edited since its
/// manifest listed them, or if it has no manifest. Returns the new names.
Names set_aside_edited(const Digests& coming, const fs::path& folder);

}  // namespace seedmap
