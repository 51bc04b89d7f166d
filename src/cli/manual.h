// The man page and the shells' completions, written from the commands' own tables.
#pragma once

#include "cli/program.h"

namespace seedmap::cli {

/// What `seedmap manual` can print.
Names manual_forms();

std::string man_page();
std::string bash_completion();
std::string zsh_completion();
std::string fish_completion();

inline bool is_positional(const Option& option) { return !option.names.starts_with('-'); }

inline bool repeats(const Option& option) {
  return option.count == Option::Count::Any || option.count == Option::Count::OneOrMore;
}

/// Puts a backslash before each of the characters in `special`.
std::string escaped(std::string_view text, std::string_view special);

}  // namespace seedmap::cli
