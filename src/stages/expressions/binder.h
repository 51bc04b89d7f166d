// Gives the terms of an expression their meaning. Its parts are in binder.cpp, shaping.cpp and
// layer_terms.cpp.
#pragma once

#include "algorithms/formulas/formula.h"
#include "params/expression.h"
#include "stages/expressions/measures.h"
#include "stages/where.h"

namespace seedmap {

/// Builds the formula of one pass. `distance` and `rank` start others for what they measure.
class Binder {
 public:
  Binder(const Expression& expression, const Value& place, StageBuilder& builder)
      : expression_(expression), place_(place), builder_(builder) {}

  PassId add_amount(const Term& term, int places) {
    return finish(number(term, {}), fixed::bits - places);
  }
  PassId add_condition(const Term& term) {
    return builder_.shared("holds " + term.spelling(),
                           [&] { return finish(condition(term, {}), fixed::bits); });
  }

 private:
  using Op = Formula::Op;
  using Slot = Formula::Slot;
  using Table = std::shared_ptr<const std::vector<int>>;

  struct Bound {
    Slot slot;
    /// Whether it is always 0 or 1. A condition may be used as a number, but not the reverse.
    bool is_condition = false;
    /// For a field, a rank or a distance: the greatest value that it can have. The least is 0.
    std::optional<int> most{};
  };

  struct Function {
    std::string name;
    std::size_t least;
    std::size_t most;
    const char* usage;
    Bound (Binder::*bind)(const Term&, Cell);
  };

  static const std::vector<Function>& functions();

  [[noreturn]] void fail(const Term& term, std::string_view problem) const {
    expression_.fail(term.offset, problem);
  }
  Binder another() const { return {expression_, place_, builder_}; }

  Slot whole(std::int64_t value) { return formula_.constant(value * fixed::one); }
  Slot apply(Op op, Slot a, Slot b) { return formula_.apply(op, a, b); }
  Slot inverse(Slot holds) { return apply(Op::Subtract, whole(1), holds); }
  Slot limited(Slot value, Slot least, Slot most) {
    return apply(Op::Min, apply(Op::Max, value, least), most);
  }
  PassId finish(Slot result, int shift);
  Slot coordinate(Op axis, int offset);
  Slot read(PassId pass, Cell offset, Table table = nullptr, bool blends = true);

  /// `offset` is that of the `at`s around the term, which move what it reads.
  Slot number(const Term& term, Cell offset);
  Slot condition(const Term& term, Cell offset);
  int whole_constant(const Term& term, int least, int most);
  Bound bind(const Term& term, Cell offset);
  static std::optional<int> variable_of(const Term& term);
  /// A slip such as "height > 50", or a distance that is compared beyond its limit.
  void warn_if_settled(const Term& comparison, const Bound& value, Slot other);
  Bound operation(const Term& term, Cell offset);
  Bound neighbour(const Term& call, Cell offset);

  // The functions of numbers alone.
  std::vector<Slot> numbers(const Term& call, Cell offset);
  Bound extreme(const Term& call, Cell offset);
  Bound magnitude(const Term& call, Cell offset);
  Bound clamp(const Term& call, Cell offset);
  Bound mix(const Term& call, Cell offset);
  Bound smoothstep(const Term& call, Cell offset);
  Bound radius(const Term& call, Cell offset);

  // The terms that read layers.
  Layer layer_of(const Term& term);
  Bound named(const Term& term, Cell offset);
  Bound read_selection(PassId pass, Cell offset, const Selection& selection);
  ObjectChoice chosen_objects(const Layer& layer, std::span<const Term> names) const;
  /// Without names, whatever is not empty.
  Bound selected(const Layer& layer, std::span<const Term> names, Cell offset);
  Bound membership(const Term& call, Cell offset);
  /// If the condition only names objects that can be listed. Those are measured without cells.
  std::optional<ObjectChoice> listed_objects(const Term& term);
  /// A lower limit is enough if the expression asks only about what is near. Otherwise it must take
  /// each cell for two.
  void offer_half_the_limit(const Term& call, int limit) const;
  Bound distance(const Term& call, Cell offset);
  Bound rank(const Term& call, Cell offset);

  /// An error of `action(place)` then points at the term.
  template <class Action>
  auto at_term(const Term& term, Action action, const std::string& advice = "") const;

  const Expression& expression_;
  const Value& place_;
  StageBuilder& builder_;
  Formula formula_;
  std::vector<Read> reads_;
};

}  // namespace seedmap
