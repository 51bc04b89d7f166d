#include "algorithms/wfc/solver/solver.h"

#include <climits>
#include <future>

#include "algorithms/wfc/solver/greedy.h"
#include "algorithms/wfc/solver/local_search.h"
#include "algorithms/wfc/solver/lookups.h"
#include "algorithms/wfc/solver/order.h"
#include "algorithms/wfc/solver/peeler.h"
#include "algorithms/wfc/solver/wave.h"
#include "core/vectors.h"

namespace seedmap::wfc {
namespace {

/// The budget counts decisions, never time, so a block fails on every machine or on none.
constexpr int steps_per_cell = 4;
/// A search that is stuck does better to start over in another order than to go on.
constexpr int attempts = 4;
/// A search with little foresight is worth its while only if it is seldom stuck.
constexpr int cells_per_hasty_jump = 64;

template <class Lookup>
class Search {
 public:
  using Set = typename Lookup::Set;

  Search(const Model& model, const Lookup& lookup, Cells& puzzle, int foresight)
      : model_(model),
        lookup_(lookup),
        puzzle_(puzzle),
        is_hasty_(foresight < full_foresight),
        wave_(lookup, puzzle.rect().size(), foresight) {}

  bool run(Stream& stream, const Limits& limits, const Preference& preference) {
    const std::vector<int> order = closing_circle(puzzle_, stream);
    return vectorised<Vectors::Avx2>([&] {
      start_wave(order);
      for (const Limit& limit : limits) apply(limit);
      if (!decide_all(order, stream, preference)) return false;
      ShapeId* const shapes = puzzle_.values().data();
      for (const int cell : order) shapes[cell] = static_cast<ShapeId>(wave_.allowed(cell).first());
      return true;
    });
  }

 private:
  /// All that is needed to return to the moment before a decision.
  struct Mark {
    int trail_size;
    int position;
  };

  bool decide_all(std::span<const int> order, Stream& stream, const Preference& preference) {
    const auto count = static_cast<int>(order.size());
    const std::unique_ptr<Mark[]> marks(new Mark[count]);
    int steps = steps_per_cell * count;
    int jumps = is_hasty_ ? count / cells_per_hasty_jump : steps;
    if (!wave_.propagate()) return false;
    for (int position = 0, depth = 0; position < count;) {
      const int cell = order[position];
      if (wave_.allowed(cell).count() == 1) {
        ++position;
        continue;
      }
      if (steps-- == 0) return false;
      const Set candidates = preference ? favourites(cell, preference) : wave_.allowed(cell);
      const int choice = lookup_.pick(candidates, stream.next());
      marks[depth] = {static_cast<int>(wave_.trail_size()), position};
      if (wave_.choose(cell, choice)) {
        ++depth;
        ++position;
        continue;
      }
      wave_.undo_to(marks[depth].trail_size);
      wave_.narrow(cell, wave_.allowed(cell) - Set::only(choice));
      if (wave_.propagate()) continue;
      if (depth == 0 || jumps-- == 0) return false;
      depth = depth_to_return_to(depth);
      wave_.undo_to(marks[depth].trail_size);
      position = marks[depth].position;
    }
    return true;
  }

  /// Gives each open cell the shapes that its neighbours allow. A wild cell has none, so nothing
  /// can narrow it and it narrows nothing.
  void start_wave(const std::vector<int>& open_cells) {
    const Set all = Set::below(model_.count());
    const std::span<const ShapeId> given = puzzle_.values();
    for (int cell = 0; const ShapeId shape : given) {
      wave_.start(cell++, shape == open_cell ? all : shape == wild_cell ? Set{} : Set::only(shape));
    }
    std::array<Set, 4> continuing{};
    for (const Side side : all_sides) continuing[side] = Set::from(model_.continuing(side));
    const bool all_continue = std::ranges::count(continuing, all) == 4;
    const std::array<int, 4> around = side_offsets(puzzle_.rect().width);
    for (const int cell : open_cells) {
      const ShapeId* const own = &given[cell];
      const bool amid_open =
          (own[around[Top]] & own[1] & own[around[Bottom]] & own[-1]) == open_cell;
      if (amid_open && all_continue) continue;
      Set shapes = all;
      for (const Side side : all_sides) {
        const ShapeId neighbour = own[around[side]];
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

  /// The fault lies in an older decision. Goes back further each time that the search is stuck
  /// without having got any deeper.
  int depth_to_return_to(int depth) {
    jump_ = depth > deepest_ ? 2 : std::min(depth, jump_ + jump_ / 2 + 1);
    const int kept = std::max(0, depth - jump_);
    deepest_ = kept == 0 ? 0 : std::max(deepest_, depth);
    return kept;
  }

  [[gnu::noinline]] Set favourites(int cell, const Preference& preference) const {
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
  bool is_hasty_;
  Wave<Lookup> wave_;
  int deepest_ = 0;
  int jump_ = 0;
};

}  // namespace

Rules::Rules(const Adjacency& adjacency) : model(adjacency) {
  const auto use = [&]<class Lookup>(std::type_identity<Lookup>) {
    // Made when first needed, since many sets that follow a layout are never solved.
    const auto lookup = std::async(std::launch::deferred, [this] { return Lookup(model); }).share();
    const auto picks = std::async(std::launch::deferred, [this, lookup] {
                         return PickTable<Lookup>(model, lookup.get());
                       }).share();
    local_solver_ = [this, lookup, picks](Cells& puzzle, Stream& stream, Tactics tactics) {
      LocalSearch<Lookup> search(model, lookup.get(), puzzle, stream, tactics.foresight);
      if constexpr (CHAR_BIT * sizeof(typename Lookup::Set) <= most_peeled_shapes) {
        if (tactics.peels) {
          Peeler<Lookup> peeler(model, lookup.get(), picks.get(), puzzle, stream);
          const Attempt rest = search.finish(peeler.run());
          return Attempt{rest.is_solved, peeler.effort() + rest.effort};
        }
      }
      return search.run();
    };
    solver_ = [this, lookup, picks](Cells& puzzle, Stream& stream, const Limits& limits,
                                    const Preference& preference, int foresight) {
      if (foresight == no_foresight)
        return Greedy<Lookup>(model, lookup.get(), picks.get(), puzzle, stream).run();
      for (int attempt = 0; attempt < (foresight < full_foresight ? 1 : attempts); ++attempt) {
        if (Search<Lookup>(model, lookup.get(), puzzle, foresight).run(stream, limits, preference))
          return true;
      }
      return false;
    };
  };
  const int shapes = model.count();
  if (shapes <= 16)
    use(std::type_identity<ByteLookup<2>>());
  else if (shapes <= 32)
    use(std::type_identity<ByteLookup<4>>());
  else if (shapes <= 40)
    use(std::type_identity<ByteLookup<5>>());
  else if (shapes <= 64)
    use(std::type_identity<ByteLookup<8>>());
  else if (shapes <= 96)
    use(std::type_identity<ByteLookup<12>>());
  else if (shapes <= 128)
    use(std::type_identity<ByteLookup<16>>());
  else if (shapes <= 256)
    use(std::type_identity<ByteLookup<32>>());
  else if (shapes <= 512)
    use(std::type_identity<ByteLookup<64>>());
  else if (shapes <= 1024)
    use(std::type_identity<WalkLookup<16>>());
  else if (shapes <= 2048)
    use(std::type_identity<WalkLookup<32>>());
  else
    use(std::type_identity<WalkLookup<max_shapes / 64>>());
}

}  // namespace seedmap::wfc
