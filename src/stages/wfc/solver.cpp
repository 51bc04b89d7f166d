#include "stages/wfc/solver.h"

#include <climits>

#include "stages/wfc/lookups.h"
#include "stages/wfc/order.h"
#include "stages/wfc/wave.h"

namespace seedmap::wfc {
namespace {

/// The budget counts decisions, never time, so a block fails on every machine or on none.
constexpr int steps_per_cell = 16;

template <class Lookup>
class Search {
 public:
  using Set = typename Lookup::Set;

  Search(const Model& model, const Lookup& lookup, Cells& puzzle)
      : model_(model), lookup_(lookup), puzzle_(puzzle), wave_(lookup, puzzle.rect().size()) {}

  bool run(Stream& stream, const Limits& limits, const Preference& preference) {
    const std::vector<int> order = closing_circle(puzzle_, stream);
    start_wave(order);
    for (const Limit& limit : limits) apply(limit);
    if (!wave_.propagate()) return false;
    for (std::size_t steps = steps_per_cell * order.size(); position_ < order.size();) {
      const int cell = order[position_];
      if (wave_.decided(cell)) {
        ++position_;
        continue;
      }
      const Set candidates = preference ? favourites(cell, preference) : wave_.allowed(cell);
      const Set choice = Set::only(lookup_.pick(candidates, stream.next()));
      if (steps-- == 0 || !(decide(cell, choice) || jump_back())) return false;
    }
    for (int cell = 0; ShapeId & shape : puzzle_.values()) {
      if (shape == open_cell) shape = static_cast<ShapeId>(wave_.allowed(cell).first());
      ++cell;
    }
    return true;
  }

 private:
  /// All that is needed to return to the moment before a decision.
  struct Mark {
    int trail_size;
    std::size_t position;
  };

  /// Gives each open cell the shapes that its neighbours allow. A wild cell has none, so nothing
  /// can narrow it and it narrows nothing.
  void start_wave(const std::vector<int>& open_cells) {
    Set all{};
    for (int shape = 0; shape < model_.count(); ++shape) all.insert(shape);
    const std::span<const ShapeId> given = puzzle_.values();
    for (int cell = 0; const ShapeId shape : given) {
      wave_.start(cell++, shape == open_cell ? all : shape == wild_cell ? Set{} : Set::only(shape));
    }
    std::array<Set, 4> continuing{};
    for (const Side side : all_sides) continuing[side] = Set::from(model_.continuing(side));
    for (const int cell : open_cells) {
      Set shapes = all;
      for (const Side side : all_sides) {
        const ShapeId neighbour = given[cell + wave_.offsets()[side]];
        if (neighbour == open_cell) {
          shapes = shapes & continuing[side];
        } else if (neighbour != wild_cell) {
          shapes = shapes & Set::from(model_.neighbours(neighbour, opposite(side)));
        }
      }
      if (shapes != all) wave_.narrow(cell, shapes);
    }
  }

  void apply(const Limit& limit) {
    const Rect rect = puzzle_.rect();
    for_each_in(limit.area.overlap(rect), [&](int x, int y) {
      const int cell = (y - rect.y) * rect.width + x - rect.x;
      const Set shapes = wave_.allowed(cell) & Set::from(limit.allowed);
      if (puzzle_(x, y) == open_cell && shapes != wave_.allowed(cell)) wave_.narrow(cell, shapes);
    });
  }

  /// Tries the choice, and rules it out if it fails. False if that fails too.
  bool decide(int cell, const Set& choice) {
    const Mark mark{wave_.trail_size(), position_};
    wave_.narrow(cell, choice);
    if (wave_.propagate()) {
      marks_.push_back(mark);
      ++position_;
      return true;
    }
    wave_.undo_to(mark.trail_size);
    wave_.narrow(cell, wave_.allowed(cell) - choice);
    return wave_.propagate();
  }

  /// The fault lies in an older decision. Goes back further each time that the search is stuck
  /// without having got any deeper.
  bool jump_back() {
    if (marks_.empty()) return false;
    jump_ = marks_.size() > deepest_ ? 2 : jump_ + jump_ / 2 + 1;
    const std::size_t kept = marks_.size() - std::min(jump_, marks_.size());
    deepest_ = kept == 0 ? 0 : std::max(deepest_, marks_.size());
    wave_.undo_to(marks_[kept].trail_size);
    position_ = marks_[kept].position;
    marks_.resize(kept);
    return true;
  }

  Set favourites(int cell, const Preference& preference) const {
    const Rect rect = puzzle_.rect();
    const Cell place{rect.x + cell % rect.width, rect.y + cell / rect.width};
    Set best{};
    int least = INT_MAX;
    wave_.allowed(cell).for_each([&](int shape) {
      const int cost = preference(place, shape);
      if (cost < least) best = {};
      least = std::min(least, cost);
      if (cost == least) best.insert(shape);
    });
    return best;
  }

  const Model& model_;
  const Lookup& lookup_;
  Cells& puzzle_;
  Wave<Lookup> wave_;
  std::vector<Mark> marks_;
  /// In the order of cells. All before it are decided.
  std::size_t position_ = 0;
  std::size_t deepest_ = 0;
  std::size_t jump_ = 0;
};

template <class Lookup>
Solver solver_with(const Model& model) {
  return [&model, lookup = Lookup(model)](Cells& puzzle, Stream& stream, const Limits& limits,
                                          const Preference& preference) {
    return Search<Lookup>(model, lookup, puzzle).run(stream, limits, preference);
  };
}

Solver make_solver(const Model& model) {
  if (model.count() <= 16) return solver_with<ByteLookup<2>>(model);
  if (model.count() <= 32) return solver_with<ByteLookup<4>>(model);
  if (model.count() <= 40) return solver_with<ByteLookup<5>>(model);
  if (model.words() == 1) return solver_with<ByteLookup<8>>(model);
  if (model.words() == 2) return solver_with<ByteLookup<16>>(model);
  if (model.words() == 4) return solver_with<ByteLookup<32>>(model);
  if (model.words() == 8) return solver_with<ByteLookup<64>>(model);
  if (model.words() == 16) return solver_with<WalkLookup<16>>(model);
  if (model.words() == 32) return solver_with<WalkLookup<32>>(model);
  return solver_with<WalkLookup<max_shapes / 64>>(model);
}

}  // namespace

Rules::Rules(const Adjacency& adjacency) : model(adjacency), solve(make_solver(model)) {}

}  // namespace seedmap::wfc
