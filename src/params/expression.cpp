#include "params/expression.h"

#include <cmath>

namespace seedmap {
namespace {

bool is_blank(char letter) { return letter == ' ' || (letter >= '\t' && letter <= '\r'); }

/// Any letter outside ASCII counts.
bool is_in_name(char letter) {
  return is_digit(letter) || letter == '_' || is_ascii_letter(letter) || (letter & 0x80) != 0;
}

/// What a word processor, a web page or an input method puts in place of a plain sign.
constexpr std::pair<std::string_view, std::string_view> look_alikes[] = {
    {"\u00A0", "a plain space"},
    {"\u202F", "a plain space"},
    {"\u3000", "a plain space"},
    {"\u2212", "-"},
    {"\u2013", "-"},
    {"\u2014", "-"},
    {"\u00D7", "*"},
    {"\u00F7", "/"},
    {"\u2264", "<="},
    {"\u2265", ">="},
    {"\u2260", "!="},
    {"\u2018", "'"},
    {"\u2019", "'"},
    {"\u201C", "'"},
    {"\u201D", "'"},
    {"\uFF08", "("},
    {"\uFF09", ")"},
    {"\uFF0C", ","}};

/// Each function reads one level of precedence, from the loosest down.
class ExpressionParser {
 public:
  ExpressionParser(std::string_view text, const Expression& owner) : text_(text), owner_(owner) {}

  Term whole() {
    Term term = alternatives();
    if (at_ == text_.size()) return term;
    if (text_[at_] == ')') fail("this bracket was never opened");
    if (text_[at_] == ',')
      fail("a comma parts only the arguments of a function; write decimals as 0.5");
    fail("expected an operator: one of + - * / < <= > >= == != and or");
  }

 private:
  /// An operator's usual name comes first.
  using Spellings = std::initializer_list<std::string_view>;

  [[noreturn]] void fail(std::string_view problem) const {
    refuse_look_alike();
    owner_.fail(at_, problem);
  }

  void refuse_look_alike() const {
    for (const auto& [sign, plain] : look_alikes) {
      if (text_.substr(at_).starts_with(sign))
        owner_.fail(at_, fmt::format("write {} in place of this sign", plain));
    }
  }

  void skip_blanks() {
    while (at_ < text_.size() && is_blank(text_[at_])) ++at_;
  }

  bool take(std::string_view word) {
    skip_blanks();
    const std::size_t end = at_ + word.size();
    if (!equal_ignoring_case(text_.substr(at_, word.size()), word)) return false;
    if (is_in_name(word[0]) && end < text_.size() && is_in_name(text_[end])) return false;
    at_ = end;
    return true;
  }

  /// A call without its arguments.
  std::optional<Term> take_operator(std::initializer_list<Spellings> operators) {
    for (const Spellings spellings : operators) {
      for (const std::string_view spelling : spellings) {
        if (take(spelling))
          return Term{Term::Form::Call, std::string(*spellings.begin()), at_ - spelling.size()};
      }
    }
    return std::nullopt;
  }

  static Term applied(Term call, Term first, std::optional<Term> second = std::nullopt) {
    call.is_operator = true;
    call.arguments.push_back(std::move(first));
    if (second) call.arguments.push_back(std::move(*second));
    return call;
  }

  Term chain(std::initializer_list<Spellings> operators, Term (ExpressionParser::*operand)()) {
    Term term = (this->*operand)();
    while (std::optional<Term> call = take_operator(operators))
      term = applied(std::move(*call), std::move(term), (this->*operand)());
    return term;
  }

  Term nested(Term (ExpressionParser::*part)()) {
    if (++depth_ > max_expression_depth)
      fail(fmt::format("this is nested past the limit of {}; give a part a field stage of its own",
                       max_expression_depth));
    Term term = (this->*part)();
    --depth_;
    return term;
  }

  Term alternatives() { return chain({{"or", "||"}}, &ExpressionParser::conjunction); }
  Term conjunction() { return chain({{"and", "&&"}}, &ExpressionParser::negation); }

  Term negation() {
    std::optional<Term> call = take_operator({{"not", "!"}});
    return call ? applied(std::move(*call), nested(&ExpressionParser::negation)) : comparison();
  }

  /// "a < b < c" asks whether b lies between the others.
  Term comparison() {
    const auto take_sign = [&] {
      return take_operator({{"<="}, {">="}, {"==", "="}, {"!=", "<>"}, {"<"}, {">"}});
    };
    Term term = sum();
    std::optional<Term> sign = take_sign();
    if (!sign) return term;
    term = applied(std::move(*sign), std::move(term), sum());
    sign = take_sign();
    if (!sign) return term;
    Term both = applied({Term::Form::Call, "between", sign->offset}, std::move(term));
    both.arguments.push_back(applied(std::move(*sign), sum()));
    return both;
  }

