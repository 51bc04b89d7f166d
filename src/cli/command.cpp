#include "cli/command.h"

#include "core/error.h"

namespace seedmap::cli {

std::optional<int> Arguments::integer(const std::string& name, int least, int most) const {
  if (!has(name)) return std::nullopt;
  const std::optional<int> number = parse_number<int>(text(name));
  if (!number || *number < least || *number > most) {
    refuse("{}: \"{}\" is not a whole number from {} to {}", name, text(name), least, most);
  }
  return number;
}

std::optional<std::pair<std::int64_t, std::int64_t>> Arguments::pair(
    const std::string& name, std::string_view example) const {
  if (!has(name)) return std::nullopt;
  const Names parts = split(text(name), ",xX");
  const auto first = parse_number<std::int64_t>(parts.front());
  const auto second = parse_number<std::int64_t>(parts.back());
  if (parts.size() != 2 || !first || !second) {
    refuse("{}: \"{}\" is not two whole numbers such as {}", name, text(name), example);
  }
  return std::pair(*first, *second);
}

Options operator+(Options first, const Options& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

}  // namespace seedmap::cli
