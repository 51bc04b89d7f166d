#include "codecs/godot_text.h"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "codecs/json.h"
#include "core/digest.h"
#include "core/error.h"

namespace seedmap::godot {
namespace {

bool is_one_of(char symbol, std::string_view symbols) {
  return symbols.find(symbol) != std::string_view::npos;
}

class TextParser {
 public:
  TextParser(std::string_view text, std::string_view file) : rest_(text), file_(file) {}

  std::vector<Section> sections() {
    std::vector<Section> all;
    while (skip_blanks()) {
      if (rest_[0] == '[') {
        all.push_back(heading());
      } else if (all.empty()) {
        fail("expected a heading such as [gd_resource]; this is not one of Godot's text files");
      } else {
        add_pair("\r\n;", all.back().properties);
      }
    }
    return all;
  }

 private:
  [[noreturn]] void fail(std::string_view problem) const {
    refuse("{}: line {}: {}", file_, line_, problem);
  }

  char take() {
    const char symbol = rest_[0];
    rest_.remove_prefix(1);
    line_ += symbol == '\n';
    return symbol;
  }

  /// And comments. Returns whether any text is left.
  bool skip_blanks() {
    bool in_comment = false;
    while (!rest_.empty() && (in_comment || is_one_of(rest_[0], " \t\r\n;"))) {
      const char symbol = take();
      in_comment = !is_one_of(symbol, "\r\n") && (in_comment || symbol == ';');
    }
    return !rest_.empty();
  }

  /// Up to one of `ends` that lies in no string and no brackets.
  Written take_until(std::string_view ends) {
    Written taken{"", line_};
    int depth = 0;
    bool in_string = false;
    while (!rest_.empty() && (in_string || depth > 0 || !is_one_of(rest_[0], ends))) {
      const char symbol = take();
      if (symbol != '\r') taken.source += symbol;
      if (symbol == '"') in_string = !in_string;
      if (in_string && symbol == '\\' && !rest_.empty()) taken.source += take();
      if (!in_string) depth += is_one_of(symbol, "([{") - is_one_of(symbol, ")]}");
    }
    if (in_string || depth > 0) {
      line_ = taken.line;
      fail(in_string ? "a string is never closed" : "a bracket is never closed");
    }
    taken.source = std::string(trimmed(taken.source));
    return taken;
  }

  void count_value() {
    if (++count_ > max_properties)
      refuse("{}: has more than the limit of {} values", file_, max_properties);
  }

  void add_pair(std::string_view ends, Properties& pairs) {
    count_value();
    const std::string key = take_until("=\r\n").text();
    if (rest_.empty() || rest_[0] != '=') fail("expected a key, then = and a value");
    take();
    while (!rest_.empty() && is_one_of(rest_[0], " \t")) take();
    pairs[key] = take_until(ends);
  }

  Section heading() {
    constexpr std::string_view ends = " \t\r\n]";
    count_value();
    take();
    Section section{take_until(ends).source};
    while (skip_blanks() && rest_[0] != ']') add_pair(ends, section.attributes);
    if (rest_.empty()) fail("a heading is never closed");
    take();
    return section;
  }

  std::string_view rest_;
  std::string_view file_;
  int line_ = 1;
  std::size_t count_ = 0;
};

}  // namespace

// A StringName has an & before its quotes.
bool Written::is_string() const {
  return (source.starts_with('"') || source.starts_with("&\"")) && source.ends_with('"');
}

std::string Written::text() const {
  if (!is_string()) return source;
  // Godot escapes only quotes and backslashes, and writes all else as it is.
  std::string said;
  for (std::size_t i = source.find('"') + 1; i + 1 < source.size(); ++i) {
    if (source[i] == '\\') ++i;
    said += source[i];
  }
  return said;
}

std::string_view Written::constructor() const {
  if (!source.ends_with(')')) return {};
  return std::string_view(source).substr(0, source.find('('));
}

std::vector<Written> Written::arguments() const {
  const std::size_t open = source.find('(');
  if (open == std::string::npos || !source.ends_with(')')) return {};
  std::vector<Written> all;
  for (std::string& part : split(source.substr(open + 1, source.size() - open - 2), ","))
    all.push_back({std::move(part), line});
  return all;
}

std::optional<double> Written::number() const {
  if (source.empty() || !is_one_of(source[0], "-0123456789")) return std::nullopt;
  const nlohmann::json value = nlohmann::json::parse(source, nullptr, /*allow_exceptions=*/false);
  return value.is_number() ? std::optional(value.get<double>()) : std::nullopt;
}

std::string Section::attribute(std::string_view key) const {
  const auto found = attributes.find(key);
  return found == attributes.end() ? "" : found->second.text();
}

std::vector<Section> parse(std::string_view text, std::string_view file) {
  if (text.starts_with("\xEF\xBB\xBF")) text.remove_prefix(3);
  if (!is_utf8(text)) refuse("{} is not UTF-8 text, as Godot writes it", file);
  return TextParser(text, file).sections();
}

std::string digest_of(const std::vector<Section>& sections) {
  Digest digest;
  for (const Section& section : sections) {
    for (const Properties* pairs : {&section.attributes, &section.properties}) {
      digest.add("[").add(section.name).add("]\n");
      for (const auto& [key, value] : *pairs) digest.add(key).add("=").add(value.source).add("\n");
    }
  }
  return digest.text();
}

}  // namespace seedmap::godot
