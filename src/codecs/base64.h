// Bytes as Base64 text, and back. None of the libraries that every build has can do this.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace seedmap {

/// The texts of several parts can be joined, if all but the last have a multiple of 3 bytes.
std::string base64_text(std::string_view bytes);

/// Passes over blanks and line ends. Nothing if the text has any other stray character.
std::optional<std::string> parse_base64(std::string_view text);

}  // namespace seedmap
