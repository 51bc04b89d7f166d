// Keeps a map from taking the place of someone's work.
#pragma once

#include "records/manifest.h"

namespace seedmap {

/// Refuses the parameter file and its assets.
void refuse_replacing_input(const fs::path& target, const Recipe& recipe);

/// Refuses a file that lacks this key near its start, and so is not one of ours.
void refuse_replacing_other(const fs::path& target, std::string_view key);

/// Renames those of the coming files that lie in `folder` already, unless they are as an earlier
/// run wrote them. Returns the new names.
Names set_aside_edited(const Digests& coming, const fs::path& folder);

}  // namespace seedmap
