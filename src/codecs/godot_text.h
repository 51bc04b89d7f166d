// The syntax of Godot's text resources and scenes: headings in brackets, each followed by lines of
// `key = value`. Values are kept as they are written, and decoded only if someone asks.
#pragma once

#include <map>

#include "core/text.h"

namespace seedmap::godot {

/// A value of any type.
struct Written {
  std::string source{};
  int line = 0;

  /// What a string says, without quotes or escapes. Any other value is given as written.
  std::string text() const;
  bool is_string() const;
  /// The `Vector2i` of `Vector2i(1, 2)`, or else nothing.
  std::string_view constructor() const;
  /// What stands between its round brackets, if no string there has a comma.
  std::vector<Written> arguments() const;
  /// If it is a finite number.
  std::optional<double> number() const;
};

using Properties = std::map<std::string, Written, std::less<>>;

struct Section {
  /// Such as "sub_resource".
  std::string name;
  /// Those within its heading.
  Properties attributes{};
  Properties properties{};

  /// Empty if it is absent.
  std::string attribute(std::string_view key) const;
};

constexpr std::size_t max_properties = 1 << 20;

/// Messages begin with `file`.
std::vector<Section> parse(std::string_view text, std::string_view file);

/// The same for any line ends, comments and order of keys.
std::string digest_of(const std::vector<Section>& sections);

}  // namespace seedmap::godot
