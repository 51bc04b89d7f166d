// Seeds as people write them: a number or a seven-character code.
#pragma once

#include <string>
#include <string_view>

#include "random/hash.h"

namespace seedmap {

/// Takes decimal digits only, and refuses anything past 32 bits.
Seed parse_seed(std::string_view text);

/// Whether an entry of a list of seeds is a phrase: a date, or text that does not start like a
/// number.
bool is_phrase(std::string_view text);

std::string seed_code(Seed seed);

/// The number that a code spells, in either case. It may lie past 32 bits; its low bits are the
/// seed.
std::uint64_t parse_code(std::string_view code);

}  // namespace seedmap
