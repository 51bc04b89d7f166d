// Writes a first parameter file for an LDtk project: an endless level like one of its own, dressed
// by its rules.
#pragma once

#include "jobs/init/starters.h"

namespace seedmap {

Starter ldtk_starter(const ArtRequest& request);

}  // namespace seedmap
