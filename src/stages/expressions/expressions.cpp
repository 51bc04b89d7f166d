#include "stages/expressions/expressions.h"

#include "algorithms/formulas/formula.h"
#include "core/error.h"
#include "params/expression.h"
#include "stages/expressions/measures.h"
#include "stages/pieces.h"
#include "stages/where.h"

namespace seedmap {
namespace {

static_assert(fixed_bits == fixed::bits);
constexpr int max_offset = 256;
constexpr int near_distance = 32;
constexpr int usual_distance = 64;
constexpr std::int64_t max_objects_in_reach = 16384;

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

  static const std::vector<Function>& functions() {
    static const std::vector<Function> all = {
        {"min", 2, SIZE_MAX, "min(a, b, ...)", &Binder::extreme},
        {"max", 2, SIZE_MAX, "max(a, b, ...)", &Binder::extreme},
        {"abs", 1, 1, "abs(value)", &Binder::magnitude},
        {"clamp", 3, 3, "clamp(value, least, most)", &Binder::clamp},
        {"mix", 3, 3, "mix(a, b, share of b)", &Binder::mix},
        {"smoothstep", 3, 3, "smoothstep(from, to, value)", &Binder::smoothstep},
        {"radius", 2, 2, "radius(x, y)", &Binder::radius},
        {"is", 1, SIZE_MAX, "is(layer, name, ...)", &Binder::membership},
        {"at", 3, 3, "at(expression, dx, dy)", &Binder::neighbour},
        {"distance", 2, 2, "distance(condition, limit)", &Binder::distance},
        {"rank", 1, 1, "rank(field)", &Binder::rank},
    };
    return all;
  }

  [[noreturn]] void fail(const Term& term, std::string_view problem) const {
    expression_.fail(term.offset, problem);
  }

  Binder another() const { return {expression_, place_, builder_}; }

  PassId finish(Slot result, int shift) {
    const auto run = [formula = formula_, result, shift](const Job& job) {
      std::vector<const Cells*> grids;
      grids.reserve(job.inputs.size());
      for (const Product* input : job.inputs) grids.push_back(&input->cells);
      formula.run(result, shift, {grids, job.lattice, job.floor.value_or(1), job.tick.value_or(0)},
                  job.area, job.out);
    };
    return builder_.add({.reads = reads_,
                         .compute = run,
                         .reads_tick = formula_.uses(Op::Tick),
                         .reads_floor = formula_.uses(Op::Floor),
                         .coarse = Coarse::Scaled,
                         .has_landmarks = formula_.uses(Op::X) || formula_.uses(Op::Y)});
  }

  Slot whole(std::int64_t value) { return formula_.constant(value * fixed::one); }
  Slot apply(Op op, Slot a, Slot b) { return formula_.apply(op, a, b); }
  Slot inverse(Slot holds) { return apply(Op::Subtract, whole(1), holds); }
  Slot limited(Slot value, Slot least, Slot most) {
    return apply(Op::Min, apply(Op::Max, value, least), most);
  }

  Slot coordinate(Op axis, int offset) {
    const Slot own = formula_.variable(axis);
    return offset == 0 ? own : apply(Op::Add, own, whole(offset));
  }

  Slot read(PassId pass, Cell offset, Table table = nullptr, bool blends = true) {
    const auto grid =
        static_cast<int>(std::ranges::find(reads_, pass, &Read::pass) - reads_.begin());
    if (grid == std::ssize(reads_)) reads_.push_back({pass});
    reads_[grid].reach = std::max({reads_[grid].reach, std::abs(offset.x), std::abs(offset.y)});
    return formula_.input({grid, offset, std::move(table), blends});
  }

  Bound read_selection(PassId pass, Cell offset, const Selection& selection) {
    std::vector<int> table;
    table.reserve(selection.size());
    for (const std::uint16_t is_selected : selection) table.push_back(is_selected ? fixed::one : 0);
    return {read(pass, offset, std::make_shared<const std::vector<int>>(std::move(table)), false),
            true};
  }

