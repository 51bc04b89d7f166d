#include "params/value.h"

#include <nlohmann/json.hpp>

#include "params/decimal.h"

namespace seedmap {

bool Value::has(std::string_view key) const { return json_->contains(key); }

Value Value::operator[](std::string_view key) const {
  if (!has(key)) fail("the key \"{}\" is missing", key);
  return {json_->at(key), path_.key(key)};
}

std::vector<Value> Value::items() const {
  if (!json_->is_array()) return {*this};
  std::vector<Value> items;
  for (const Json& item : *json_) items.emplace_back(item, path_.item(items.size()));
  return items;
}

std::vector<std::pair<std::string, Value>> Value::entries() const {
  std::vector<std::pair<std::string, Value>> entries;
  for (const auto& entry : json_->items()) {
    entries.emplace_back(entry.key(), Value(entry.value(), path_.key(entry.key())));
  }
  return entries;
}

bool Value::is_boolean() const { return json_->is_boolean(); }
bool Value::is_decimal() const { return json_->is_number_float(); }
bool Value::is_text() const { return json_->is_string(); }
bool Value::is_object() const { return json_->is_object(); }

bool Value::boolean() const { return json_->get<bool>(); }
int Value::integer() const { return json_->get<int>(); }
std::uint32_t Value::unsigned_integer() const { return json_->get<std::uint32_t>(); }
double Value::decimal() const { return json_->get<double>(); }
Probability Value::probability() const { return to_probability(json_->get<double>()); }
Weight Value::weight() const { return to_weight(json_->get<double>()); }
const std::string& Value::text() const { return json_->get_ref<const std::string&>(); }
Names Value::names() const { return is_text() ? Names{text()} : json_->get<Names>(); }
Size Value::size() const { return {json_->at(0), json_->at(1)}; }
Cell Value::cell() const { return {json_->at(0), json_->at(1)}; }

}  // namespace seedmap
