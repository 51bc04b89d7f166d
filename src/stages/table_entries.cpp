#include "stages/table_entries.h"

namespace seedmap {

Type dice_type() { return type::text("dice"); }

Dice read_dice(const Value& text) {
  const std::optional<Dice> dice = Dice::parse(text.text());
  if (!dice) text.fail("\"{}\" is not a number, or dice such as \"2d6+1\"", text.text());
  if (dice->most() < 0) text.fail("\"{}\" is always less than 0", text.text());
  return *dice;
}

Field floors_field() {
  return {"floors", type::text("floors"), optional,
          "The floors on which it occurs, such as `3..8` or `6..`."};
}

FloorRange read_floors(const Value& entry) {
  return entry.has("floors") ? parse_floor_range(entry["floors"].text(), entry["floors"].path())
                             : FloorRange{};
}

Property read_property(const Value& written) {
  if (written.is_text()) return written.text();
  if (written.is_boolean()) return written.boolean();
  if (written.is_decimal()) return written.decimal();
  return std::int64_t{written.integer()};
}

Field own_properties_field() {
  using namespace type;

  const Type value = either(number(INT32_MIN, INT32_MAX), either(boolean(), text()));
  return {"properties", table("name", value, 0, 64), optional,
          "Your own, such as `hp`, which its objects carry as they are."};
}

Properties read_own_properties(const Value& entry, const Names& taken) {
  Properties properties;
  if (!entry.has("properties")) return properties;
  const Names reserved = taken + Names{"name", "room", "lock", "near", "site", "uid"};
  for (const auto& [name, value] : entry["properties"].entries()) {
    if (name.empty()) value.fail("a property needs a name");
    if (std::ranges::count(reserved, name) > 0) value.fail("seedmap sets this property itself");
    properties[name] = read_property(value);
  }
  return properties;
}

Weight read_entry_weight(const Value& entry) {
  return (entry.is_object() ? entry["weight"] : entry).weight();
}

}  // namespace seedmap
