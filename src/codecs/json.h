// JSON text to values and back. Only files that build or walk a value include the full library.
#pragma once

#include <functional>
#include <map>
#include <memory>
#include <nlohmann/json_fwd.hpp>

#include "core/text.h"

namespace seedmap {

/// Keeps keys in byte order, so the order in which they were written cannot matter.
using Json = nlohmann::json;

constexpr std::size_t max_json_depth = 64;
/// Keeps the tree of any file below the limit of size within memory.
constexpr std::size_t max_json_values = 1 << 23;

/// Accepts comments and a byte-order mark, refuses a repeated key, and reads 32.0 as 32.
/// Messages begin with `file`.
Json parse_json(std::string_view text, std::string_view file);

/// `text` as a JSON string, quotes included.
std::string json_string(std::string_view text);

/// `texts` as a JSON list of strings.
std::string json_list(Names texts);

/// With U+FFFD in place of whatever is not UTF-8.
std::string as_utf8(std::string_view text);

bool is_utf8(std::string_view text);

/// A line and a column, both from 1.
struct TextPlace {
  int line;
  int column;
};

/// Where each key and each entry of a list starts in valid JSON, by its steps in lower case.
std::map<std::string, TextPlace> json_places(std::string_view text);

/// A place in a JSON file, for messages: `coast.json: stages[2].fill`.
struct JsonPath {
  /// What is known of a whole file.
  struct Context {
    /// From the steps to a value that was read from another file, to that file's name.
    std::map<std::string, std::string> inclusions;
    /// Gives `text()` in better words.
    std::function<std::string(const JsonPath&)> spell;
  };

  std::string file;
  std::string steps{};
  std::shared_ptr<const Context> context{};

  JsonPath key(std::string_view name) const;
  JsonPath item(std::size_t index) const;
  std::string text() const;
  [[noreturn]] void fail(std::string_view problem) const;

  /// The index of `name` in `names`, in any letter case; refuses an unknown one as a `noun`.
  int index_in(const Names& names, std::string_view name, std::string_view noun) const;
};

}  // namespace seedmap
