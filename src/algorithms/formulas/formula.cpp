#include "algorithms/formulas/formula.h"

#include "core/vectors.h"

namespace seedmap {
namespace {

using fixed::Number;

/// Up to this, a number times `one` is exact in a double, and so is its quotient's whole part.
constexpr Number exact_dividend = Number{1} << 36;

/// Calls `visit` with the function of an operation on two numbers. `fits` promises that it cannot
/// saturate, and that a dividend is below `exact_dividend`, which allows the same result to be had
/// with vectors.
template <class Visit>
void with_operation(Formula::Op op, bool fits, Visit visit) {
  using Op = Formula::Op;
  switch (op) {
    case Op::Add:
      if (fits) return visit([](auto a, auto b) { return a + b; });
      return visit([](Number a, Number b) { return fixed::saturated(a + b); });
    case Op::Subtract:
      if (fits) return visit([](auto a, auto b) { return a - b; });
      return visit([](Number a, Number b) { return fixed::saturated(a - b); });
    case Op::Multiply:
      if (fits) return visit([](Number a, Number b) { return a * b >> fixed::bits; });
      return visit([](Number a, Number b) { return fixed::product(a, b); });
    case Op::Divide:
      if (fits)
        return visit([](auto a, auto b) {
          return static_cast<decltype(a)>(static_cast<double>(a) * fixed::one /
                                          static_cast<double>(b));
        });
      return visit([](Number a, Number b) { return fixed::quotient(a, b); });
    case Op::Min:
      return visit([](auto a, auto b) { return a < b ? a : b; });
    case Op::Max:
      return visit([](auto a, auto b) { return a < b ? b : a; });
    case Op::Less:
      return visit([](auto a, auto b) { return a < b ? int{fixed::one} : 0; });
    case Op::Equal:
      return visit([](auto a, auto b) { return a == b ? int{fixed::one} : 0; });
    default:
      return visit([](Number a, Number b) { return fixed::length(a, b); });
  }
}

int level_at(const Formula::Input& input, std::uint16_t value) {
  return input.table ? (*input.table)[value] : value + (value == 65535);
}

/// What lies at the input's offset from a node, judged by the nodes around that place.
int estimate(const Formula::Input& input, const Cells& grid, Cell node, int step) {
  const auto at = [&](int x, int y) -> Number {
    return level_at(input, grid(node.x + x, node.y + y));
  };
  if (!input.blends) {
    const Cell near = Lattice{step}.node_near(input.offset);
    return static_cast<int>(at(near.x, near.y));
  }
  const Cell first{floor_div(input.offset.x, step), floor_div(input.offset.y, step)};
  const Cell past{floor_mod(input.offset.x, step), floor_mod(input.offset.y, step)};
  const auto along = [&](int y) {
    return at(first.x, y) * (step - past.x) + at(first.x + (past.x > 0), y) * past.x;
  };
  return static_cast<int>(
      (along(first.y) * (step - past.y) + along(first.y + (past.y > 0)) * past.y) / step / step);
}

}  // namespace

/// `Word` holds the result of any step.
template <class Word>
class Formula::Runner {
 public:
  /// It takes only the steps in `live`. Any other that is needed is constant.
  Runner(const Formula& formula, const Inputs& inputs, const std::vector<Range>& ranges,
         const std::vector<Slot>& live, Rect area)
      : formula_(formula),
        inputs_(inputs),
        ranges_(ranges),
        live_(live),
        stretch_(static_cast<int>(std::min<std::int64_t>(area.area(), 384))),
        results_(new Word[ranges.size() * stretch_]) {
    for (Slot slot = 0; const Range range : ranges) {
      if (range.least == range.most)
        std::fill_n(row(slot), stretch_, static_cast<Word>(range.least));
      ++slot;
    }
  }

  void run(Slot result, int shift, Rect area, Cells& out) {
    const int width = std::min(area.width, stretch_);
    const int height = stretch_ / width;
    for (int y = area.y; y < area.bottom(); y += height) {
      for (int x = area.x; x < area.right(); x += width) {
        const Rect part = area.overlap({x, y, width, height});
        for (const Slot slot : live_) take(slot, part);
        for_each_row(result, part, [&](Cell first, const Word* values) {
          std::transform(values, values + part.width, &out(first.x, first.y), [shift](Word value) {
            return static_cast<std::uint16_t>(std::clamp<Word>(value >> shift, 0, 65535));
          });
        });
      }
    }
  }

 private:
  Word* row(std::int64_t slot) { return &results_[slot * stretch_]; }

  /// The rows of a narrow part lie one after another in a step's stretch.
  template <class Visit>
  void for_each_row(Slot slot, Rect part, Visit visit) {
    for (int y = 0; y < part.height; ++y)
      visit(Cell{part.x, part.y + y}, row(slot) + y * part.width);
  }

  void take(Slot slot, Rect part) {
    const Step& step = formula_.steps_[slot];
    if (step.op <= Op::Input)
      return for_each_row(slot, part,
                          [&](Cell first, Word* out) { load(step, first, part.width, out); });
    const bool fits = ranges_[slot].is_within(fixed::most) &&
                      (step.op != Op::Divide || ranges_[step.a].is_within(exact_dividend));
    with_operation(step.op, fits, [&](auto operation) {
      combine(operation, row(step.a), row(step.b), part.width * part.height, row(slot));
    });
  }

  template <class Operation>
  static void combine(Operation operation, const Word* a, const Word* b, int count,
                      Word* __restrict out) {
    for (int i = 0; i < count; ++i) out[i] = static_cast<Word>(operation(a[i], b[i]));
  }

