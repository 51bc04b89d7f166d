#include "params/schema.h"

#include <nlohmann/json.hpp>

#include "params/formats.h"

namespace seedmap {
namespace {

using Form = Type::Form;
using Schema = nlohmann::json;

Schema schema_of(const Type& type);

Schema record_schema(const Fields& fields) {
  Schema schema = {{"type", "object"}, {"additionalProperties", false}};
  for (const Field& field : fields) {
    Schema& property = schema["properties"][field.name] = schema_of(field.type);
    property["description"] = field.help;
    if (field.fallback == required) {
      schema["required"].push_back(field.name);
    } else if (field.fallback != optional) {
      property["default"] = Schema::parse(field.fallback);
    }
  }
  return schema;
}

/// With if and then, an editor reports the faults of the chosen kind alone.
Schema kinds_schema(const Fields& kinds) {
  Schema schema = {{"type", "object"}, {"required", {"kind"}}};
  schema["properties"]["kind"]["enum"] = names_of(kinds);
  for (const Field& kind : kinds) {
    Schema branch = {{"then", schema_of(kind.type)}};
    branch["if"]["properties"]["kind"]["const"] = kind.name;
    branch["then"]["description"] = kind.help;
    schema["allOf"].push_back(branch);
  }
  return schema;
}

Schema schema_of(const Type& type) {
  if (type.takes_csv) {
    Type written = type;
    written.takes_csv = false;
    const Schema file = {{"type", "string"}, {"pattern", "\\.[cCtT][sS][vV]$"}};
    return {{"anyOf", Schema::array({schema_of(written), file})}};
  }
  switch (type.form) {
    case Form::Boolean:
      return {{"type", "boolean"}};
    case Form::Integer:
    case Form::Number:
      return {{"type", type.form == Form::Integer ? "integer" : "number"},
              {"minimum", type.least},
              {"maximum", type.most}};
    case Form::Text:
      return {{"type", Schema::array({"string", "integer"})}};
    case Form::Choice:
      return {{"enum", type.choices}};
    case Form::List:
      return {{"type", "array"},
              {"items", schema_of(type.parts[0])},
              {"minItems", type.least},
              {"maxItems", type.most}};
    case Form::Table:
      return {{"type", "object"},
              {"additionalProperties", schema_of(type.parts[0])},
              {"minProperties", type.least},
              {"maxProperties", type.most}};
    case Form::Either:
      return {{"anyOf", Schema::array({schema_of(type.parts[0]), schema_of(type.parts[1])})}};
    case Form::Record:
      return record_schema(type.fields);
    case Form::Changes:
      return {{"type", "object"}};
    case Form::Kinds:
      break;
  }
  return kinds_schema(type.fields);
}

}  // namespace

std::string json_schema(const Type& type, std::string_view title) {
  Schema schema = schema_of(with_defaults_of(newest_format, type));
  schema["$schema"] = "http://json-schema.org/draft-07/schema#";
  schema["title"] = title;
  return schema.dump(2) + '\n';
}

}  // namespace seedmap
