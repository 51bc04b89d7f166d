#include "random/dice.h"

#include "core/text.h"

namespace seedmap {

std::optional<Dice> Dice::parse(std::string_view text) {
  bool valid = true;
  const auto number = [&](std::string_view digits, int least, int most) {
    const int value = parse_number<int>(trimmed(digits)).value_or(-1);
    valid &= value >= least && value <= most;
    return value;
  };

  Dice dice;
  const std::size_t d = text.find_first_of("dD");
  if (d == std::string_view::npos) {
    dice.bonus = number(text, 0, max_number);
  } else {
    const std::size_t sign = text.find_first_of("+-", d);
    dice.count = d == 0 ? 1 : number(text.substr(0, d), 1, max_count);
    dice.sides = number(text.substr(d + 1, sign - d - 1), 1, max_number);
    if (sign != std::string_view::npos) {
      dice.bonus = (text[sign] == '-' ? -1 : 1) * number(text.substr(sign + 1), 0, max_number);
    }
  }
  return valid ? std::optional(dice) : std::nullopt;
}

}  // namespace seedmap
