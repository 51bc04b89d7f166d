// Field tables: the one description of a file's keys, from which come its checks, its defaults,
// its JSON Schema and its reference page.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/text.h"

namespace seedmap {

/// A template only because a type has fields, and a field has a type.
template <class FieldType>
struct FieldOf {
  std::string name;
  FieldType type;
  /// JSON text, or one of the two markers below.
  std::string fallback;
  std::string help;
};

struct Type;
using Field = FieldOf<Type>;
using Fields = std::vector<Field>;

struct Type {
  enum class Form {
    Boolean,
    Integer,
    Number,
    Text,
    Choice,
    List,
    Table,
    Record,
    Either,
    Kinds,
    Changes
  };

  Form form = Form::Text;
  /// Bounds of a number, or of the length of a list or table.
  std::int64_t least = 0;
  std::int64_t most = 0;
  /// What a text names, or what a table's keys name.
  std::string noun{};
  Names choices{};
  /// The type of a list's or table's entries, or the alternatives of an Either.
  std::vector<Type> parts{};
  /// A record's fields. For Kinds, one record for each value of the key "kind".
  Fields fields{};
  /// Whether the name of a CSV file may stand in its place.
  bool takes_csv = false;
};

constexpr const char* required = "required";
constexpr const char* optional = "";

namespace type {

/// Ids are 16 bits wide, and no list needs more entries than there can be tiles.
constexpr std::int64_t max_entries = 65535;

Type boolean();
Type integer(std::int64_t least, std::int64_t most);
Type number(std::int64_t least, std::int64_t most);
Type fraction();
Type weight();
Type text(std::string noun = "text");
Type choice(Names choices);
Type list(Type entry, std::int64_t least = 0, std::int64_t most = max_entries);
/// A list of texts, or a single one.
Type texts(const std::string& noun, std::int64_t least = 0, std::int64_t most = max_entries);
/// Two whole numbers, such as a width and a height.
Type pair(std::int64_t least, std::int64_t most);
/// An object whose keys the author chooses.
Type table(std::string key_noun, Type entry, std::int64_t least = 0,
           std::int64_t most = max_entries);
/// Names and their weights, which may also come from a CSV file.
Type weights(std::string key_noun, std::int64_t least = 1, std::int64_t most = max_entries);
Type or_csv(Type table);
Type record(Fields fields);
/// The first alternative that has the value's JSON type applies.
Type either(Type first, Type second);
Type kinds(Fields records);
/// In a table within a record: some of that record's keys, with other values. Conforming makes each
/// a whole record.
Type changes();

}  // namespace type

Names names_of(const Fields& fields);

/// The type in words: "whole number, 1 to 16".
std::string describe(const Type& type);

}  // namespace seedmap
