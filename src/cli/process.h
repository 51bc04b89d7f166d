// How the program meets its system. `posix` and `windows` define it.
#pragma once

#include <cstdio>

#include "core/text.h"

namespace seedmap::cli {

/// Makes the standard streams carry bytes as they are, and a failed write an error. Returns the
/// words after the program's name, in UTF-8.
Names start_process(int argc, char** argv);

/// Whether a person sees the stream, on a screen that understands colours.
bool is_terminal(std::FILE* stream);

}  // namespace seedmap::cli
