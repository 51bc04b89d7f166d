#include "core/file_names.h"

namespace seedmap {

Names file_stems(const Names& names) {
  constexpr std::size_t longest = 80;
  Names stems;
  for (const std::string& name : names) {
    std::string plain;
    for (const char letter : name) {
      if (plain.size() >= longest && !continues_letter(letter)) break;
      const bool kept =
          (letter & 0x80) != 0 || letter == '-' || is_digit(letter) || is_ascii_letter(letter);
      plain += kept ? letter : '_';
    }
    std::string stem = plain;
    for (int number = 2; stem.empty() || find_name(stems, stem); ++number) {
      stem = plain + '_' + std::to_string(number);
    }
    stems.push_back(stem);
  }
  return stems;
}

}  // namespace seedmap