  Term sum() { return chain({{"+"}, {"-"}}, &ExpressionParser::product); }
  Term product() { return chain({{"*"}, {"/"}}, &ExpressionParser::factor); }

  Term factor() {
    if (std::optional<Term> minus = take_operator({{"-"}})) {
      const Term zero{Term::Form::Number, "0", minus->offset};
      return applied(std::move(*minus), zero, nested(&ExpressionParser::factor));
    }
    if (take("(")) {
      Term term = nested(&ExpressionParser::alternatives);
      if (!take(")")) fail("expected an operator, or a closing bracket");
      return term;
    }
    if (at_ < text_.size() && (is_digit(text_[at_]) || text_[at_] == '.')) return number();
    Term term = name("");
    if (term.form == Term::Form::QuotedName || !take("(")) return term;
    term.form = Term::Form::Call;
    term.name = lowercase(term.name);
    do {
      term.arguments.push_back(term.name == "is" ? name("/#-.:")
                                                 : nested(&ExpressionParser::alternatives));
    } while (take(","));
    if (!take(")")) fail("expected a comma, or a closing bracket");
    return term;
  }

  Term number() {
    const std::size_t start = at_;
    while (at_ < text_.size() && (is_digit(text_[at_]) || text_[at_] == '.')) ++at_;
    const std::string_view digits = text_.substr(start, at_ - start);
    const std::optional<double> value = parse_number<double>(digits);
    if (!value || *value > INT32_MAX)
      owner_.fail(start, fmt::format("expected a number from 0 to {}", INT32_MAX));
    const std::int64_t fixed = std::llround(*value * fixed_one);
    if (fixed == 0 && *value != 0)
      owner_.fail(start, "this is finer than 1/65536; divide by a large number instead");
    return {Term::Form::Number, std::string(digits), start, fixed};
  }

  Term name(std::string_view further_letters) {
    skip_blanks();
    const std::size_t start = at_;
    if (take("'") || take("\"")) {
      const std::size_t end = text_.find(text_[start], at_);
      if (end == std::string_view::npos) owner_.fail(start, "this quote is never closed");
      at_ = end + 1;
      return {Term::Form::QuotedName, std::string(text_.substr(start + 1, end - start - 1)), start};
    }
    while (at_ < text_.size() &&
           (is_in_name(text_[at_]) || further_letters.find(text_[at_]) != std::string_view::npos)) {
      refuse_look_alike();
      ++at_;
    }
    if (at_ == start)
      fail(further_letters.empty() ? "expected a number, a name or a bracket" : "expected a name");
    return {Term::Form::Name, std::string(text_.substr(start, at_ - start)), start};
  }

  std::string_view text_;
  const Expression& owner_;
  std::size_t at_ = 0;
  int depth_ = 0;
};

}  // namespace

std::string Term::spelling() const {
  std::string text = fmt::format("({} {} {}", static_cast<int>(form), name.size(), name);
  for (const Term& argument : arguments) text += argument.spelling();
  return text + ')';
}

Expression::Expression(const Value& text) : text_(text), root_{} {
  const std::string& written = text.text();
  for (std::size_t at = 0, letters = 0; at < written.size(); ++at) {
    if (continues_letter(written[at]) || ++letters <= max_expression_length) continue;
    fail(at, fmt::format(
                 "this is past the limit of {} characters; give a part a field stage of its own",
                 max_expression_length));
  }
  root_ = ExpressionParser(written, *this).whole();
}

void Expression::fail(std::size_t offset, std::string_view problem) const {
  text_.path().fail(pointing(offset, problem));
}

std::string Expression::pointing(std::size_t offset, std::string_view problem) const {
  constexpr std::size_t shown_each_way = 60;
  const std::string& text = text_.text();
  const auto letters = [&](std::size_t from, std::size_t to) {
    return std::count_if(&text[from], &text[to], [](char byte) { return !continues_letter(byte); });
  };
  std::size_t first = offset - std::min(offset, shown_each_way);
  std::size_t end = std::min(text.size(), offset + shown_each_way);
  while (first > 0 && continues_letter(text[first])) --first;
  while (end < text.size() && continues_letter(text[end])) ++end;
  const std::string lead = first > 0 ? "..." : "";
  std::string quote = lead + text.substr(first, end - first) + (end < text.size() ? "..." : "");
  std::ranges::replace_if(quote, is_blank, ' ');
  return fmt::format("at column {} of the expression: {}\n    {}\n    {}^", letters(0, offset) + 1,
                     problem, quote, std::string(lead.size() + letters(first, offset), ' '));
}

}  // namespace seedmap
