#include "stages/dungeon/corridors.h"

#include <numeric>

namespace seedmap::dungeon {
namespace {

/// The side by which a corridor leaves the first room, or the second.
Side side_of(const Border& border, int end) {
  const Side first = border.upright ? Right : Bottom;
  return end == 0 ? first : opposite(first);
}

}  // namespace

Corridors::Corridors(const Partition& partition, const std::vector<Chamber>& chambers,
                     Stream& stream, Cells& plan)
    : chambers_(chambers), stream_(stream), plan_(plan), taken_(partition.cut_count) {
  for (const Border& border : partition.borders) {
    const Chamber& first = chambers[border.first];
    const Chamber& second = chambers[border.second];
    const Rect box = second.box;
    const auto aim = static_cast<int>(border.upright ? stream.between(box.y, box.bottom() - 1)
                                                     : stream.between(box.x, box.right() - 1));
    // Each end moves toward the other, so a corridor is straight wherever it can be.
    const int far =
        second.nearest_way_out(side_of(border, 1), first.nearest_way_out(side_of(border, 0), aim));
    const int near = first.nearest_way_out(side_of(border, 0), far);
    routes_.push_back(
        {border, {near, far}, std::abs(far - near) + static_cast<int>(stream.below(8))});
  }
  std::ranges::stable_sort(routes_, {}, &Route::cost);
}

void Corridors::dig_tree() {
  std::vector<int> leaders(chambers_.size());
  std::iota(leaders.begin(), leaders.end(), 0);
  const auto leader = [&](int room) {
    while (leaders[room] != room) room = leaders[room] = leaders[leaders[room]];
    return room;
  };
  std::vector<Route> spare;
  for (const Route& route : routes_) {
    const int first = leader(route.border.first);
    const int second = leader(route.border.second);
    if (first != second && dig(route)) {
      leaders[first] = second;
    } else {
      spare.push_back(route);
    }
  }
  routes_ = std::move(spare);
}

void Corridors::dig_loops(const std::vector<int>& zones, Probability chance) {
  for (const Route& route : routes_) {
    if (stream_.chance(chance) && zones[route.border.first] == zones[route.border.second])
      dig(route);
  }
}

bool Corridors::dig(const Route& route) {
  const Border& border = route.border;
  const std::pair stretch = std::minmax({route.ends[0], route.ends[1]});
  const auto touches = [&](std::pair<int, int> other) {
    return stretch.first <= other.second + 1 && other.first <= stretch.second + 1;
  };
  if (std::ranges::any_of(taken_[border.cut], touches)) return false;
  taken_[border.cut].push_back(stretch);

  const auto on_line = [&](int along) {
    return border.upright ? Cell{border.line, along} : Cell{along, border.line};
  };
  Link& link = links_.emplace_back(Link{{border.first, border.second}, {}});
  for (const int end : {0, 1}) {
    const auto [doorway, outside] =
        chambers_[link.rooms[end]].dig_way_out(side_of(border, end), route.ends[end], plan_);
    link.doorways[end] = doorway;
    dig_line(outside, on_line(route.ends[end]), plan_);
  }
  dig_line(on_line(route.ends[0]), on_line(route.ends[1]), plan_);
  return true;
}

}  // namespace seedmap::dungeon
