// A seed from what someone typed, the same for every command, for lists and for the library.
#pragma once

#include <optional>

#include "random/seed_text.h"

namespace seedmap {

/// Refuses an empty one, which is more likely a script's unset variable, and one that is not UTF-8,
/// which would give another seed on another machine.
Seed phrase_seed(std::string_view phrase);

/// "é" is one character on most keyboards, and "e" with a combining accent in some file names and
/// pasted text. The two look alike and give different seeds. This says so of the second.
std::optional<std::string> phrase_notice(std::string_view phrase);

Seed code_seed(std::string_view code);

/// Seven characters can spell more than 32 bits. If they do, this says which seed they wrap to.
std::optional<std::string> code_notice(std::string_view code);

/// "seed 12345 (code 00009IX)", for the log.
std::string seed_line(Seed seed);

}  // namespace seedmap
