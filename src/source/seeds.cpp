#include "source/seeds.h"

#include "codecs/json.h"
#include "core/error.h"

namespace seedmap {

Seed phrase_seed(std::string_view phrase) {
  if (phrase.empty()) refuse("the seed phrase is empty");
  if (!is_utf8(phrase))
    refuse("the seed phrase \"{}\" is not UTF-8 text; its bytes are the seed {}", as_utf8(phrase),
           name_hash(phrase));
  return name_hash(phrase);
}

std::optional<std::string> phrase_notice(std::string_view phrase) {
  // Accents, the vowels and finals of Hangul, and the voicing marks of kana. UTF-8 sorts as they
  // do.
  constexpr std::pair<std::string_view, std::string_view> combining[] = {
      {"\u0300", "\u036F"}, {"\u1161", "\u11C2"}, {"\u3099", "\u309A"}};
  for (std::size_t at = 0; at < phrase.size(); ++at) {
    for (const auto& [first, last] : combining) {
      const std::string_view letter = phrase.substr(at, first.size());
      if (letter < first || letter > last) continue;
      return fmt::format(
          "the phrase \"{}\" has a combining mark; the same phrase with whole letters gives "
          "another seed",
          phrase);
    }
  }
  return std::nullopt;
}

Seed code_seed(std::string_view code) { return static_cast<Seed>(parse_code(code)); }

std::optional<std::string> code_notice(std::string_view code) {
  if (code_seed(code) == parse_code(code)) return std::nullopt;
  return fmt::format("the code {} is past 1Z141Z3 and wraps to {}", code,
                     seed_code(code_seed(code)));
}

std::string seed_line(Seed seed) { return fmt::format("seed {} (code {})", seed, seed_code(seed)); }

}  // namespace seedmap
