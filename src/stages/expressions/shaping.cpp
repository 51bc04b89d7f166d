// The functions of an expression that only work on numbers.
#include "stages/expressions/binder.h"

namespace seedmap {

std::vector<Binder::Slot> Binder::numbers(const Term& call, Cell offset) {
  std::vector<Slot> slots;
  slots.reserve(call.arguments.size());
  for (const Term& argument : call.arguments) slots.push_back(number(argument, offset));
  return slots;
}

Binder::Bound Binder::extreme(const Term& call, Cell offset) {
  const std::vector<Slot> values = numbers(call, offset);
  Slot result = values[0];
  for (const Slot value : std::span(values).subspan(1))
    result = apply(call.name == "min" ? Op::Min : Op::Max, result, value);
  return {result};
}

Binder::Bound Binder::magnitude(const Term& call, Cell offset) {
  const Slot value = number(call.arguments[0], offset);
  return {apply(Op::Max, value, apply(Op::Subtract, whole(0), value))};
}

Binder::Bound Binder::clamp(const Term& call, Cell offset) {
  const std::vector<Slot> values = numbers(call, offset);
  return {limited(values[0], values[1], values[2])};
}

Binder::Bound Binder::mix(const Term& call, Cell offset) {
  const std::vector<Slot> values = numbers(call, offset);
  return {apply(Op::Add, values[0],
                apply(Op::Multiply, apply(Op::Subtract, values[1], values[0]), values[2]))};
}

Binder::Bound Binder::smoothstep(const Term& call, Cell offset) {
  const std::vector<Slot> values = numbers(call, offset);
  const Slot way = apply(Op::Subtract, values[2], values[0]);
  const Slot ratio = apply(Op::Divide, way, apply(Op::Subtract, values[1], values[0]));
  const Slot zero = whole(0);
  const Slot share = limited(ratio, zero, whole(1));
  const Slot twice = apply(Op::Add, share, share);
  const Slot rest = apply(Op::Subtract, whole(3), twice);
  return {apply(Op::Multiply, share, apply(Op::Multiply, share, rest))};
}

Binder::Bound Binder::radius(const Term& call, Cell offset) {
  const std::vector<Slot> centre = numbers(call, offset);
  const Slot across = apply(Op::Subtract, coordinate(Op::X, offset.x), centre[0]);
  return {apply(Op::Length, across, apply(Op::Subtract, coordinate(Op::Y, offset.y), centre[1]))};
}

}  // namespace seedmap
