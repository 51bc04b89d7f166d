// The floors to which something applies: "3", "1..5", "6.." or "..5".
#pragma once

#include "codecs/json.h"

namespace seedmap {

constexpr int max_floor = 1'000'000;

struct FloorRange {
  int first = 1;
  int last = max_floor;

  bool contains(int floor) const { return floor >= first && floor <= last; }
};

/// Also takes "1-5" and "6+", as people write them in a spreadsheet.
FloorRange parse_floor_range(std::string_view text, const JsonPath& place);

}  // namespace seedmap
