#pragma once

#include <string>

namespace seedmap {

/// The first of "name", "name 2", "name 3"… that is not taken.
std::string free_name(const std::string& name, const auto& is_taken) {
  std::string numbered = name;
  for (int number = 2; is_taken(numbered); ++number) numbered = name + ' ' + std::to_string(number);
  return numbered;
}

}  // namespace seedmap
