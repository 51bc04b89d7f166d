// The shapes that each cell of a puzzle still allows. Unlike a Wave it can undo only its last
// choice, and so it has less to write down.
#pragma once

#include "algorithms/wfc/model/shape_set.h"
#include "algorithms/wfc/solver/solver.h"

namespace seedmap::wfc {

/// What became of a choice.
enum class Outcome {
  Kept,
  /// It left a cell without a shape.
  Undone,
  /// It spread too far to be undone, and the wave is of no further use.
  Spoilt,
};

/// Cells are numbered in row order. At first none allows a shape. Those on the border must stay so,
/// and then no change reaches them.
template <class Lookup>
class ShortWave {
 public:
  using Set = typename Lookup::Set;

  /// A cell narrows its neighbours only once it has at most `foresight` shapes left.
  ShortWave(const Lookup& lookup, Size size, int foresight)
      : lookup_(lookup),
        width_(size.width),
        foresight_(foresight),
        slots_(size.area()),
        longest_spread_(2 * size.area()),
        // No cell waits in the queue twice, and `narrow` writes one entry past its end.
        queue_(new Slot*[longest_spread_ + size.area() + 1]),
        trail_(new BySide[longest_spread_]),
        queue_end_(queue_.get()) {}

  const Set& allowed(int cell) const { return slots_[cell].shapes; }

  /// How many times a cell has narrowed its neighbours.
  std::int64_t effort() const { return effort_; }

  /// Has no effect on other cells.
  void start(int cell, const Set& shapes) { reset(slots_[cell], shapes); }

  /// Takes effect on other cells at the next `settle`.
  void narrow(int cell, const Set& shapes) { narrow(slots_[cell], shapes, queue_end_); }

  /// Makes a cell narrow its neighbours anew at the next `settle`.
  void repeat(int cell) {
    slots_[cell].due_below = foresight_ + 1;
    narrow(cell, allowed(cell));
  }

  /// If this leaves a cell without a shape, it returns false and the wave is of no further use.
  bool settle() {
    Slot** const first = queue_.get();
    Slot** end = std::exchange(queue_end_, first);
    for (Slot** next = first; next != end; ++next, ++effort_) {
      if (next == first + longest_spread_) end = std::copy(std::exchange(next, first), end, first);
      BySide before;
      if (!spread_from(**next, before, end)) return false;
    }
    return true;
  }

  /// Decides a cell of a settled wave, and settles it again.
  Outcome choose(int cell, int shape) {
    Slot** const first = queue_.get();
    Slot** next = first + 1;
    Slot** end = next;
    BySide* before = trail_.get();
    *first = &slots_[cell];
    const Slot undecided = std::exchange(**first, {Set::only(shape), 1});
    narrow_around(*first, lookup_.supports_of_one(shape), *before, end);
    while (next != end && spread_from(**next, *++before, end)) {
      if (++next == first + longest_spread_) return Outcome::Spoilt;
    }
    effort_ += next - first;
    if (next == end) return Outcome::Kept;
    undo(next - first);
    **first = undecided;
    return Outcome::Undone;
  }

 private:
  using BySide = typename Lookup::BySide;

  struct Slot {
    Set shapes;
    /// The cell joins the queue once it has fewer shapes than this, which is 0 while it waits
    /// there.
    std::uint32_t due_below;
  };

  void reset(Slot& slot, const Set& shapes) const {
    slot = {shapes, std::min<std::uint32_t>(shapes.count(), foresight_ + 1)};
  }

  [[gnu::always_inline]] bool spread_from(Slot& slot, BySide& before, Slot**& end) const {
    slot.due_below = slot.shapes.count();
    if (slot.due_below == 0) return false;
    narrow_around(&slot, lookup_.supports(slot.shapes), before, end);
    return true;
  }

  [[gnu::always_inline]] void narrow_around(Slot* slot, const BySide& supports, BySide& before,
                                            Slot**& end) const {
    const std::array<int, 4> around = side_offsets(width_);
    for (const Side side : all_sides) {
      before[side] = slot[around[side]].shapes;
      narrow(slot[around[side]], supports[side], end);
    }
  }

  /// Has no branch to mispredict: an entry is always written, and counts only if the cell is due.
  static void narrow(Slot& slot, const Set& shapes, Slot**& end) {
    const Set after = slot.shapes & shapes;
    slot.shapes = after;
    const bool is_due = static_cast<std::uint32_t>(after.count()) < slot.due_below;
    slot.due_below &= std::uint32_t{is_due} - 1;
    *end = &slot;
    end += is_due;
  }

  void undo(std::ptrdiff_t entries) {
    const std::array<int, 4> around = side_offsets(width_);
    while (entries-- > 0) {
      for (const Side side : all_sides) reset(queue_[entries][around[side]], trail_[entries][side]);
    }
  }

  const Lookup& lookup_;
  int width_;
  std::uint32_t foresight_;
  std::vector<Slot> slots_;
  std::ptrdiff_t longest_spread_;
  // Not vectors, which would clear more memory than a block uses.
  std::unique_ptr<Slot*[]> queue_;
  /// For each entry of the queue, what its neighbours allowed before it narrowed them.
  std::unique_ptr<BySide[]> trail_;
  Slot** queue_end_;
  std::int64_t effort_ = 0;
};

}  // namespace seedmap::wfc
