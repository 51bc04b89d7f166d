// Field tables as JSON Schema, for editors.
#pragma once

#include "params/fields.h"

namespace seedmap {

/// Draft 7, which editors support best. The defaults are those of the newest format.
std::string json_schema(const Type& type, std::string_view title);

}  // namespace seedmap
