// The shell that tests run the program from. Under Wine it is that of the system around.
#pragma once

#include "core/files.h"

namespace seedmap::test {

bool is_under_wine();

/// Runs the text with `sh`, and returns the exit status.
int shell(const std::string& script);

/// The path in quotes, as that shell knows it.
std::string shell_word(const fs::path& path);

/// With `/` between the folders of each path, as the tests expect it.
std::string with_slashes(std::string message);

}  // namespace seedmap::test
