#include "stages/plans/gates.h"

#include "algorithms/distances/steps.h"

namespace seedmap::plans {
namespace {

constexpr int longest_row_of_doors = 16;
constexpr int longest_wall = 64;
constexpr std::size_t most_bars = 16;
/// In steps from the entrance.
constexpr int unbarred = 8;

struct Bar {
  Rect cells;
  bool runs_down;
};

using Bars = std::vector<Bar>;

class Gatekeeper {
 public:
  Gatekeeper(Stairs stairs, bool may_build, FloorPlan& floor)
      : stairs_(stairs),
        may_build_(may_build),
        floor_(floor),
        taken_(floor.furnished_cells()),
        depths_(walkable_cells(floor.cells), {stairs.entrance}) {}

  void lock(const std::vector<Lock>& locks) {
    const auto count = static_cast<int>(locks.size());
    const int length = depths_.to(stairs_.exit);
    std::vector<std::pair<const Lock*, Bars>> gates;
    for (int i = 0; i < count; ++i) {
      // The locks share the last three quarters of the way.
      const auto depth = [&](int part) { return length * (count + 3 * part) / (4 * count); };
      Bars bars = bars_between(depth(i), depth(i + 1));
      if (bars.empty() || cells_kept_for_keys() <= std::ssize(gates)) {
        floor_.shortfalls.push_back(
            fmt::format("the way to the exit has no place that is narrow enough for the {}",
                        locks[i].doors[0].title()));
        continue;
      }
      for (Bar& bar : bars) {
        taken_.fill(bar.cells, true);
        if (may_build_) narrow(bar);
        for_each_in(bar.cells, [&](int x, int y) {
          floor_.cells(x, y) = Door;
          floor_.put(locks[i].doors[bar.runs_down], {x, y});
        });
      }
      gates.emplace_back(&locks[i], bars);
    }
    hide_keys(gates);
  }

 private:
  Grid<bool> open_but_for(const Bars& bars) const {
    Grid<bool> open = walkable_cells(floor_.cells);
    for (const Bar& bar : bars) open.fill(bar.cells, false);
    return open;
  }

  bool is_free(Cell cell) const { return !taken_(cell.x, cell.y); }

  /// No bar comes this near the entrance, so keys can always go there.
  std::ptrdiff_t cells_kept_for_keys() const {
    return std::ranges::count_if(
        depths_.cells(), [&](Cell cell) { return is_free(cell) && depths_.to(cell) < unbarred; });
  }

  std::optional<Bar> bar_through(Cell cell, bool runs_down) const {
    Rect run = square_around(cell, 0);
    for (const Side side : {runs_down ? Top : Left, runs_down ? Bottom : Right}) {
      for (Cell next = cell; is_walkable(floor_.cells(next.x, next.y));
           next = neighbour_of(next, side)) {
        run = run.joined(square_around(next, 0));
        if (!is_free(next) || depths_.to(next) < unbarred ||
            run.area() > (may_build_ ? longest_wall : longest_row_of_doors))
          return std::nullopt;
      }
    }
    return Bar{run, runs_down};
  }

  /// Not even a step through a cell's corner may get past a lock.
  Steps slip_past(const Bars& bars) const {
    return {open_but_for(bars), {stairs_.entrance}, Steps::Moves::SidesAndCorners};
  }

  /// A later bar may do the work of an earlier one too.
  Bars needed_of(Bars bars) const {
    for (auto index = std::ssize(bars) - 2; index >= 0; --index) {
      Bars others = bars;
      others.erase(others.begin() + index);
      if (!slip_past(others).reaches(stairs_.exit)) bars = others;
    }
    return bars;
  }

  /// None, if some way cannot be barred.
  Bars bars_between(int least_depth, int most_depth) const {
    for (Bars bars; bars.size() <= most_bars;) {
      const Steps steps = slip_past(bars);
      if (!steps.reaches(stairs_.exit)) return needed_of(bars);
      const auto touches = [&](const Bar& bar) {
        return std::ranges::any_of(bars, [&](const Bar& other) {
          return !other.cells.padded(1).overlap(bar.cells).empty();
        });
      };
      // A bar outside the lock's own stretch of the way is the last resort.
      std::optional<std::pair<std::int64_t, Bar>> best;
      for (const Cell cell : steps.way_back(stairs_.exit)) {
        const int astray =
            std::max({0, least_depth - depths_.to(cell), depths_.to(cell) - most_depth});
        for (const bool runs_down : {false, true}) {
          const std::optional<Bar> bar = bar_through(cell, runs_down);
          if (!bar || !crosses(*bar, cell, steps) || touches(*bar)) continue;
          const std::int64_t cost = 8 * bar->cells.area() + astray;
          if (!best || cost < best->first) best = {cost, *bar};
        }
      }
      if (!best) break;
      bars.push_back(best->second);
    }
    return {};
  }

  /// Whether the way runs through the bar at this cell, and not along it.
  static bool crosses(const Bar& bar, Cell cell, const Steps& steps) {
    const Cell before = neighbour_of(cell, bar.runs_down ? Left : Top);
    const Cell after = neighbour_of(cell, bar.runs_down ? Right : Bottom);
    return steps.reaches(before) && steps.reaches(after) &&
           std::abs(steps.to(before) - steps.to(after)) == 2;
  }

  void narrow(Bar& bar) {
    const Rect run = bar.cells;
    const Rect door = square_around({run.x + run.width / 2, run.y + run.height / 2}, 0);
    if (run == door) return;
    Grid<bool> open = open_but_for({bar});
    open.fill(door, true);
    const Steps steps(open, {stairs_.entrance});
    if (std::ssize(steps.cells()) != std::ranges::count(open.values(), true)) return;
    floor_.cells.fill(run, Wall);
    bar.cells = door;
  }

  /// Each as far off the way as it can be, in what the key before it has opened.
  void hide_keys(const std::vector<std::pair<const Lock*, Bars>>& gates) {
    const Grid<bool> open = walkable_cells(floor_.cells);
    std::vector<Cell> known = Steps(open, {stairs_.entrance}).way_back(stairs_.exit);
    std::optional<Steps> earlier;
    for (std::size_t i = 0; i < gates.size(); ++i) {
      Bars shut;
      for (std::size_t later = i; later < gates.size(); ++later)
        shut = std::move(shut) + gates[later].second;
      Steps reached(open_but_for(shut), {stairs_.entrance});
      const Steps aside(open, known);
      const auto merit = [&](Cell cell) {
        return std::tuple(is_free(cell), !earlier || !earlier->reaches(cell), aside.to(cell));
      };
      const Cell key = *std::ranges::max_element(reached.cells(), {}, merit);
      floor_.put(gates[i].first->key, key);
      taken_(key.x, key.y) = true;
      known.push_back(key);
      earlier = std::move(reached);
    }
  }

  Stairs stairs_;
  bool may_build_;
  FloorPlan& floor_;
  /// By objects and bars.
  Grid<bool> taken_;
  /// From the entrance, before anything was built.
  Steps depths_;
};

}  // namespace

void lock_the_way(Stairs stairs, const std::vector<Lock>& locks, bool may_build, FloorPlan& floor) {
  if (!locks.empty()) Gatekeeper(stairs, may_build, floor).lock(locks);
}

}  // namespace seedmap::plans
