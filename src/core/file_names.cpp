#include "core/file_names.h"

namespace seedmap {

Names file_stems(const Names& names) {
  constexpr std::size_t longest = 80;
  Names stems;
  for (const std::string& name : names) {
    std::string plain;
    for (const char letter : name) {
      const auto byte = static_cast<unsigned char>(letter);
      const bool continues_letter = (byte & 0xC0) == 0x80;
      if (plain.size() >= longest && !continues_letter) break;
      const bool kept = byte >= 0x80 || letter == '-' || (letter >= '0' && letter <= '9') ||
                        ((byte | 0x20) >= 'a' && (byte | 0x20) <= 'z');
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
