// The keys at the top of a parameter file.
#pragma once

#include "params/fields.h"

namespace seedmap {

constexpr int max_window_side = 1'000'000;

/// The field table of a whole parameter file, with the defaults of format 1.
const Type& parameter_file_type();

/// The same with only these kinds of stage, which is far quicker to make.
Type file_type_with(const Names& kind_names);

}  // namespace seedmap
