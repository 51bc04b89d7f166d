// Field tables as Markdown, for the reference page.
#pragma once

#include "params/fields.h"

namespace seedmap {

/// A table of the record's keys, then a section for each record or kind within it.
std::string reference_page(const Type& record, std::string_view title);

}  // namespace seedmap