  /// An error of `action(place)` then points at the term.
  template <class Action>
  auto at_term(const Term& term, Action action, const std::string& advice = "") const {
    try {
      return action(place_);
    } catch (const InputError& error) {
      const std::string_view message = error.what();
      const std::string place = place_.path().text() + ": ";
      if (!message.starts_with(place)) throw;
      const std::string problem(message.substr(place.size()));
      fail(term, problem.starts_with("unknown") ? problem + advice : problem);
    }
  }

  Layer layer_of(const Term& term) {
    return at_term(term, [&](const Value& place) { return builder_.layer(term.name, place); });
  }

  /// `offset` is that of the `at`s around the term, which move what it reads.
  Slot number(const Term& term, Cell offset) { return bind(term, offset).slot; }

  Slot condition(const Term& term, Cell offset) {
    const Bound bound = bind(term, offset);
    if (!bound.is_condition)
      fail(term,
           "this is a number, where a condition is needed; compare it, as in \"height > 0.5\"");
    return bound.slot;
  }

  int whole_constant(const Term& term, int least, int most) {
    const std::optional<fixed::Number> value = formula_.constant_value(number(term, {}));
    if (!value || *value % fixed::one != 0 || *value < least * fixed::one ||
        *value > most * fixed::one)
      fail(term, fmt::format("this must be a whole number from {} to {}", least, most));
    return static_cast<int>(*value / fixed::one);
  }

  Bound bind(const Term& term, Cell offset) {
    if (term.form == Term::Form::Number) return {formula_.constant(term.number)};
    if (term.form != Term::Form::Call) return named(term, offset);
    if (term.is_operator) return operation(term, offset);
    const auto function = std::ranges::find(functions(), term.name, &Function::name);
    if (function == functions().end()) {
      Names known;
      for (const Function& each : functions()) known.push_back(each.name);
      fail(term, fmt::format("unknown function \"{}\"{}", term.name, suggestion(term.name, known)));
    }
    if (term.arguments.size() < function->least || term.arguments.size() > function->most)
      fail(term, fmt::format("write {}", function->usage));
    return (this->*function->bind)(term, offset);
  }

  static std::optional<int> variable_of(const Term& term) {
    return term.form == Term::Form::Name ? find_name({"x", "y", "floor", "tick"}, term.name)
                                         : std::nullopt;
  }

  Bound named(const Term& term, Cell offset) {
    if (const std::optional<int> variable = variable_of(term)) {
      return {coordinate(std::array{Op::X, Op::Y, Op::Floor, Op::Tick}[*variable],
                         std::array{offset.x, offset.y, 0, 0}[*variable])};
    }
    const Layer layer = at_term(
        term, [&](const Value& place) { return builder_.layer(term.name, place); },
        fmt::format("; for a class or a tile, write is(LAYER, {})", term.name));
    return layer.type == LayerType::Field ? Bound{read(layer.pass, offset), false, 1}
                                          : selected(layer, {}, offset);
  }

  static Slot compared(const std::string& sign, Slot a, Slot b, Formula& formula) {
    const bool is_equality = sign == "==" || sign == "!=";
    if (sign == ">" || sign == "<=") std::swap(a, b);
    const Slot holds = formula.apply(is_equality ? Op::Equal : Op::Less, a, b);
    return sign.size() == 1 || sign == "=="
               ? holds
               : formula.apply(Op::Subtract, formula.constant(fixed::one), holds);
  }

  /// A slip such as "height > 50", or a distance that is compared beyond its limit.
  void warn_if_settled(const Term& comparison, const Bound& value, Slot other) {
    const std::optional<fixed::Number> constant = formula_.constant_value(other);
    if (!value.most || !constant || comparison.name == "==" || comparison.name == "!=") return;
    Formula trial;
    const auto outcome = [&](int at) {
      return trial.constant_value(compared(comparison.name, trial.constant(at * fixed::one),
                                           trial.constant(*constant), trial));
    };
    if (outcome(0) != outcome(*value.most)) return;
    builder_.warn(
        place_.path(),
        expression_.pointing(
            comparison.offset,
            fmt::format("this {} holds, since the value on its left lies between 0 and {}",
                        outcome(0) == 0 ? "never" : "always", *value.most)));
  }

