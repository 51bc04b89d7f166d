#include "catalog/property.h"

#include <fmt/format.h>

#include "core/text.h"

namespace seedmap {

std::string property_text(const Property& value) {
  const std::string text =
      std::visit([](const auto& own) { return fmt::format("{}", own); }, value);
  const bool looks_whole =
      std::holds_alternative<double>(value) && text.find_first_of(".e") == std::string::npos;
  return looks_whole ? text + ".0" : text;
}

Property property_of(const std::string& text) {
  const double decimal = parse_number<double>(text).value_or(0);
  for (const Property& value :
       {Property(parse_number<std::int64_t>(text).value_or(0)), Property(text == "true"),
        Property(fits_property(decimal) ? decimal : 0)}) {
    if (property_text(value) == text) return value;
  }
  return text;
}

}  // namespace seedmap
