#include "stages/dungeon/pattern.h"

namespace seedmap::dungeon {
namespace {

std::uint16_t value_at(const Cells& cells, Cell cell) {
  return cells.rect().contains(cell) ? cells(cell.x, cell.y) : std::uint16_t{Outside};
}

/// A door has the room behind it, and before it a clear line that brushes nothing walkable.
bool leads_out(const Cells& cells, Cell door, Side side) {
  const auto is_inside = [&](Cell cell) {
    return is_walkable(value_at(cells, cell)) && value_at(cells, cell) != Door;
  };
  if (value_at(cells, door) != Door || !is_inside(neighbour_of(door, opposite(side)))) return false;
  for (Cell cell = door; cells.rect().contains(cell); cell = neighbour_of(cell, side)) {
    if (cell != door && value_at(cells, cell) != Outside) return false;
    if (is_inside(neighbour_of(cell, static_cast<Side>(side ^ 1))) ||
        is_inside(neighbour_of(cell, static_cast<Side>(side ^ 3)))) {
      return false;
    }
  }
  return true;
}

std::vector<Doorway> doorways_of(const Cells& cells) {
  std::vector<Doorway> doorways;
  for_each_in(cells.rect(), [&](int x, int y) {
    for (const Side side : all_sides) {
      if (leads_out(cells, {x, y}, side)) doorways.push_back({{x, y}, side});
    }
  });
  return doorways;
}

/// The cells with the doors that lead out made wall. Other doors are inner ones, and stay.
Cells closed(const Cells& cells) {
  Cells shut(cells.rect());
  shut.copy(cells, cells.rect());
  for (const Doorway& doorway : doorways_of(cells)) shut(doorway.cell.x, doorway.cell.y) = Wall;
  return shut;
}

}  // namespace

void check_pattern(const Pattern& drawn, int least_free, const Value& place) {
  const std::vector<Doorway> doorways = doorways_of(drawn.cells);
  if (doorways.empty()) {
    place.fail("this room has no way in; put a door (+) in an outer wall, with floor behind it");
  }
  Cells cells = closed(drawn.cells);
  std::ptrdiff_t free = std::ranges::count(cells.values(), Floor);
  for (const auto& object : drawn.objects) free -= cells(object.cell.x, object.cell.y) == Floor;
  if (free < least_free)
    place.fail("this room has {} free cells of floor, but needs {}", free, least_free);

  std::vector<Cell> pending = {neighbour_of(doorways[0].cell, opposite(doorways[0].side))};
  while (!pending.empty()) {
    const Cell cell = pending.back();
    pending.pop_back();
    if (!is_walkable(value_at(cells, cell))) continue;
    cells(cell.x, cell.y) = Wall;
    for (const Side side : all_sides) pending.push_back(neighbour_of(cell, side));
  }
  for_each_in(cells.rect(), [&](int x, int y) {
    if (is_walkable(cells(x, y))) {
      place.fail("there is no way in to column {} of row {} from the door in column {} of row {}",
                 x + 1, y + 1, doorways[0].cell.x + 1, doorways[0].cell.y + 1);
    }
  });
}

Pattern finished_pattern(const Pattern& drawn, Orientation orientation) {
  const Cells shut = closed(drawn.cells);
  Rect box;
  for_each_in(shut.rect(), [&](int x, int y) {
    if (shut(x, y) != Outside)
      box = box.joined(Rect{x, y, 1, 1}.padded(is_walkable(shut(x, y)) ? 1 : 0));
  });
  const auto laid = [&](Cell cell) {
    return oriented_cell({cell.x - box.x, cell.y - box.y}, box.size(), orientation);
  };
  const bool sideways = orientation % 2 == 1;
  Cells open({0, 0, sideways ? box.height : box.width, sideways ? box.width : box.height}, Outside);
  for_each_in(box.overlap(shut.rect()), [&](int x, int y) {
    open(laid({x, y}).x, laid({x, y}).y) = drawn.cells(x, y);
  });

  Pattern pattern{closed(open), drawn.objects, doorways_of(open)};
  std::ranges::replace(pattern.cells.values(), std::uint16_t{Outside}, std::uint16_t{Wall});
  for (Object& object : pattern.objects) object.cell = laid(object.cell);
  for (const Side side : all_sides) {
    if (std::ranges::count(pattern.doorways, side, &Doorway::side) == 0) pattern.margin = 2;
  }
  pattern.plain =
      pattern.margin == 0 && std::ranges::none_of(pattern.doorways, [&](const Doorway& doorway) {
        return open.rect().contains(neighbour_of(doorway.cell, doorway.side));
      });
  return pattern;
}

}  // namespace seedmap::dungeon
