// Values as Godot's text files spell them.
#pragma once

#include "catalog/drawn_object.h"
#include "codecs/json.h"

namespace seedmap {

/// Godot reads JSON's escapes, but its strings cannot hold a zero.
inline std::string godot_string(std::string text) {
  std::replace(text.begin(), text.end(), '\0', ' ');
  return json_string(text);
}

inline std::string godot_value(const Property& value) {
  const auto* number = std::get_if<std::int64_t>(&value);
  return number ? std::to_string(*number) : godot_string(std::get<std::string>(value));
}

}  // namespace seedmap
