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

/// Whether the room lies behind each cell, and a corridor out to the rim cuts only bare wall and
/// has wall on both sides.
bool takes_corridor(const Pattern& pattern, Doorway doorway, int width) {
  bool takes = true;
  for_each_in(doorway.cells(width), [&](int x, int y) {
    takes &= is_walkable(value_at(pattern.cells, neighbour_of({x, y}, opposite(doorway.side))));
    for (Cell cell{x, y}; pattern.cells.rect().contains(cell);
         cell = neighbour_of(cell, doorway.side)) {
      takes &= std::ranges::count(pattern.objects, cell, &Object::cell) == 0;
      for (const Cell near : {cell, neighbour_of(cell, static_cast<Side>(doorway.side ^ 1)),
                              neighbour_of(cell, static_cast<Side>(doorway.side ^ 3))})
        takes &= value_at(pattern.cells, near) == Wall;
    }
  });
  return takes;
}

}  // namespace

void check_pattern(const Template& drawn, int least_free, const Value& place) {
  const std::vector<Doorway> doorways = doorways_of(drawn.cells);
  if (doorways.empty()) {
    place.fail("this room has no way in; put a door (+) in an outer wall, with floor behind it{}",
               drawn.furniture_remark());
  }
  Cells cells = closed(drawn.cells);
  std::ptrdiff_t free = std::ranges::count(cells.values(), Floor);
  for (const auto& object : drawn.objects) free -= cells(object.cell.x, object.cell.y) == Floor;
  if (drawn.decor) free -= std::ranges::count(drawn.decor->furniture.values(), 1);
  if (free < least_free)
    place.fail("this room has {} free cells of floor, but needs {}{}", free, least_free,
               drawn.furniture_remark());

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

Pattern finished_pattern(const Template& drawn, Orientation orientation, const Catalog& catalog) {
  const Cells shut = closed(drawn.cells);
  Rect box;
  for_each_in(shut.rect(), [&](int x, int y) {
    if (shut(x, y) != Outside)
      box = box.joined(Rect{x, y, 1, 1}.padded(is_walkable(shut(x, y)) ? 1 : 0));
  });
  Pattern pattern{drawn.laid_down(box, orientation, catalog)};
  pattern.doorways = doorways_of(pattern.cells);
  pattern.cells = closed(pattern.cells);
  std::ranges::replace(pattern.cells.values(), std::uint16_t{Outside}, std::uint16_t{Wall});
  for (const Side side : all_sides) {
    if (std::ranges::count(pattern.doorways, side, &Doorway::side) == 0) pattern.margin = 2;
  }
  pattern.plain =
      pattern.margin == 0 && std::ranges::none_of(pattern.doorways, [&](const Doorway& doorway) {
        return pattern.cells.rect().contains(neighbour_of(doorway.cell, doorway.side));
      });
  return pattern;
}

std::vector<Doorway> wide_doorways(const Pattern& pattern, int width) {
  std::vector<Doorway> found;
  for (const Doorway& drawn : pattern.doorways) {
    // Of the runs that hold this cell: one with the most drawn doors, and the cell near its middle.
    std::optional<std::pair<int, Doorway>> best;
    for (int before = 0; before < width; ++before) {
      Doorway run = drawn;
      (is_upright(run.side) ? run.cell.y : run.cell.x) -= before;
      if (!takes_corridor(pattern, run, width)) continue;
      const auto doors = std::ranges::count_if(pattern.doorways, [&](const Doorway& other) {
        return other.side == run.side && run.cells(width).contains(other.cell);
      });
      const int merit = 2 * width * static_cast<int>(doors) - std::abs(2 * before + 1 - width);
      if (!best || merit > best->first) best = {merit, run};
    }
    if (best) found.push_back(best->second);
  }
  return found;
}

}  // namespace seedmap::dungeon