  Bound operation(const Term& term, Cell offset) {
    const std::vector<Term>& parts = term.arguments;
    if (term.name == "not") return {inverse(condition(parts[0], offset)), true};
    if (term.name == "and" || term.name == "or") {
      const Slot first = condition(parts[0], offset);
      return {apply(term.name == "and" ? Op::Min : Op::Max, first, condition(parts[1], offset)),
              true};
    }
    if (term.name == "between") {
      const Slot low = number(parts[0].arguments[0], offset);
      const Slot middle = number(parts[0].arguments[1], offset);
      const Slot first = compared(parts[0].name, low, middle, formula_);
      return {
          apply(Op::Min, first,
                compared(parts[1].name, middle, number(parts[1].arguments[0], offset), formula_)),
          true};
    }
    const Bound left = bind(parts[0], offset);
    const Slot a = left.slot;
    const Slot b = number(parts[1], offset);
    if (const std::optional<int> sign = find_name({"+", "-", "*", "/"}, term.name))
      return {apply(std::array{Op::Add, Op::Subtract, Op::Multiply, Op::Divide}[*sign], a, b)};
    warn_if_settled(term, left, b);
    return {compared(term.name, a, b, formula_), true};
  }

  std::vector<Slot> numbers(const Term& call, Cell offset) {
    std::vector<Slot> slots;
    slots.reserve(call.arguments.size());
    for (const Term& argument : call.arguments) slots.push_back(number(argument, offset));
    return slots;
  }

  Bound extreme(const Term& call, Cell offset) {
    const std::vector<Slot> values = numbers(call, offset);
    Slot result = values[0];
    for (const Slot value : std::span(values).subspan(1))
      result = apply(call.name == "min" ? Op::Min : Op::Max, result, value);
    return {result};
  }

  Bound magnitude(const Term& call, Cell offset) {
    const Slot value = number(call.arguments[0], offset);
    return {apply(Op::Max, value, apply(Op::Subtract, whole(0), value))};
  }

  Bound clamp(const Term& call, Cell offset) {
    const std::vector<Slot> values = numbers(call, offset);
    return {limited(values[0], values[1], values[2])};
  }

  Bound mix(const Term& call, Cell offset) {
    const std::vector<Slot> values = numbers(call, offset);
    return {apply(Op::Add, values[0],
                  apply(Op::Multiply, apply(Op::Subtract, values[1], values[0]), values[2]))};
  }

  Bound smoothstep(const Term& call, Cell offset) {
    const std::vector<Slot> values = numbers(call, offset);
    const Slot way = apply(Op::Subtract, values[2], values[0]);
    const Slot ratio = apply(Op::Divide, way, apply(Op::Subtract, values[1], values[0]));
    const Slot zero = whole(0);
    const Slot share = limited(ratio, zero, whole(1));
    const Slot twice = apply(Op::Add, share, share);
    const Slot rest = apply(Op::Subtract, whole(3), twice);
    return {apply(Op::Multiply, share, apply(Op::Multiply, share, rest))};
  }

  Bound radius(const Term& call, Cell offset) {
    const std::vector<Slot> centre = numbers(call, offset);
    const Slot across = apply(Op::Subtract, coordinate(Op::X, offset.x), centre[0]);
    return {apply(Op::Length, across, apply(Op::Subtract, coordinate(Op::Y, offset.y), centre[1]))};
  }

  Bound neighbour(const Term& call, Cell offset) {
    offset.x += whole_constant(call.arguments[1], -max_offset, max_offset);
    offset.y += whole_constant(call.arguments[2], -max_offset, max_offset);
    return bind(call.arguments[0], offset);
  }

  ObjectChoice chosen_objects(const Layer& layer, std::span<const Term> names) const {
    Names known;
    for (const Object& sort : layer.sorts)
      known.insert(known.end(), {sort.type, sort.name(), sort.title()});
    ObjectChoice choice{layer, {}};
    for (const Term& name : names) {
      at_term(name, [&](const Value& place) { return place.index_in(known, name.name, "object"); });
      choice.names.push_back(name.name);
    }
    return choice;
  }

