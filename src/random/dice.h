// Dice as players write them: 2d6+1.
#pragma once

#include <optional>
#include <string_view>

namespace seedmap {

struct Dice {
  static constexpr int max_count = 1000;
  static constexpr int max_number = 1'000'000;

  int count = 0;
  int sides = 1;
  int bonus = 0;

  /// Takes "3d6", "d20", "2d6+1", "1d4-1" or a plain number, in either case.
  static std::optional<Dice> parse(std::string_view text);

  int least() const { return count + bonus; }
  int most() const { return count * sides + bonus; }

  /// One draw for each die.
  template <class Stream>
  int roll(Stream& stream) const {
    int sum = bonus;
    for (int die = 0; die < count; ++die) sum += static_cast<int>(stream.between(1, sides));
    return sum;
  }
};

}  // namespace seedmap
