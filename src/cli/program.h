// The program as a whole: what --help, --version, the man page and the completions all describe.
#pragma once

#include "cli/command.h"

namespace seedmap::cli {

constexpr const char* program_summary =
    "Seamless procedural maps from a seed and a parameter file.";

/// In the order of the help.
std::vector<Command> all_commands();

/// "seedmap 1.2.3".
std::string name_and_version();

/// A kind of file that the program reads, and the forms that it may have.
struct InputKind {
  std::string name;
  std::string forms;
};

std::vector<InputKind> input_kinds();

/// What --version prints.
std::string version_text();

}  // namespace seedmap::cli
