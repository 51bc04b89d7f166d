// Meets the rules that concern a whole map, counts and a connected path, by solving small windows
// anew and keeping those that bring it no farther from them.
#pragma once

#include "stages/wfc/bounded/board.h"

namespace seedmap::wfc {

/// What could not be put right within the budget of steps.
struct Shortfall {
  JsonPath rule;
  std::string problem;
};

std::optional<Shortfall> repair(Board& board, Stream& stream);

}  // namespace seedmap::wfc
