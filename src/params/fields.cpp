#include "params/fields.h"

#include <fmt/format.h>

#include "random/weights.h"

namespace seedmap {

using Form = Type::Form;

namespace type {
namespace {

/// A list in braces would copy them, with all that they hold.
template <class... Types>
std::vector<Type> moved(Types&... types) {
  std::vector<Type> parts;
  parts.reserve(sizeof...(types));
  (parts.push_back(std::move(types)), ...);
  return parts;
}

}  // namespace

Type boolean() { return {.form = Form::Boolean}; }
Type integer(std::int64_t least, std::int64_t most) { return {Form::Integer, least, most}; }
Type number(std::int64_t least, std::int64_t most) { return {Form::Number, least, most}; }
Type fraction() { return number(0, 1); }
Type weight() { return {Form::Number, 0, max_written_weight, "weight"}; }
Type text(std::string noun) { return {.form = Form::Text, .noun = std::move(noun)}; }
Type choice(Names choices) { return {.form = Form::Choice, .choices = std::move(choices)}; }
Type pair(std::int64_t least, std::int64_t most) { return list(integer(least, most), 2, 2); }
Type record(Fields fields) { return {.form = Form::Record, .fields = std::move(fields)}; }
Type kinds(Fields records) { return {.form = Form::Kinds, .fields = std::move(records)}; }

Type changes() { return {.form = Form::Changes}; }

Type list(Type entry, std::int64_t least, std::int64_t most) {
  return {.form = Form::List, .least = least, .most = most, .parts = moved(entry)};
}

Type texts(const std::string& noun, std::int64_t least, std::int64_t most) {
  return either(text(noun), list(text(noun), least, most));
}

Type table(std::string key_noun, Type entry, std::int64_t least, std::int64_t most) {
  return {Form::Table, least, most, std::move(key_noun), {}, moved(entry)};
}

Type weights(std::string key_noun, std::int64_t least, std::int64_t most) {
  return or_csv(table(std::move(key_noun), weight(), least, most));
}

Type or_csv(Type table) {
  table.takes_csv = true;
  return table;
}

Type either(Type first, Type second) {
  return {.form = Form::Either, .parts = moved(first, second)};
}

}  // namespace type

Names names_of(const Fields& fields) {
  Names names;
  for (const Field& field : fields) names.push_back(field.name);
  return names;
}

std::string describe(const Type& type) {
  switch (type.form) {
    case Form::Boolean:
      return "true or false";
    case Form::Integer:
      return fmt::format("whole number from {} to {}", type.least, type.most);
    case Form::Number:
      return type.noun.empty() ? fmt::format("number from {} to {}", type.least, type.most)
                               : type.noun;
    case Form::Text:
      return type.noun;
    case Form::Choice:
      return fmt::format("\"{}\"", join(type.choices, "\" or \""));
    case Form::List:
      return type.least == type.most ? fmt::format("[{} × {}]", type.most, describe(type.parts[0]))
                                     : fmt::format("[{}, ...]", describe(type.parts[0]));
    case Form::Table:
      return fmt::format("{{{}: {}}}{}", type.noun, describe(type.parts[0]),
                         type.takes_csv ? " or CSV file" : "");
    case Form::Either:
      return fmt::format("{} or {}", describe(type.parts[0]), describe(type.parts[1]));
    case Form::Record:
      return fmt::format("{{{}}}", join(names_of(type.fields), ", "));
    case Form::Changes:
      return "{key: value}";
    case Form::Kinds:
      break;
  }
  return "{kind, ...}";
}

}  // namespace seedmap
