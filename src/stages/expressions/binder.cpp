#include "stages/expressions/binder.h"

namespace seedmap {
namespace {

static_assert(fixed_bits == fixed::bits);
constexpr int max_offset = 256;

Formula::Slot compared(const std::string& sign, Formula::Slot a, Formula::Slot b,
                       Formula& formula) {
  const bool is_equality = sign == "==" || sign == "!=";
  if (sign == ">" || sign == "<=") std::swap(a, b);
  const Formula::Slot holds =
      formula.apply(is_equality ? Formula::Op::Equal : Formula::Op::Less, a, b);
  return sign.size() == 1 || sign == "=="
             ? holds
             : formula.apply(Formula::Op::Subtract, formula.constant(fixed::one), holds);
}

}  // namespace

const std::vector<Binder::Function>& Binder::functions() {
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

PassId Binder::finish(Slot result, int shift) {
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

Binder::Slot Binder::coordinate(Op axis, int offset) {
  const Slot own = formula_.variable(axis);
  return offset == 0 ? own : apply(Op::Add, own, whole(offset));
}

Binder::Slot Binder::read(PassId pass, Cell offset, Table table, bool blends) {
  const auto grid = static_cast<int>(std::ranges::find(reads_, pass, &Read::pass) - reads_.begin());
  if (grid == std::ssize(reads_)) reads_.push_back({pass});
  reads_[grid].reach = std::max({reads_[grid].reach, std::abs(offset.x), std::abs(offset.y)});
  return formula_.input({grid, offset, std::move(table), blends});
}

Binder::Slot Binder::number(const Term& term, Cell offset) { return bind(term, offset).slot; }

Binder::Slot Binder::condition(const Term& term, Cell offset) {
  const Bound bound = bind(term, offset);
  if (!bound.is_condition)
    fail(term, "this is a number, where a condition is needed; compare it, as in \"height > 0.5\"");
  return bound.slot;
}

int Binder::whole_constant(const Term& term, int least, int most) {
  const std::optional<fixed::Number> value = formula_.constant_value(number(term, {}));
  if (!value || *value % fixed::one != 0 || *value < least * fixed::one ||
      *value > most * fixed::one)
    fail(term, fmt::format("this must be a whole number from {} to {}", least, most));
  return static_cast<int>(*value / fixed::one);
}

Binder::Bound Binder::bind(const Term& term, Cell offset) {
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

std::optional<int> Binder::variable_of(const Term& term) {
  return term.form == Term::Form::Name ? find_name({"x", "y", "floor", "tick"}, term.name)
                                       : std::nullopt;
}

void Binder::warn_if_settled(const Term& comparison, const Bound& value, Slot other) {
  const std::optional<fixed::Number> constant = formula_.constant_value(other);
  if (!value.most || !constant || comparison.name == "==" || comparison.name == "!=") return;
  Formula trial;
  const auto outcome = [&](int at) {
    return trial.constant_value(compared(comparison.name, trial.constant(at * fixed::one),
                                         trial.constant(*constant), trial));
  };
  if (outcome(0) != outcome(*value.most)) return;
  builder_.warn(place_.path(),
                expression_.pointing(
                    comparison.offset,
                    fmt::format("this {} holds, since the value on its left lies between 0 and {}",
                                outcome(0) == 0 ? "never" : "always", *value.most)));
}

Binder::Bound Binder::operation(const Term& term, Cell offset) {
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
    return {apply(Op::Min, first,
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

Binder::Bound Binder::neighbour(const Term& call, Cell offset) {
  offset.x += whole_constant(call.arguments[1], -max_offset, max_offset);
  offset.y += whole_constant(call.arguments[2], -max_offset, max_offset);
  return bind(call.arguments[0], offset);
}

}  // namespace seedmap
