#include "random/seed_text.h"

#include "core/error.h"
#include "core/text.h"

namespace seedmap {
namespace {

constexpr std::string_view code_digits = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";
constexpr int code_base = 36;
constexpr std::size_t code_length = 7;

}  // namespace

Seed parse_seed(std::string_view text) {
  const std::optional<Seed> seed = parse_number<Seed>(text);
  if (!seed) refuse("the seed \"{}\" is not a whole number from 0 to 4294967295", text);
  return *seed;
}

bool is_phrase(std::string_view text) {
  const Names parts = split(text, "-");
  const bool is_date = parts.size() == 3 && text.size() == 10 && parts[0].size() == 4 &&
                       text.find_first_not_of("0123456789-") == std::string_view::npos;
  return is_date || (!text.empty() && text.find_first_of("0123456789+-.[{") != 0);
}

std::string seed_code(Seed seed) {
  std::string code(code_length, '0');
  for (auto digit = code.rbegin(); seed > 0; seed /= code_base) {
    *digit++ = code_digits[seed % code_base];
  }
  return code;
}

std::uint64_t parse_code(std::string_view code) {
  std::uint64_t number = 0;
  const char* end = code.data() + code.size();
  if (code.size() != code_length ||
      std::from_chars(end - code.size(), end, number, code_base).ptr != end) {
    refuse("the code \"{}\" is not seven letters and digits, such as 00009IX", code);
  }
  return number;
}

}  // namespace seedmap
