#include "core/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "core/error.h"

namespace seedmap {
namespace {

std::size_t edit_distance(std::string_view from, std::string_view to) {
  std::vector<std::size_t> row(to.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : from) {
    std::size_t diagonal = row[0]++;
    for (std::size_t i = 1; i < row.size(); ++i) {
      const std::size_t replaced = diagonal + (letter == to[i - 1] ? 0 : 1);
      diagonal = row[i];
      row[i] = std::min({replaced, row[i] + 1, row[i - 1] + 1});
    }
  }
  return row.back();
}

char lower_letter(char letter) {
  return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

bool is_blank_letter(char letter) {
  return letter == ' ' || letter == '\t' || letter == '\r' || letter == '\n';
}

}  // namespace

std::string lowercase(std::string_view text) {
  std::string lowered(text);
  for (char& letter : lowered) letter = lower_letter(letter);
  return lowered;
}

bool equal_ignoring_case(std::string_view a, std::string_view b) {
  return std::equal(a.begin(), a.end(), b.begin(), b.end(),
                    [](char x, char y) { return lower_letter(x) == lower_letter(y); });
}

std::string_view trimmed(std::string_view text) {
  while (!text.empty() && is_blank_letter(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_blank_letter(text.back())) text.remove_suffix(1);
  return text;
}

Names split(std::string_view text, std::string_view separators) {
  Names parts;
  while (true) {
    const std::size_t end = text.find_first_of(separators);
    parts.emplace_back(trimmed(text.substr(0, end)));
    if (end == std::string_view::npos) return parts;
    if (parts.size() == max_parts) refuse("a list has more than the limit of {} parts", max_parts);
    text.remove_prefix(end + 1);
  }
}

std::string join(const Names& parts, std::string_view separator) {
  std::string joined;
  for (const std::string& part : parts) {
    if (&part != parts.data()) joined += separator;
    joined += part;
  }
  return joined;
}

std::string abridged(const Names& parts) {
  constexpr std::size_t shown = 12;
  if (parts.size() <= shown + 1) return join(parts, ", ");
  return join({parts.begin(), parts.begin() + shown}, ", ") + " and " +
         std::to_string(parts.size() - shown) + " more";
}

std::string counted(std::size_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::optional<int> find_name(const Names& names, std::string_view name) {
  auto found = std::find(names.begin(), names.end(), name);
  if (found == names.end()) {
    found = std::find_if(names.begin(), names.end(), [&](const std::string& other) {
      return equal_ignoring_case(other, name);
    });
  }
  if (found == names.end()) return std::nullopt;
  return static_cast<int>(found - names.begin());
}

std::string suggestion(std::string_view unknown, const Names& valid) {
  if (valid.empty()) return "";
  // Only the start of a name is compared, so that a huge one costs no more than a usual one.
  const auto start = [](std::string_view name) { return lowercase(name.substr(0, 64)); };
  const auto distance = [&](const auto& name) {
    return edit_distance(start(unknown), start(name));
  };
  const std::string& nearest =
      *std::min_element(valid.begin(), valid.end(),
                        [&](const auto& a, const auto& b) { return distance(a) < distance(b); });
  if (2 * distance(nearest) > unknown.size() && valid.size() <= 16) {
    return fmt::format(" (choose from: {})", join(valid, ", "));
  }
  return fmt::format(" (did you mean \"{}\"?)", nearest);
}

}  // namespace seedmap
