#include "algorithms/paths/joiner.h"

#include <algorithm>
#include <climits>

#include "algorithms/paths/least_first.h"
#include "core/sides.h"
#include "random/stream.h"

namespace seedmap {
namespace {

/// Grows the joined part by always digging to whatever open cell is cheapest to reach.
class Joiner {
 public:
  Joiner(Grid<Ground>& ground, int width, Seed seed)
      : ground_(ground),
        area_(ground.rect()),
        width_(width),
        seed_(seed),
        costs_(area_, INT_MAX),
        came_from_(area_) {
    apart_ = area_.area() - std::ranges::count(ground.values(), Ground::Solid);
  }

  void run(Cell start) {
    absorb(start);
    while (apart_ > 0) {
      reach_from_joined();
      const Entry next = frontier_.pop();
      const Cell cell = cell_of(next);
      const auto cost = static_cast<int>(next >> 32);
      if (cost > costs_(cell.x, cell.y)) continue;
      if (ground_(cell.x, cell.y) != Ground::Solid) {
        dig_back_from(cell);
      } else {
        reach_around(cell, cost);
      }
    }
  }

 private:
  /// Cost, y and x in one number: they are taken in that order.
  using Entry = std::uint64_t;

  Entry entry_of(Cell cell, int cost) const {
    return static_cast<Entry>(cost) << 32 |
           static_cast<Entry>((cell.y - area_.y) * area_.width + (cell.x - area_.x));
  }

  Cell cell_of(Entry entry) const {
    const auto index = static_cast<int>(entry & 0xFFFFFFFF);
    return {area_.x + index % area_.width, area_.y + index / area_.width};
  }

  /// Cells that were just joined cost nothing, so they all come first, and need no queue.
  void reach_from_joined() {
    std::sort(rim_.begin(), rim_.end());
    for (const Entry entry : rim_) reach_around(cell_of(entry), 0);
    rim_.clear();
  }

  /// Veins of soft rock, at two sizes, make a passage wander. The chunk's rim is hard, so that no
  /// passage traces it.
  int hardness(Cell cell) const {
    const auto vein = [&](int shift) {
      return static_cast<int>(
          cell_value(seed_ + shift, (cell.x + shift) >> shift, (cell.y + shift) >> shift) >> 28);
    };
    return 2 + vein(1) + vein(2) + (area_.padded(-2).contains(cell) ? 0 : 12);
  }

  void reach_around(Cell cell, int cost) {
    for (const Side side : all_sides) {
      const Cell next = neighbour_of(cell, side);
      if (!area_.contains(next) || costs_(next.x, next.y) <= cost) continue;
      const int total = cost + hardness(next);
      if (total >= costs_(next.x, next.y)) continue;
      costs_(next.x, next.y) = total;
      came_from_(next.x, next.y) = cell;
      frontier_.push(entry_of(next, total));
    }
  }

  /// Joins the open part that has this cell. Joined cells cost nothing.
  void absorb(Cell start) {
    const auto join = [&](Cell cell) {
      if (std::exchange(costs_(cell.x, cell.y), 0) == 0) return;
      --apart_;
      pending_.push_back(cell);
    };
    join(start);
    while (!pending_.empty()) {
      const Cell cell = pending_.back();
      pending_.pop_back();
      bool meets_rock = false;
      for (const Side side : all_sides) {
        const Cell next = neighbour_of(cell, side);
        if (!area_.contains(next)) continue;
        const bool is_rock = ground_(next.x, next.y) == Ground::Solid;
        meets_rock |= is_rock;
        if (!is_rock) join(next);
      }
      if (meets_rock) rim_.push_back(entry_of(cell, 0));
    }
  }

  void dig_back_from(Cell end) {
    std::vector<Cell> brushes;
    for (Cell cell = end; costs_(cell.x, cell.y) > 0; cell = came_from_(cell.x, cell.y)) {
      const int side = width_ + (cell_value(seed_, cell.x, cell.y) >> 30 == 0 ? 1 : 0);
      for_each_in(area_.overlap({cell.x - side / 2, cell.y - side / 2, side, side}),
                  [&](int x, int y) {
                    brushes.push_back({x, y});
                    if (ground_(x, y) != Ground::Solid) return;
                    ground_(x, y) = Ground::Dug;
                    ++apart_;
                  });
    }
    for (const Cell cell : brushes) absorb(cell);
  }

  Grid<Ground>& ground_;
  Rect area_;
  int width_;
  Seed seed_;
  Grid<int> costs_;
  Grid<Cell> came_from_;
  std::vector<Cell> pending_;
  /// The newly joined cells that lie next to rock.
  std::vector<Entry> rim_;
  LeastFirst frontier_;
  /// Open cells that are not joined yet.
  std::int64_t apart_;
};

}  // namespace

void join_open_cells(Grid<Ground>& ground, Cell start, int width, Seed seed) {
  Joiner(ground, width, seed).run(start);
}

}  // namespace seedmap
