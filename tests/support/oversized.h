// An input just past each limit. The tests check the refusals, and the benchmark times them.
#pragma once

#include "support/scratch.h"

namespace seedmap::test {

struct Oversized {
  std::string name;
  /// Part of the message.
  std::string refusal;
  /// Writes the files, and returns the program's arguments.
  std::function<std::string(const Scratch&)> prepare;
};

std::vector<Oversized> oversized_inputs();

/// Shell text that holds the command after it to a gigabyte.
std::string memory_cap();

}  // namespace seedmap::test
