#include "params/conform.h"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

namespace seedmap {
namespace {

using Form = Type::Form;

bool has_form(const Json& value, const Type& type) {
  switch (type.form) {
    case Form::Boolean:
      return value.is_boolean();
    case Form::Integer:
      return value.is_number_integer();
    case Form::Number:
      return value.is_number();
    case Form::Text:
      return value.is_string() || value.is_number_integer();
    case Form::Choice:
      return value.is_string();
    case Form::List:
      return value.is_array();
    case Form::Either:
      return has_form(value, type.parts[0]) || has_form(value, type.parts[1]);
    default:
      return value.is_object();
  }
}

[[noreturn]] void fail_form(const Json& value, const Type& type, const JsonPath& path) {
  const std::string found = value.is_array()    ? "a list"
                            : value.is_object() ? "an object"
                                                : value.dump().substr(0, 60);
  const bool wants_quotes = type.form == Form::Text && value.is_number();
  path.fail(fmt::format("expected {}, but found {}{}", describe(type), found,
                        wants_quotes ? " (put it in quotes)" : ""));
}

void check_bounds(const Json& value, const Type& type, const JsonPath& path) {
  const auto number = value.get<double>();
  if (number >= static_cast<double>(type.least) && number <= static_cast<double>(type.most)) return;
  const bool percentage =
      type.form == Form::Number && type.most == 1 && number > 1 && number <= 100;
  path.fail(fmt::format("{} is not between {} and {}{}", value.dump(), type.least, type.most,
                        percentage ? fmt::format(" (did you mean {:g}?)", number / 100) : ""));
}

void check_length(const Json& value, const Type& type, const JsonPath& path) {
  const auto length = static_cast<std::int64_t>(value.size());
  if (length >= type.least && length <= type.most) return;
  if (type.least == type.most)
    path.fail(fmt::format("needs {} entries, not {}", type.most, length));
  if (length == 0) path.fail("cannot be empty");
  path.fail(fmt::format("has {} entries, past the limit of {}", length, type.most));
}

int find_choice(const Names& choices, const std::string& word, std::string_view noun,
                const JsonPath& path) {
  const std::optional<int> index = find_name(choices, word);
  if (!index) path.fail(fmt::format("unknown {} \"{}\"{}", noun, word, suggestion(word, choices)));
  return *index;
}

void conform_record(Json& value, const Fields& fields, const JsonPath& path) {
  const Names names = names_of(fields);
  Json record = Json::object();
  for (const auto& entry : value.items()) {
    const JsonPath place = path.key(entry.key());
    const std::string& name = names[find_choice(names, entry.key(), "key", place)];
    if (record.contains(name)) place.fail("this key is repeated in another letter case");
    record[name] = std::move(entry.value());
  }
  for (const Field& field : fields) {
    if (!record.contains(field.name)) {
      if (field.fallback == optional) continue;
      if (field.fallback == required) {
        path.fail(fmt::format("the key \"{}\" is missing. {}", field.name, field.help));
      }
      record[field.name] = Json::parse(field.fallback);
    }
    conform(record[field.name], field.type, path.key(field.name));
  }
  value = std::move(record);
}

const Type& type_of_kind(const Json& value, const Fields& kinds, const JsonPath& path) {
  const Names names = names_of(kinds);
  for (const auto& entry : value.items()) {
    if (lowercase(entry.key()) != "kind") continue;
    if (!entry.value().is_string()) fail_form(entry.value(), type::choice(names), path.key("kind"));
    return kinds[find_choice(names, entry.value(), "kind", path.key("kind"))].type;
  }
  path.fail(fmt::format("the key \"kind\" is missing (choose from: {})", join(names, ", ")));
}

}  // namespace

void conform(Json& value, const Type& type, const JsonPath& path) {
  if (!has_form(value, type)) fail_form(value, type, path);
  switch (type.form) {
    case Form::Boolean:
      break;
    case Form::Integer:
    case Form::Number:
      check_bounds(value, type, path);
      break;
    case Form::Text:
      if (!value.is_string()) value = value.dump();
      break;
    case Form::Choice:
      value = type.choices[find_choice(type.choices, value, "value", path)];
      break;
    case Form::List:
      check_length(value, type, path);
      for (std::size_t i = 0; i < value.size(); ++i) conform(value[i], type.parts[0], path.item(i));
      break;
    case Form::Table:
      check_length(value, type, path);
      for (const auto& entry : value.items()) {
        conform(entry.value(), type.parts[0], path.key(entry.key()));
      }
      break;
    case Form::Record:
      conform_record(value, type.fields, path);
      break;
    case Form::Either:
      conform(value, type.parts[has_form(value, type.parts[0]) ? 0 : 1], path);
      break;
    case Form::Kinds:
      conform(value, type_of_kind(value, type.fields, path), path);
      break;
  }
}

}  // namespace seedmap
