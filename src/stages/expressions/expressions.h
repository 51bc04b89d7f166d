// Turns the expressions of a parameter file into passes.
#pragma once

#include "stages/stage.h"

namespace seedmap {

Type expression_type();

/// Gives the value with so many binary places, kept within what a cell holds. A field has 16.
PassId add_amount(const Value& text, int places, StageBuilder& builder);

/// Is not zero where the expression holds. Refuses one that is only a number.
PassId add_condition(const Value& text, StageBuilder& builder);

}  // namespace seedmap
