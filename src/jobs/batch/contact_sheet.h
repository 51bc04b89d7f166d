// Thumbnails of a batch's maps, with their seeds.
#pragma once

#include "jobs/batch/batch_plan.h"
#include "jobs/destination.h"

namespace seedmap {

/// Stages contact-sheet.png, and numbered ones after it for a long batch. Those of the `known`
/// ones that would come out the same are left alone.
ContactSheets write_contact_sheets(const BatchPlan& plan, const ContactSheets& known, int threads,
                                   Destination& destination, const Listener& listener);

}  // namespace seedmap
