#include "core/problems.h"

#include <algorithm>

namespace seedmap {

void Problems::add(std::string_view message) {
  constexpr std::size_t most_lines = 20;
  for (const std::string& line : split(message, "\n")) {
    if (std::ranges::count(lines_, line) == 0) lines_.push_back(line);
    if (lines_.size() == most_lines) refuse_any();
  }
}

void Problems::refuse_any() const {
  if (!lines_.empty()) throw InputError(join(lines_, "\n"));
}

}  // namespace seedmap
