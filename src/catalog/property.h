// What an object says of itself, such as its lock or its price.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <variant>

namespace seedmap {

/// A decimal is only passed on: no decision depends on one.
using Property = std::variant<std::int64_t, std::string, bool, double>;
using Properties = std::map<std::string, Property>;

/// Whether a property can hold it as a decimal. A larger one would not survive a save.
inline bool fits_property(double decimal) { return decimal > -1e15 && decimal < 1e15; }

/// A text as it is, and any other value as JSON spells it. A decimal has a point or an exponent.
std::string property_text(const Property& value);

/// The value that `property_text` spells just so, or else the text itself.
Property property_of(const std::string& text);

}  // namespace seedmap
