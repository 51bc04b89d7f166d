#include "algorithms/paths/route.h"

#include <bit>

#include "algorithms/paths/least_first.h"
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

/// More than any way costs.
constexpr std::uint64_t no_way = std::uint64_t{1} << 40;

class RouteSearch {
 public:
  RouteSearch(const Cells& ground, Cell goal, int span)
      : area_(ground.rect()),
        ground_(ground.values()),
        goal_(goal),
        span_(span),
        strides_{-area_.width, 1, area_.width, -1},
        costs_(ground_.size(), no_way),
        arrivals_(ground_.size()) {}

  std::vector<Cell> from(Cell start) {
    reach(index_of(start), 0, 0);
    while (!open_.empty()) {
      const std::uint64_t entry = open_.pop();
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

  std::uint64_t price_of(int index) const { return is_land(index) ? ground_[index] : no_way; }

  /// Each move is compiled apart, without branches, and shares its cells with the others.
  template <std::size_t... Numbers>
  void move_from(int start, std::index_sequence<Numbers...> /*numbers*/) {
    const std::uint64_t so_far = costs_[start];
    const auto ending_of = [&](const Move& move) {
      std::uint64_t sum = 0;
      int index = start;
      for (int step = 0; step < move.count; ++step)
        sum += price_of(index += strides_[move.sides[step]]);
      return std::pair(index, so_far + sum * move.length);
    };
    const std::array endings = {ending_of(moves[Numbers])...};
    std::uint32_t better =
        ((std::uint32_t{endings[Numbers].second < costs_[endings[Numbers].first]} << Numbers) |
         ...);
    for (; better != 0; better &= better - 1) {
      const int number = std::countr_zero(better);
      reach(endings[number].first, endings[number].second, number);
    }
  }

  [[gnu::flatten]] void spread_from(int start) {
    const std::uint64_t so_far = costs_[start];
    move_from(start, std::make_index_sequence<moves.size()>());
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
  std::vector<std::uint64_t> costs_;
  std::vector<std::uint8_t> arrivals_;
  /// The cost of the way to a cell, and in the low 24 bits its index, so that no two
  /// tie.
  LeastFirst open_;
};

}  // namespace

std::vector<Cell> cheapest_route(const Cells& ground, Cell from, Cell to, int span) {
  for (const Cell end : {from, to}) {
    if (ground(end.x, end.y) == 0 || ground(end.x, end.y) >= water_bit) return {};
  }
  return RouteSearch(ground, to, span).from(from);
}

}  // namespace seedmap
