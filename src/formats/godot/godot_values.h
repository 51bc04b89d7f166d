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
  const auto* text = std::get_if<std::string>(&value);
  return text ? godot_string(*text) : property_text(value);
}

}  // namespace seedmap