  void load(const Step& step, Cell first, int count, Word* __restrict out) const {
    const Number pitch = inputs_.lattice.step * fixed::one;
    if (step.op == Op::X) {
      for (int i = 0; i < count; ++i) out[i] = static_cast<Word>((first.x + i) * pitch);
    } else if (step.op == Op::Y) {
      std::fill_n(out, count, static_cast<Word>(first.y * pitch));
    } else {
      load(formula_.inputs_[step.a], first, count, out);
    }
  }

  void load(const Input& input, Cell first, int count, Word* __restrict out) const {
    const Cells& grid = *inputs_.grids[input.grid];
    if (inputs_.lattice.step > 1 && input.offset != Cell{}) {
      for (int i = 0; i < count; ++i)
        out[i] = estimate(input, grid, {first.x + i, first.y}, inputs_.lattice.step);
      return;
    }
    const std::uint16_t* values = &grid(first.x + input.offset.x, first.y + input.offset.y);
    if (input.table) {
      const int* table = input.table->data();
      for (int i = 0; i < count; ++i) out[i] = table[values[i]];
    } else {
      for (int i = 0; i < count; ++i) out[i] = values[i] + (values[i] == 65535);
    }
  }

  const Formula& formula_;
  const Inputs& inputs_;
  const std::vector<Range>& ranges_;
  const std::vector<Slot>& live_;
  int stretch_;
  std::unique_ptr<Word[]> results_;
};

Formula::Slot Formula::add(Step step) {
  steps_.push_back(step);
  return static_cast<Slot>(steps_.size()) - 1;
}

Formula::Slot Formula::constant(Number value) { return add({Op::Constant, value}); }

Formula::Slot Formula::variable(Op op) { return add({op}); }

Formula::Slot Formula::input(Input input) {
  const Number bound = input.table ? std::ranges::max(*input.table) : fixed::one;
  inputs_.push_back(std::move(input));
  return add({Op::Input, std::ssize(inputs_) - 1, bound});
}

Formula::Slot Formula::apply(Op op, Slot a, Slot b) {
  const std::optional<Number> first = constant_value(a);
  const std::optional<Number> second = constant_value(b);
  if (first && second) {
    Number result = 0;
    with_operation(op, false, [&](auto operation) { result = operation(*first, *second); });
    return constant(result);
  }
  return add({op, a, b});
}

std::optional<Number> Formula::constant_value(Slot slot) const {
  return steps_[slot].op == Op::Constant ? std::optional(steps_[slot].a) : std::nullopt;
}

bool Formula::uses(Op op) const { return std::ranges::count(steps_, op, &Step::op) > 0; }

Formula::Range Formula::range_of(Op op, Range a, Range b) {
  if (op == Op::Divide && b.least <= 0 && b.most >= 0) return {-fixed::most, fixed::most};
  if (op == Op::Equal) return {0, fixed::one};
  // A length is at least its longer part, less what a long one loses to rounding.
  const auto nearest = [](Range range) { return std::max({range.least, -range.most, Number{0}}); };
  const auto farthest = [](Range range) { return std::max(range.most, -range.least); };
  if (op == Op::Length)
    return {std::max(Number{0}, std::max(nearest(a), nearest(b)) - 2 * fixed::one),
            fixed::saturated(farthest(a) + farthest(b))};
  // Any other operation is at its ends where its operands are.
  Range range{};
  with_operation(op, false, [&](auto operation) {
    const auto [least, most] =
        std::minmax<Number>({operation(a.least, b.least), operation(a.least, b.most),
                             operation(a.most, b.least), operation(a.most, b.most)});
    range = {least, most};
  });
  return range;
}

std::vector<Formula::Range> Formula::ranges_in(Rect area, const Inputs& inputs) const {
  const Number pitch = inputs.lattice.step * fixed::one;
  const auto only = [](Number value) { return Range{value, value}; };
  std::vector<Range> ranges;
  ranges.reserve(steps_.size());
  for (const auto& [op, a, b] : steps_) {
    ranges.push_back(op == Op::Constant ? only(a)
                     : op == Op::X      ? Range{area.x * pitch, (area.right() - 1) * pitch}
                     : op == Op::Y      ? Range{area.y * pitch, (area.bottom() - 1) * pitch}
                     : op == Op::Floor  ? only(inputs.floor * fixed::one)
                     : op == Op::Tick   ? only(fixed::saturated(inputs.tick * fixed::one))
                     : op == Op::Input  ? Range{0, b}
                                        : range_of(op, ranges[a], ranges[b]));
  }
  return ranges;
}

/// A step that has one value all over the area is not taken, nor what only it needs. If the rest
/// fit in 32 bits, twice as many go into a vector.
void Formula::run(Slot result, int shift, const Inputs& inputs, Rect area, Cells& out) const {
  const std::vector<Range> ranges = ranges_in(area, inputs);
  std::vector<bool> is_needed(steps_.size());
  is_needed[result] = true;
  std::vector<Slot> live;
  bool is_narrow = true;
  for (Slot slot = result; slot >= 0; --slot) {
    if (!is_needed[slot]) continue;
    is_narrow &= ranges[slot].is_within(INT32_MAX);
    if (ranges[slot].least == ranges[slot].most) continue;
    live.push_back(slot);
    if (steps_[slot].op > Op::Input) is_needed[steps_[slot].a] = is_needed[steps_[slot].b] = true;
  }
  std::reverse(live.begin(), live.end());
  if (is_narrow) {
    Runner<std::int32_t> runner(*this, inputs, ranges, live, area);
    vectorised([&] { runner.run(result, shift, area, out); });
  } else {
    Runner<std::int64_t> runner(*this, inputs, ranges, live, area);
    vectorised([&] { runner.run(result, shift, area, out); });
  }
}

}  // namespace seedmap
