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

/// The arguments, with `--threads 1` if their command takes it.
std::string on_one_thread(const std::string& arguments);

/// The pattern once for each number from 0, which stands in it as {0}.
std::string numbered(int count, std::string_view pattern, std::string_view separator = ", ");

/// Shell text that holds the command after it to a gigabyte.
std::string memory_cap();

}  // namespace seedmap::test
