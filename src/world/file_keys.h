// The keys at the top of a parameter file.
#pragma once

#include "params/fields.h"

namespace seedmap {

constexpr int max_window_side = 1'000'000;

/// The field table of a whole parameter file, with the defaults of format 1.
const Type& parameter_file_type();

}  // namespace seedmap
