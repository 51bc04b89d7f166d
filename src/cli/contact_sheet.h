// Thumbnails of a batch's maps, with their seeds.
#pragma once

#include "cli/batch_plan.h"
#include "core/staged_files.h"

namespace seedmap::cli {

/// Stages contact-sheet.png, and numbered ones after it for a long batch. Returns their digests.
Digests write_contact_sheets(const BatchPlan& plan, int threads, StagedFiles& staged,
                             Console& console);

}  // namespace seedmap::cli
