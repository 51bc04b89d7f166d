// The text of an expression, such as "height < 0.3 and is(land, grass)", read into a tree.
#pragma once

#include "params/value.h"

namespace seedmap {

constexpr int max_expression_length = 2000;
constexpr int max_expression_depth = 32;

/// Numbers in expressions have this many binary places.
constexpr int fixed_bits = 16;
constexpr std::int64_t fixed_one = std::int64_t{1} << fixed_bits;

struct Term {
  /// An operator is a call too, named by its sign or word. "a < b < c" calls "between" on
  /// "a < b" and "< c".
  enum class Form { Number, Name, QuotedName, Call };

  Form form;
  std::string name;
  /// Where in the text an error about it points.
  std::size_t offset;
  std::int64_t number = 0;
  std::vector<Term> arguments{};
  bool is_operator = false;

  bool calls(std::string_view function) const { return form == Form::Call && name == function; }
  /// The same for terms that differ only in spacing and brackets.
  std::string spelling() const;
};

class Expression {
 public:
  /// Refuses a text that is not one.
  explicit Expression(const Value& text);

  const Term& root() const { return root_; }

  /// Quotes the text, and points at the byte at `offset`.
  std::string pointing(std::size_t offset, std::string_view problem) const;
  [[noreturn]] void fail(std::size_t offset, std::string_view problem) const;

 private:
  Value text_;
  Term root_;
};

}  // namespace seedmap
