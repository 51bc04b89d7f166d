#include "cli/command.h"

#include "core/error.h"

namespace seedmap::cli {

std::int64_t Arguments::whole_number(const std::string& name, std::int64_t least,
                                     std::int64_t most) const {
  const std::optional<std::int64_t> number = parse_number<std::int64_t>(text(name));
  if (!number || *number < least || *number > most) {
    refuse("{}: \"{}\" is not a whole number from {} to {}", name, text(name), least, most);
  }
  return *number;
}

std::optional<Arguments::Pair> Arguments::pair(const std::string& name,
                                               std::string_view example) const {
  if (!has(name)) return std::nullopt;
  const std::optional<Pair> numbers = parse_pair<std::int64_t>(text(name), ",xX");
  if (!numbers) refuse("{}: \"{}\" is not two whole numbers such as {}", name, text(name), example);
  return numbers;
}

std::optional<Size> Arguments::size(const std::string& name, std::string_view example,
                                    int most) const {
  if (!has(name)) return std::nullopt;
  const auto [first, second] = *pair(name, example);
  if (std::min(first, second) < 1 || std::max(first, second) > most)
    refuse("{}: both numbers run from 1 to {}", name, most);
  return Size{static_cast<int>(first), static_cast<int>(second)};
}

std::optional<Block> Arguments::place(const std::string& name) const {
  if (!has(name)) return std::nullopt;
  const auto [x, y] = *pair(name, "3,-7");
  if (std::min(x, y) < -world_limit || std::max(x, y) > world_limit) {
    refuse("{}: chunk {},{} lies outside the world", name, x, y);
  }
  return Block{static_cast<int>(x), static_cast<int>(y)};
}

std::optional<Arguments::Pair> Arguments::range(const std::string& name, std::int64_t least,
                                                std::int64_t most) const {
  if (!has(name)) return std::nullopt;
  const std::string_view whole = text(name);
  const std::size_t dots = whole.find("..");
  const auto first = parse_number<std::int64_t>(trimmed(whole.substr(0, dots)));
  const auto last = dots == std::string::npos
                        ? first
                        : parse_number<std::int64_t>(trimmed(whole.substr(dots + 2)));
  if (!first || !last || std::min(*first, *last) < least || std::max(*first, *last) > most) {
    refuse("{}: \"{}\" is not a range such as 1..10, of whole numbers from {} to {}", name, whole,
           least, most);
  }
  if (*last < *first) refuse("{}: {} runs backwards; write {}..{}", name, whole, *last, *first);
  return Pair(*first, *last);
}

std::optional<std::string> Arguments::choice(const std::string& name, const Names& choices) const {
  if (!has(name)) return std::nullopt;
  const std::optional<int> index = find_name(choices, text(name));
  if (!index) refuse("{}: \"{}\" is not one of: {}", name, text(name), join(choices, ", "));
  return choices[*index];
}

void Arguments::at_most_one_of(const Names& names) const {
  if (std::ranges::count_if(names, [&](const std::string& name) { return has(name); }) > 1) {
    refuse("give only one of {}", join(names, ", "));
  }
}

}  // namespace seedmap::cli
