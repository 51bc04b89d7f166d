#include "params/conform.h"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "core/files.h"
#include "core/problems.h"
#include "params/csv_table.h"
#include "params/overrides.h"

namespace seedmap {
namespace {

using Form = Type::Form;

bool names_csv(const Json& value, const Type& type) {
  return type.takes_csv && value.is_string() && is_csv(value.get<std::string>());
}

bool has_form(const Json& value, const Type& type) {
  if (names_csv(value, type)) return true;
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

/// Leaves out the keys that it refuses.
Json with_documented_keys(Json object, const Fields& fields, const JsonPath& path,
                          Problems& problems) {
  const Names names = names_of(fields);
  Json record = Json::object();
  for (const auto& entry : object.items()) {
    problems.attempt([&] {
      const JsonPath place = path.key(entry.key());
      const std::string& name = names[place.index_in(names, entry.key(), "key")];
      if (record.contains(name)) place.fail("this key is repeated in another letter case");
      if (!is_vain_removal(entry.value())) record[name] = std::move(entry.value());
    });
  }
  return record;
}

bool holds_changes(const Field& field) {
  return field.type.form == Form::Table && field.type.parts[0].form == Form::Changes;
}

void conform_record(Json& value, const Fields& fields, const JsonPath& path,
                    const CsvOpener& open_csv);

/// Replaces each entry of the table `key` with the record as written and those changes.
void apply_changes(Json written, const std::string& key, Json& table, const Fields& fields,
                   const JsonPath& path, const CsvOpener& open_csv) {
  written.erase(key);
  for (const auto& entry : table.items()) {
    const JsonPath place = path.key(entry.key());
    Problems problems;
    const Json changes = with_documented_keys(entry.value(), fields, place, problems);
    problems.refuse_any();
    for (const std::string& fixed :
         {key, std::string("kind"), std::string("name"), std::string("stream")}) {
      if (changes.contains(fixed)) place.key(fixed).fail("this key cannot vary");
    }
    entry.value() = written;
    entry.value().update(changes);
    conform_record(entry.value(), fields, place, open_csv);
  }
}

void conform_record(Json& value, const Fields& fields, const JsonPath& path,
                    const CsvOpener& open_csv) {
  Problems problems;
  Json record = with_documented_keys(std::move(value), fields, path, problems);
  // A key that seems to be missing may be one of those that were misspelt.
  const bool knows_all_keys = problems.empty();
  const auto varying = std::ranges::find_if(fields, holds_changes);
  const bool varies = varying != fields.end() && record.contains(varying->name);
  const Json written = varies ? record : Json();
  for (const Field& field : fields) {
    if (!record.contains(field.name)) {
      if (field.fallback == optional) continue;
      if (field.fallback == required) {
        if (knows_all_keys)
          problems.add(fmt::format("{}: the key \"{}\" is missing. {}", path.text(), field.name,
                                   field.help));
        continue;
      }
      record[field.name] = Json::parse(field.fallback);
    }
    problems.attempt(
        [&] { conform(record[field.name], field.type, path.key(field.name), open_csv); });
  }
  value = std::move(record);
  problems.refuse_any();
  if (varies)
    apply_changes(written, varying->name, value[varying->name], fields, path.key(varying->name),
                  open_csv);
}

const Type& type_of_kind(Json& value, const Fields& kinds, const JsonPath& path) {
  const Names names = names_of(kinds);
  for (const auto& entry : value.items()) {
    if (lowercase(entry.key()) != "kind") continue;
    if (!entry.value().is_string()) fail_form(entry.value(), type::choice(names), path.key("kind"));
    const Field& kind =
        kinds[path.key("kind").index_in(names, entry.value().get<std::string>(), "kind")];
    entry.value() = kind.name;
    return kind.type;
  }
  path.fail(fmt::format("the key \"kind\" is missing (choose from: {})", join(names, ", ")));
}

}  // namespace

void conform(Json& value, const Type& type, const JsonPath& path, const CsvOpener& open_csv) {
  if (is_vain_removal(value)) path.fail("there is no such entry to remove");
  if (!has_form(value, type)) fail_form(value, type, path);
  if (names_csv(value, type)) {
    const std::string name = value;
    value = csv_table(open_csv(name, path), type);
    return conform(value, type, {name}, open_csv);
  }
  Problems problems;
  switch (type.form) {
    case Form::Boolean:
    case Form::Changes:
      break;
    case Form::Integer:
    case Form::Number:
      check_bounds(value, type, path);
      break;
    case Form::Text:
      if (!value.is_string()) value = value.dump();
      break;
    case Form::Choice:
      value = type.choices[path.index_in(type.choices, value.get<std::string>(), "value")];
      break;
    case Form::List:
      check_length(value, type, path);
      for (std::size_t i = 0; i < value.size(); ++i) {
        problems.attempt([&] { conform(value[i], type.parts[0], path.item(i), open_csv); });
      }
      break;
    case Form::Table:
      check_length(value, type, path);
      for (const auto& entry : value.items()) {
        problems.attempt(
            [&] { conform(entry.value(), type.parts[0], path.key(entry.key()), open_csv); });
      }
      break;
    case Form::Record:
      conform_record(value, type.fields, path, open_csv);
      break;
    case Form::Either:
      conform(value, type.parts[has_form(value, type.parts[0]) ? 0 : 1], path, open_csv);
      break;
    case Form::Kinds:
      conform(value, type_of_kind(value, type.fields, path), path, open_csv);
      break;
  }
  problems.refuse_any();
}

}  // namespace seedmap
