#include "stages/grid/route.h"

namespace seedmap::grid {
namespace {

/// Nearest first. It sets their distances.
std::vector<Cell> walk_slots(Cell start, Grid<Slot>& slots) {
  for (Slot& slot : slots.values()) slot.distance = -1;
  slots(start.x, start.y).distance = 0;
  std::vector<Cell> order = {start};
  for (std::size_t i = 0; i < order.size(); ++i) {
    const Cell cell = order[i];
    for (const Side side : all_sides) {
      const auto [x, y] = neighbour_of(cell, side);
      if (!is_linked(slots(cell.x, cell.y).links, side) || slots(x, y).distance >= 0) continue;
      slots(x, y).distance = slots(cell.x, cell.y).distance + 1;
      order.push_back({x, y});
    }
  }
  return order;
}

/// The side on which the walk arrived.
Side side_back(Cell cell, const Grid<Slot>& slots) {
  const Slot& own = slots(cell.x, cell.y);
  return *std::ranges::find_if(all_sides, [&](Side side) {
    const auto [x, y] = neighbour_of(cell, side);
    return is_linked(own.links, side) && slots(x, y).distance < own.distance;
  });
}

Grid<Slot> linked_slots(const Grid<Links>& links, Rect area, Place place) {
  Grid<Slot> slots(area, {});
  for_each_in(links.rect(), [&](int x, int y) { slots(x, y) = {links(x, y), place}; });
  return slots;
}

/// The way is the longest of a maze, and the rest of that maze is kept by chance.
Grid<Slot> bounded_top_view(const Route& route, Rect area, Seed seed) {
  Stream stream(seed);
  Grid<Slot> slots =
      linked_slots(bounded_maze(route.count, certain * 3 / 5, stream), area, Place::Aside);
  const std::vector<Cell> order = walk_slots(walk_slots({}, slots).back(), slots);
  const auto at = [&](Cell cell) -> Slot& { return slots(cell.x, cell.y); };
  for (Cell cell = order.back(); cell != order[0];
       cell = neighbour_of(cell, side_back(cell, slots)))
    at(cell).place = cell == order.back() ? Place::Exit : Place::Way;
  at(order[0]).place = Place::Entrance;

  Grid<Links> kept({0, 0, route.count.width, route.count.height}, 0);
  const auto has_room = [&](Cell cell) {
    return kept.rect().contains(cell) && kept(cell.x, cell.y) != 0;
  };
  for (const Cell cell : std::span(order).subspan(1)) {
    const Side back = side_back(cell, slots);
    if (at(cell).place != Place::Aside ||
        (stream.chance(route.branches) && has_room(neighbour_of(cell, back))))
      link_nodes(cell, back, kept);
  }
  for (const Cell cell : order) {
    for (const Side side : {Right, Bottom}) {
      if (stream.chance(route.loops) && has_room(cell) && has_room(neighbour_of(cell, side)))
        link_nodes(cell, side, kept);
    }
  }
  for (const Cell cell : order) at(cell).links = kept(cell.x, cell.y);
  walk_slots(order[0], slots);
  return slots;
}

Grid<Slot> endless_top_view(const Route& route, Rect area, Seed seed) {
  Grid<Links> links = endless_maze(area, seed);
  add_loops(seed, route.loops, area.padded(1), links);
  return linked_slots(links, area, Place::Way);
}

/// The column in which the way leaves a row; that of row -1 has the entrance. No two in a row are
/// the same: even rows choose freely, and odd ones avoid both of their neighbours.
int drop_column(int row, int columns, Seed seed) {
  if (columns == 2) return static_cast<int>((seed ^ static_cast<Seed>(row)) & 1);
  const auto pick = [&](int of_row, int count) {
    return static_cast<int>(scale_draw(cell_value(seed, 0, of_row), count));
  };
  if (row % 2 == 0) return pick(row, columns);
  const auto [low, high] = std::minmax({pick(row - 1, columns), pick(row + 1, columns)});
  int column = pick(row, columns - (low == high ? 1 : 2));
  column += column >= low;
  return column + (low != high && column >= high);
}

/// In each row the way runs from where it came in to where it drops, and side rooms carry it on.
Grid<Slot> side_view(const Route& route, Rect area, Seed seed) {
  Grid<Slot> slots(area, {});
  const int columns = route.count.width;
  const int end = route.is_endless ? area.bottom() : route.count.height;
  for (int row = std::max(0, area.y); row < end; ++row) {
    const int from = drop_column(row - 1, columns, seed);
    const int to = drop_column(row, columns, seed);
    const auto [first, last] = std::minmax({from, to});
    Stream stream(cell_value(seed, 1, row));
    int left = first;
    int right = last;
    while (left > 0 && stream.chance(route.branches)) --left;
    while (right < columns - 1 && stream.chance(route.branches)) ++right;
    const bool has_exit = !route.is_endless && row == end - 1;
    for (int x = std::max(left, area.x); x <= right && x < area.right(); ++x) {
      Slot& slot = slots(x, row);
      const std::array<bool, 4> is_open = {x == from && row > 0, x < right, x == to && !has_exit,
                                           x > left};
      for (const Side side : all_sides) {
        if (is_open[side]) slot.links |= link_on(side);
      }
      slot.place = x == from && row == 0     ? Place::Entrance
                   : x == to && has_exit     ? Place::Exit
                   : x >= first && x <= last ? Place::Way
                                             : Place::Aside;
    }
  }
  if (!route.is_endless) walk_slots({drop_column(-1, columns, seed), 0}, slots);
  return slots;
}

}  // namespace

Grid<Slot> Route::slots(Rect area, Seed seed) const {
  if (is_side_view) return side_view(*this, area, seed);
  return is_endless ? endless_top_view(*this, area, seed) : bounded_top_view(*this, area, seed);
}

std::vector<Links> Route::demands(Place place) const {
  constexpr Links across = link_on(Left) | link_on(Right);
  constexpr Links down = link_on(Top) | link_on(Bottom);
  if (place == Place::Aside && branches == 0) return {};
  if (!is_side_view) {
    if (is_endless)
      return place == Place::Way ? std::vector<Links>{across | down} : std::vector<Links>{};
    return {static_cast<Links>((count.width > 1 ? across : 0) | (count.height > 1 ? down : 0))};
  }
  if (place != Place::Way || (!is_endless && count.height == 1)) return {across};
  return {across | link_on(Top), across | link_on(Bottom)};
}

}  // namespace seedmap::grid
