// Included before every file with MinGW's g++ 12. Its library gives a path's text in UTF-8, but
// reads text as Latin-1, so no letter beyond ASCII would survive.
#pragma once

#include <filesystem>

template <>
inline auto std::filesystem::path::_S_convert(const char* first, const char* last) {
  return __detail::__wstr_from_utf8(std::string_view(first, last));
}
