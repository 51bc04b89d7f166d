// Small text helpers that never consult the locale.
#pragma once

#include <charconv>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace seedmap {

using Names = std::vector<std::string>;

/// One list after another.
template <class T>
std::vector<T> operator+(std::vector<T> first, const std::vector<T>& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

constexpr bool is_digit(char byte) { return byte >= '0' && byte <= '9'; }
constexpr bool is_ascii_letter(char byte) { return (byte | 0x20) >= 'a' && (byte | 0x20) <= 'z'; }

/// Whether the byte belongs to the same UTF-8 character as the one before it.
constexpr bool continues_letter(char byte) { return (byte & 0xC0) == 0x80; }

/// Lowers ASCII letters only.
std::string lowercase(std::string_view text);

bool equal_ignoring_case(std::string_view a, std::string_view b);

std::string_view trimmed(std::string_view text);

/// Of a list written as text, or the cells of a table. Each takes far more memory than its text.
constexpr std::size_t max_parts = 1 << 21;

/// The trimmed parts between any of the characters in `separators`.
Names split(std::string_view text, std::string_view separators);

std::string join(const Names& parts, std::string_view separator);

/// The first few with commas between them, and how many more there are.
std::string abridged(const Names& parts);

/// "1 map", "2 maps".
std::string counted(std::size_t count, std::string_view noun);

/// The index of `name`, or failing that of the first name that differs only in letter case.
std::optional<int> find_name(const Names& names, std::string_view name);

/// Ends a message about an unknown name: ` (did you mean "fill"?)`, or a list of the valid ones.
std::string suggestion(std::string_view unknown, const Names& valid);

/// The number that is the whole of `text`, if it fits `T`.
template <class T>
std::optional<T> parse_number(std::string_view text) {
  T number{};
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error != std::errc{} || end != text.data() + text.size()) return std::nullopt;
  return number;
}

/// Two numbers with one of the `separators` between them, such as "64x48".
template <class T>
std::optional<std::pair<T, T>> parse_pair(std::string_view text, std::string_view separators) {
  const Names parts = split(text, separators);
  const std::optional<T> first = parse_number<T>(parts.front());
  const std::optional<T> second = parse_number<T>(parts.back());
  if (parts.size() != 2 || !first || !second) return std::nullopt;
  return std::pair(*first, *second);
}

}  // namespace seedmap
