// Finds the lines and columns of the values in a JSON text.
#include <nlohmann/json.hpp>

#include "codecs/json.h"

namespace seedmap {
namespace {

/// The library's parser does not tell where a value lies. The text is known to be valid, so
/// finding that takes no more than following its brackets, commas, strings and comments.
class PlaceFinder {
 public:
  explicit PlaceFinder(std::string_view text) : rest_(text) {
    if (rest_.starts_with("\uFEFF")) rest_.remove_prefix(3);
  }

  std::map<std::string, TextPlace> find() {
    read_value({});
    return std::move(places_);
  }

 private:
  std::string_view take(std::size_t length) {
    const std::string_view taken = rest_.substr(0, length);
    for (const char byte : taken) {
      const bool continues_letter = (byte & 0xC0) == 0x80;
      at_ = byte == '\n' ? TextPlace{at_.line + 1, 1}
                         : TextPlace{at_.line, at_.column + !continues_letter};
    }
    rest_.remove_prefix(taken.size());
    return taken;
  }

  /// Passes over blanks, comments, colons and commas, and returns the mark after them.
  char next_mark() {
    while (true) {
      take(rest_.find_first_not_of(" \t\r\n:,"));
      if (!rest_.starts_with('/')) return rest_.front();
      take(rest_.starts_with("//") ? rest_.find_first_of("\r\n") : rest_.find("*/", 2) + 2);
    }
  }

  std::string_view take_string() {
    std::size_t end = 1;
    while (rest_[end] != '"') end += rest_[end] == '\\' ? 2 : 1;
    return take(end + 1);
  }

  void read_value(const JsonPath& path) {
    const char first = next_mark();
    if (first == '"') {
      take_string();
    } else if (first == '{' || first == '[') {
      read_entries(path);
    } else {
      take(rest_.find_first_of(" \t\r\n,]}/"));
    }
  }

  void read_entries(const JsonPath& path) {
    const bool has_keys = take(1) == "{";
    for (std::size_t index = 0; next_mark() != (has_keys ? '}' : ']'); ++index) {
      const TextPlace start = at_;
      const JsonPath entry =
          has_keys ? path.key(parse_json(take_string(), "").get<std::string>()) : path.item(index);
      places_.emplace(lowercase(entry.steps), start);
      read_value(entry);
    }
    take(1);
  }

  std::string_view rest_;
  TextPlace at_{1, 1};
  std::map<std::string, TextPlace> places_;
};

}  // namespace

std::map<std::string, TextPlace> json_places(std::string_view text) {
  return PlaceFinder(text).find();
}

}  // namespace seedmap
