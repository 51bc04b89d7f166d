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

Seed code_seed(std::string_view code) { return static_cast<Seed>(parse_code(code)); }

std::optional<std::string> code_notice(std::string_view code) {
  if (code_seed(code) == parse_code(code)) return std::nullopt;
  return fmt::format("the code {} is past 1Z141Z3 and wraps to {}", code,
                     seed_code(code_seed(code)));
}

std::string seed_line(Seed seed) { return fmt::format("seed {} (code {})", seed, seed_code(seed)); }

}  // namespace seedmap
