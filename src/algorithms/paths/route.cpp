#include "algorithms/paths/route.h"

#include <queue>

#include "core/sides.h"

namespace seedmap {
namespace {

/// A few steps that stand for one straight line. With sixteen directions, no way is more than 3%
/// longer than it looks.
struct Move {
  std::array<Side, 3> sides;
  int count;
  /// The line's length for each of its cells, in hundredths.
  int length;
};

constexpr std::array<Move, 20> moves = [] {
  std::array<Move, 20> all{};
  std::size_t count = 0;
  for (const Side side : all_sides) all[count++] = {{side}, 1, 100};
  for (const Side side : all_sides) {
    for (const Side turn : {static_cast<Side>((side + 1) % 4), static_cast<Side>((side + 3) % 4)}) {
      all[count++] = {{side, turn}, 2, 71};
      all[count++] = {{side, turn, side}, 3, 75};
    }
  }
  return all;
}();

/// What a cell of a bridge costs beside one of road, in hundredths.
constexpr int bridge_length = 600;

class RouteSearch {
 public:
  RouteSearch(const Cells& ground, Cell goal, int span)
      : area_(ground.rect()),
        ground_(ground.values()),
        goal_(goal),
        span_(span),
        strides_{-area_.width, 1, area_.width, -1},
        costs_(ground_.size(), UINT64_MAX),
        arrivals_(ground_.size()) {
    for (std::size_t number = 0; number < moves.size(); ++number) {
      for (int step = 0, offset = 0; step < moves[number].count; ++step)
        offsets_[number][step] = offset += strides_[moves[number].sides[step]];
    }
  }

  std::vector<Cell> from(Cell start) {
    reach(index_of(start), 0, 0);
    while (!open_.empty()) {
      const std::uint64_t entry = open_.top();
      open_.pop();
      const auto index = static_cast<int>(entry & 0xFFFFFF);
      if (entry >> 24 != costs_[index]) continue;
      if (index == index_of(goal_)) return traced_back(start);
      spread_from(index);
    }
    return {};
  }

 private:
  int index_of(Cell cell) const { return (cell.y - area_.y) * area_.width + cell.x - area_.x; }

  bool is_land(int index) const { return ground_[index] != 0 && ground_[index] < water_bit; }

  /// `arrival` indexes `moves`. Past their end it is the side toward which a bridge led.
  void reach(int index, std::uint64_t cost, std::size_t arrival) {
    if (cost >= costs_[index]) return;
    costs_[index] = cost;
    arrivals_[index] = static_cast<std::uint8_t>(arrival);
    open_.push(cost << 24 | index);
  }

  void spread_from(int start) {
    const std::uint64_t so_far = costs_[start];
    for (std::size_t number = 0; number < moves.size(); ++number) {
      const Move& move = moves[number];
      const int end = start + offsets_[number][move.count - 1];
      if (costs_[end] <= so_far) continue;
      std::uint64_t sum = 0;
      bool is_open = true;
      for (int step = 0; step < move.count; ++step) {
        is_open &= is_land(start + offsets_[number][step]);
        sum += ground_[start + offsets_[number][step]];
      }
      if (is_open) reach(end, so_far + sum * move.length, number);
    }
    for (const Side side : all_sides) {
      int index = start + strides_[side];
      std::uint64_t sum = 0;
      for (int laid = 0; laid < span_ && ground_[index] > water_bit;
           ++laid, index += strides_[side])
        sum += ground_[index] - water_bit;
      if (sum > 0 && is_land(index))
        reach(index, so_far + (sum + ground_[index]) * bridge_length, moves.size() + side);
    }
  }

  std::vector<Cell> traced_back(Cell start) const {
    std::vector<Cell> way = {goal_};
    const auto step_back = [&](Side side) {
      way.push_back(neighbour_of(way.back(), opposite(side)));
    };
    while (way.back() != start) {
      const std::size_t arrival = arrivals_[index_of(way.back())];
      if (arrival < moves.size()) {
        for (int step = moves[arrival].count; step-- > 0;) step_back(moves[arrival].sides[step]);
        continue;
      }
      do {
        step_back(static_cast<Side>(arrival - moves.size()));
      } while (!is_land(index_of(way.back())));
    }
    std::reverse(way.begin(), way.end());
    return way;
  }

  Rect area_;
  std::span<const std::uint16_t> ground_;
  Cell goal_;
  int span_;
  std::array<int, 4> strides_;
  /// By move: how far the index of each of its cells lies from the start.
  std::array<std::array<int, 3>, moves.size()> offsets_{};
  std::vector<std::uint64_t> costs_;
  std::vector<std::uint8_t> arrivals_;
  /// The cost of the way to a cell, and in the low 24 bits its index, so that no two
  /// tie.
  std::priority_queue<std::uint64_t, std::vector<std::uint64_t>, std::greater<>> open_;
};

}  // namespace

std::vector<Cell> cheapest_route(const Cells& ground, Cell from, Cell to, int span) {
  for (const Cell end : {from, to}) {
    if (ground(end.x, end.y) == 0 || ground(end.x, end.y) >= water_bit) return {};
  }
  return RouteSearch(ground, to, span).from(from);
}

}  // namespace seedmap