  /// Without names, whatever is not empty.
  Bound selected(const Layer& layer, std::span<const Term> names, Cell offset) {
    if (layer.type == LayerType::Objects)
      return read_selection(add_covered_cells(chosen_objects(layer, names), builder_), offset,
                            {0, 1});
    const Catalog& catalog = builder_.catalog();
    Selection selection(
        1 + (layer.type == LayerType::Classes ? layer.classes.size() : catalog.tile_count()),
        names.empty());
    selection[0] = 0;
    for (const Term& name : names) {
      const Selection one = at_term(name, [&](const Value& place) {
        return selected_values({name.name}, place.path(), layer, catalog);
      });
      std::ranges::transform(selection, one, selection.begin(), std::bit_or<std::uint16_t>());
    }
    return read_selection(
        layer.type == LayerType::Tiles ? add_footprints(layer.pass, builder_) : layer.pass, offset,
        selection);
  }

  Bound membership(const Term& call, Cell offset) {
    const Layer layer = layer_of(call.arguments[0]);
    if (layer.type == LayerType::Field)
      fail(call.arguments[0], "this layer is a field, so compare it with a number");
    return selected(layer, std::span(call.arguments).subspan(1), offset);
  }

  /// If the condition only names objects that can be listed. Those are measured without cells.
  std::optional<ObjectChoice> listed_objects(const Term& term) {
    const std::span<const Term> names =
        term.calls("is") ? std::span(term.arguments) : std::span(&term, 1);
    if (names[0].form == Term::Form::Number || names[0].form == Term::Form::Call ||
        variable_of(term))
      return std::nullopt;
    const Layer layer = layer_of(names[0]);
    return layer.listing ? std::optional(chosen_objects(layer, names.subspan(1))) : std::nullopt;
  }

  /// A lower limit is enough if the expression asks only about what is near. Otherwise it must take
  /// each cell for two.
  void offer_half_the_limit(const Term& call, int limit) const {
    const Term& number = call.arguments[1];
    if (limit <= near_distance || number.form != Term::Form::Number) return;
    std::string text = place_.text();
    text.replace(number.offset, number.name.size(), std::to_string(limit / 2));
    builder_.offer_shortcut({{place_.path(), text}});
    text.insert(text.find(')', number.offset), ")").insert(call.offset, "(2 * ");
    builder_.offer_shortcut({{place_.path(), text}});
  }

  Bound distance(const Term& call, Cell offset) {
    const std::optional<ObjectChoice> objects = listed_objects(call.arguments[0]);
    const int limit =
        whole_constant(call.arguments[1], 1, objects ? max_object_distance : max_cell_distance);
    if (objects && limit > usual_distance &&
        objects->layer.listing.value().most_in(2 * limit) > max_objects_in_reach)
      fail(call.arguments[1],
           fmt::format("more than {} objects could lie within this limit; lower it",
                       max_objects_in_reach));
    offer_half_the_limit(call, limit);
    const PassId pass = builder_.shared(call.spelling(), [&] {
      return objects ? add_distance(*objects, limit, builder_)
                     : add_distance(another().add_condition(call.arguments[0]), limit, builder_);
    });
    return {
        apply(Op::Multiply, read(pass, offset), whole(1 << (fixed::bits - distance_places(limit)))),
        false, limit};
  }

  Bound rank(const Term& call, Cell offset) {
    const Term& field = call.arguments[0];
    const bool is_layer =
        field.form != Term::Form::Call && field.form != Term::Form::Number && !variable_of(field);
    if (is_layer && layer_of(field).type != LayerType::Field)
      fail(field, "only a field has a rank");
    const PassId pass = is_layer ? layer_of(field).pass : builder_.shared(call.spelling(), [&] {
      return another().add_amount(field, fixed::bits);
    });
    return {read(pass, offset,
                 std::make_shared<const std::vector<int>>(rank_table(builder_.census(pass)))),
            false, 1};
  }

  const Expression& expression_;
  const Value& place_;
  StageBuilder& builder_;
  Formula formula_;
  std::vector<Read> reads_;
};

}  // namespace

Type expression_type() { return type::text("expression"); }

PassId add_amount(const Value& text, int places, StageBuilder& builder) {
  const Expression expression(text);
  return Binder(expression, text, builder).add_amount(expression.root(), places);
}

PassId add_condition(const Value& text, StageBuilder& builder) {
  const Expression expression(text);
  return Binder(expression, text, builder).add_condition(expression.root());
}

}  // namespace seedmap
