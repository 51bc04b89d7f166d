// Reads a conformed JSON value without including the JSON library, and knows where it stands.
#pragma once

#include <fmt/format.h>

#include <utility>
#include <vector>

#include "codecs/json.h"
#include "core/error.h"
#include "core/geometry.h"
#include "core/text.h"
#include "random/weights.h"

namespace seedmap {

class Value {
 public:
  Value(const Json& json, JsonPath path) : json_(&json), path_(std::move(path)) {}

  bool has(std::string_view key) const;
  Value operator[](std::string_view key) const;
  /// A number or a text counts as a list of one.
  std::vector<Value> items() const;
  /// An object's entries, in byte order of their names.
  std::vector<std::pair<std::string, Value>> entries() const;

  bool is_boolean() const;
  bool is_decimal() const;
  bool is_text() const;
  bool is_object() const;

  bool boolean() const;
  int integer() const;
  std::uint32_t unsigned_integer() const;
  /// Only to be passed on: no decision may depend on it.
  double decimal() const;
  Probability probability() const;
  Weight weight() const;
  const std::string& text() const;
  /// A list of texts, or a single one.
  Names names() const;
  Size size() const;
  Cell cell() const;

  const JsonPath& path() const { return path_; }

  int index_in(const Names& names, std::string_view name, std::string_view noun) const {
    return path_.index_in(names, name, noun);
  }

  /// Runs `work`, and puts this value's place before any complaint of that about its input.
  template <class Work>
  auto answer_for(Work work) const try {
    return work();
  } catch (const InputError& error) {
    path_.fail(error.what());
  }

  template <class... Args>
  [[noreturn]] void fail(fmt::format_string<Args...> problem, Args&&... args) const {
    path_.fail(fmt::format(problem, std::forward<Args>(args)...));
  }

 private:
  const Json* json_;
  JsonPath path_;
};

}  // namespace seedmap
