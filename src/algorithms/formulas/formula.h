// A calculation on grids, as a list of steps. Each step runs over a few hundred cells at a time, so
// that it vectorises.
#pragma once

#include <optional>
#include <vector>

#include "algorithms/formulas/arithmetic.h"
#include "core/grid.h"

namespace seedmap {

class Formula {
 public:
  /// Stands for the result of a step.
  using Slot = int;

  /// Comparisons give 1 or 0, so `Min` is also "and", and `Max` "or".
  enum class Op {
    Constant,
    X,
    Y,
    Floor,
    Tick,
    Input,
    Add,
    Subtract,
    Multiply,
    Divide,
    Min,
    Max,
    Less,
    Equal,
    Length
  };

  struct Input {
    /// Indexes the grids that it runs on.
    int grid;
    /// In cells.
    Cell offset{};
    /// What each value of the grid stands for. Without it, 65535 is 1 and the rest are 65536ths.
    std::shared_ptr<const std::vector<int>> table{};
    /// Whether an offset between two nodes blends their values, or takes the nearer.
    bool blends = true;
  };

  struct Inputs {
    std::span<const Cells* const> grids;
    Lattice lattice{};
    int floor = 1;
    std::uint32_t tick = 0;
  };

  Slot constant(fixed::Number value);
  /// `X`, `Y`, `Floor` or `Tick`.
  Slot variable(Op op);
  Slot input(Input input);
  Slot apply(Op op, Slot a, Slot b);

  std::optional<fixed::Number> constant_value(Slot slot) const;
  bool uses(Op op) const;

  /// Writes the result's units of 1/65536, shifted right by `shift` and kept within 0 to 65535.
  void run(Slot result, int shift, const Inputs& inputs, Rect area, Cells& out) const;

 private:
  struct Step {
    Op op;

    /// The operands or the constant. For an input: its index, and its greatest value.
    std::int64_t a = 0;
    std::int64_t b = 0;
  };

  /// The least and the greatest that a step can give in some area.
  struct Range {
    fixed::Number least;
    fixed::Number most;
    bool is_within(fixed::Number limit) const { return least > -limit && most < limit; }
  };

  template <class Word>
  class Runner;

  std::vector<Range> ranges_in(Rect area, const Inputs& inputs) const;
  static Range range_of(Op op, Range a, Range b);

  Slot add(Step step);

  std::vector<Step> steps_;
  std::vector<Input> inputs_;
};

}  // namespace seedmap
