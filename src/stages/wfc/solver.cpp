#include "stages/wfc/solver.h"

#include <climits>

#include "core/vectors.h"
#include "stages/wfc/agenda.h"
#include "stages/wfc/shape_set.h"

namespace seedmap::wfc {
namespace {

int knob(const char* name, int fallback) {
  const char* v = getenv(name);
  return v ? atoi(v) : fallback;
}
const int k_budget = knob("BUDGET", 16), k_grow = knob("GROW", 2), k_first = knob("FIRST", 2);

template <int Words>
class Search {
 public:
  using Set = ShapeSet<Words>;

  Search(const Model& model, const Supports<Words>& supports, Cells& puzzle)
      : model_(model),
        supports_(supports),
        puzzle_(puzzle),
        offsets_{-puzzle.rect().width, 1, puzzle.rect().width, -1},
        allowed_(puzzle.values().size()),
        agenda_(static_cast<int>(allowed_.size())) {}

  Outcome run(Stream& stream, const Preference& preference) {
    if (!open_cells()) return {false, work_};
    std::vector<std::size_t> decisions;
    std::size_t deepest = 0;
    std::size_t jump = 0;
    for (int steps = k_budget * open_count_; !agenda_.done(); --steps) {
      if (steps == 0) return {false, work_};
      const int cell = agenda_.pick(stream);
      const Set choice =
          Set::only(draw_shape(preference ? favourites(cell, preference) : allowed_[cell], stream));
      decisions.push_back(trail_size_);
      if (narrow(cell, choice)) continue;

      // Rule the choice out. If that fails too, the fault is older: go back further each time.
      undo_to(decisions.back());
      decisions.pop_back();
      if (narrow(cell, allowed_[cell] - choice)) continue;
      if (decisions.empty()) return {false, work_};
      jump = decisions.size() > deepest ? k_first : jump + jump / k_grow + 1;
      deepest = std::max(deepest, decisions.size());
      const std::size_t kept = decisions.size() - std::min(jump, decisions.size());
      undo_to(decisions[kept]);
      decisions.resize(kept);
      if (kept == 0) deepest = 0;
    }
    std::transform(allowed_.begin(), allowed_.end(), puzzle_.values().begin(),
                   [](const Set& set) { return static_cast<ShapeId>(set.first()); });
    return {true, work_};
  }

 private:
  struct Change {
    Set before;
    int cell;
  };

  /// Gives each open cell the shapes that its decided neighbours allow.
  bool open_cells() {
    Set all{};
    for (int shape = 0; shape < model_.count(); ++shape) all.insert(shape);
    const std::span<const ShapeId> given = puzzle_.values();
    for (int cell = 0; cell < std::ssize(given); ++cell) {
      if (given[cell] != open_cell) {
        allowed_[cell] = Set::only(given[cell]);
        continue;
      }
      ++open_count_;
      Set shapes = all;
      for (const Side side : all_sides) {
        const ShapeId neighbour = given[cell + offsets_[side]];
        if (neighbour != open_cell)
          shapes = shapes & Set::from(model_.neighbours(neighbour, opposite(side)));
      }
      if (shapes.empty()) return false;
      allowed_[cell] = all;
      agenda_.file(cell, model_.count());
      if (!(all - shapes).empty()) record(cell, shapes);
    }
    return propagate(0);
  }

  Set favourites(int cell, const Preference& preference) const {
    const Rect rect = puzzle_.rect();
    const Cell place{rect.x + cell % rect.width, rect.y + cell / rect.width};
    Set best{};
    int least = INT_MAX;
    allowed_[cell].for_each([&](int shape) {
      const int cost = preference(place, shape);
      if (cost < least) best = {};
      least = std::min(least, cost);
      if (cost == least) best.insert(shape);
    });
    return best;
  }

  int draw_shape(const Set& shapes, Stream& stream) const {
    std::uint32_t total = 0;
    shapes.for_each([&](int shape) { total += model_.weight(shape); });
    const std::uint32_t share = stream.below(total);
    std::uint32_t before = 0;
    int drawn = 0;
    shapes.for_each([&](int shape) {
      drawn = before <= share ? shape : drawn;
      before += model_.weight(shape);
    });
    return drawn;
  }

  void reserve_trail(std::size_t more) {
    if (trail_size_ + more > trail_.size()) trail_.resize(2 * trail_.size() + allowed_.size());
  }

  void record(int cell, const Set& shapes) {
    reserve_trail(1);
    trail_[trail_size_++] = {allowed_[cell], cell};
    allowed_[cell] = shapes;
  }

  bool narrow(int cell, const Set& shapes) {
    record(cell, shapes);
    return propagate(trail_size_ - 1);
  }

  /// The trail of changes is also the queue of cells whose neighbours must be narrowed.
  bool propagate(std::size_t next) {
    for (; next < trail_size_; ++next) {
      ++work_;
      reserve_trail(all_sides.size());
      const int cell = trail_[next].cell;
      if (allowed_[cell].empty()) return false;
      agenda_.file(cell, allowed_[cell].count());
      const auto supports = supports_.of(allowed_[cell]);
      std::size_t size = trail_size_;
      for (const Side side : all_sides) {
        // The entry is always written, and counts only if something changed: no branch to predict.
        const int neighbour = cell + offsets_[side];
        const Set before = allowed_[neighbour];
        trail_[size] = {before, neighbour};
        size += !(before - supports[side]).empty();
        allowed_[neighbour] = before & supports[side];
      }
      trail_size_ = size;
    }
    return true;
  }

  void undo_to(std::size_t size) {
    while (trail_size_ > size) {
      const Change& change = trail_[--trail_size_];
      allowed_[change.cell] = change.before;
      agenda_.file(change.cell, change.before.count());
    }
  }

  const Model& model_;
  const Supports<Words>& supports_;
  Cells& puzzle_;
  std::array<int, 4> offsets_;
  std::vector<Set> allowed_;
  Agenda agenda_;
  std::vector<Change> trail_;
  std::size_t trail_size_ = 0;
  int open_count_ = 0;
  std::int64_t work_ = 0;
};

template <int Words = 1>
Solver solver_of_width(const Model& model) {
  if constexpr (64 * Words < max_shapes) {
    if (model.words() > Words) return solver_of_width<2 * Words>(model);
  }
  return [&model, supports = Supports<Words>(model)](Cells& puzzle, Stream& stream,
                                                     const Preference& preference) {
    return vectorised(
        [&] { return Search<Words>(model, supports, puzzle).run(stream, preference); });
  };
}

}  // namespace

Solver make_solver(const Model& model) { return solver_of_width(model); }

}  // namespace seedmap::wfc
