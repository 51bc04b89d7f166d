#include "core/problems.h"

#include <algorithm>

namespace seedmap {

void Problems::add(std::string_view message) {
  constexpr std::size_t most_lines = 20;
  while (!message.empty()) {
    // An indented line belongs to the one before it.
    std::size_t end = message.find('\n');
    while (end != std::string_view::npos && message.substr(end).starts_with("\n "))
      end = message.find('\n', end + 1);
    const std::string line(trimmed(message.substr(0, end)));
    message.remove_prefix(std::min(end, message.size() - 1) + 1);
    if (std::ranges::count(lines_, line) == 0) lines_.push_back(line);
    if (lines_.size() == most_lines) refuse_any();
  }
}

void Problems::refuse_any() const {
  if (!lines_.empty()) throw InputError(join(lines_, "\n"));
}

}  // namespace seedmap
