// The shell that tests run the program from. Under Wine it is that of the system around.
#pragma once

#include "core/files.h"

namespace seedmap::test {

/// Runs the text with `sh`, and returns the exit status.
int shell(const std::string& script);

/// The path in quotes, as that shell knows it.
std::string shell_word(const fs::path& path);

}  // namespace seedmap::test
