#include "algorithms/paths/joiner.h"

#include <climits>
#include <queue>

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
      const auto [cost, y, x] = frontier_.top();
      frontier_.pop();
      if (cost > costs_(x, y)) continue;
      if (cost > 0 && ground_(x, y) != Ground::Solid) {
        dig_back_from({x, y});
      } else {
        reach_around({x, y}, cost);
      }
    }
  }

 private:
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
      frontier_.emplace(total, next.y, next.x);
    }
  }

  /// Joins the open part that has this cell. Joined cells cost nothing.
  void absorb(Cell start) {
    std::vector<Cell> pending = {start};
    while (!pending.empty()) {
      const auto [x, y] = pending.back();
      pending.pop_back();
      if (!area_.contains({x, y}) || ground_(x, y) == Ground::Solid || costs_(x, y) == 0) continue;
      costs_(x, y) = 0;
      --apart_;
      frontier_.emplace(0, y, x);
      for (const Side side : all_sides) pending.push_back(neighbour_of({x, y}, side));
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

  using Entry = std::tuple<int, int, int>;

  Grid<Ground>& ground_;
  Rect area_;
  int width_;
  Seed seed_;
  Grid<int> costs_;
  Grid<Cell> came_from_;
  /// Cost, y and x: no two are equal, so the order does not depend on the library.
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> frontier_;
  /// Open cells that are not joined yet.
  std::int64_t apart_;
};

}  // namespace

void join_open_cells(Grid<Ground>& ground, Cell start, int width, Seed seed) {
  Joiner(ground, width, seed).run(start);
}

}  // namespace seedmap
