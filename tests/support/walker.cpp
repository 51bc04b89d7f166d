#include "support/walker.h"

#include <climits>
#include <deque>

namespace seedmap::test {
namespace {

/// The four through the sides come first.
constexpr std::array<Cell, 8> steps = {
    {{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {1, -1}, {-1, 1}, {-1, -1}}};

/// Has a closed rim, so that no step leaves it.
Grid<bool> open_cells(const Map& map, Rect area, bool finds_secrets = true) {
  const MapLayer& plan = map.layers[0];
  const Names& classes = plan.stage->layer.classes;
  const auto wall = 1 + (std::ranges::find(classes, "wall") - classes.begin());
  Grid<bool> open(area.padded(1), false);
  for_each_in(
      area, [&](int x, int y) { open(x, y) = plan.cells(x, y) != wall && plan.cells(x, y) != 0; });
  for (const Object& door : objects_of(map, "secret door")) {
    if (finds_secrets && area.contains(door.cell)) open(door.cell.x, door.cell.y) = true;
  }
  return open;
}

/// Closes every cell that it gets to.
void flood(Grid<bool>& open, Cell start, int step_count = 4) {
  std::vector<Cell> pending = {start};
  open(start.x, start.y) = false;
  while (!pending.empty()) {
    const Cell cell = pending.back();
    pending.pop_back();
    for (const Cell step : std::span(steps).first(step_count)) {
      const Cell next{cell.x + step.x, cell.y + step.y};
      if (std::exchange(open(next.x, next.y), false)) pending.push_back(next);
    }
  }
}

std::string fault(const Object& object, const char* what) {
  return fmt::format("{} at {},{} {}", object.title(), object.cell.x, object.cell.y, what);
}

Objects locked_doors(const Map& map) {
  Objects doors = objects_of(map, "door");
  std::erase_if(doors, [](const Object& door) { return !door.properties.contains("lock"); });
  return doors;
}

/// The walkable cells that are left when no key in hand opens another door.
Grid<bool> unreached_cells(const Map& map, Cell entrance, bool finds_secrets) {
  const Objects keys = objects_of(map, "key");
  for (Objects shut = locked_doors(map);;) {
    Grid<bool> left = open_cells(map, map.window, finds_secrets);
    for (const Object& door : shut) left(door.cell.x, door.cell.y) = false;
    flood(left, entrance);
    for (const Object& door : shut) left(door.cell.x, door.cell.y) = true;
    const auto has_key = [&](const Object& door) {
      return std::ranges::any_of(keys, [&](const Object& key) {
        return !left(key.cell.x, key.cell.y) &&
               key.properties.at("lock") == door.properties.at("lock");
      });
    };
    if (std::erase_if(shut, has_key) == 0) return left;
  }
}

bool has_any(const Grid<bool>& cells) { return std::ranges::count(cells.values(), true) > 0; }

void check_objects(const Map& map, const Grid<bool>& unreached, Names& faults) {
  const Grid<bool> open = open_cells(map, map.window);
  const Names furniture = {"obstacle", "statue", "fountain"};
  Grid<bool> taken(map.window, false);
  for (const MapLayer& layer : map.layers) {
    for (const Object& object : layer.objects) {
      if (object.type == "room") continue;
      const auto [x, y] = object.cell;
      if (unreached(x, y)) faults.push_back(fault(object, "cannot be reached"));
      if (std::exchange(taken(x, y), true)) faults.push_back(fault(object, "shares its cell"));
      if (!open(x, y) && std::ranges::count(furniture, object.type) == 0)
        faults.push_back(fault(object, "is in a wall"));
    }
  }
}

void check_secrets(const Map& map, Cell entrance, Names& faults) {
  if (objects_of(map, "secret door").empty()) return;
  const Grid<bool> left = unreached_cells(map, entrance, false);
  const Object exit = objects_of(map, "exit")[0];
  if (left(exit.cell.x, exit.cell.y)) faults.push_back(fault(exit, "needs a secret door"));
  if (!has_any(left)) faults.emplace_back("a secret door hides nothing");
}

/// A lock may have several cells of door, and has one key.
void check_locks(const Map& map, Cell entrance, Names& faults) {
  std::map<std::string, Objects> locks;
  for (const Object& door : locked_doors(map)) locks[door.title()].push_back(door);
  if (locks.size() != objects_of(map, "key").size()) faults.emplace_back("keys and locks differ");
  for (const auto& [title, doors] : locks) {
    Grid<bool> left = open_cells(map, map.window);
    for (const Object& door : doors) left(door.cell.x, door.cell.y) = false;
    flood(left, entrance, 8);
    if (!has_any(left)) faults.push_back(fault(doors[0], "can be walked round"));
  }
}

}  // namespace

Objects objects_of(const Map& map, const std::string& type) {
  Objects found;
  for (const MapLayer& layer : map.layers) {
    for (const Object& object : layer.objects) {
      if (object.type == type) found.push_back(object);
    }
  }
  return found;
}

std::int64_t number_of(const Object& object, const std::string& property) {
  return std::get<std::int64_t>(object.properties.at(property));
}

Names faults_of(const Map& map, int safe) {
  const Objects entrances = objects_of(map, "entrance");
  if (entrances.size() != 1 || objects_of(map, "exit").size() != 1)
    return {"a floor needs one entrance and one exit"};
  const Cell entrance = entrances[0].cell;

  Names faults;
  const Grid<bool> unreached = unreached_cells(map, entrance, true);
  if (has_any(unreached)) faults.emplace_back("some cells cannot be reached");
  check_objects(map, unreached, faults);

  check_secrets(map, entrance, faults);
  check_locks(map, entrance, faults);

  Rect first_room;
  for (const Object& room : objects_of(map, "room")) {
    if (box_of(room).contains(entrance)) first_room = box_of(room);
  }
  for (const Object& enemy : objects_of(map, "enemy")) {
    if (first_room.contains(enemy.cell) || box_of(entrances[0]).padded(safe).contains(enemy.cell))
      faults.push_back(fault(enemy, "is beside the entrance"));
  }
  return faults;
}

Names rooms_before(const Map& map, const std::string& lock) {
  Grid<bool> left = open_cells(map, map.window, false);
  for (const Object& door : locked_doors(map)) {
    if (*door.text_of("lock") == lock) left(door.cell.x, door.cell.y) = false;
  }
  flood(left, objects_of(map, "entrance").at(0).cell);
  Names kinds;
  for (const Object& room : objects_of(map, "room")) {
    bool is_reached = true;
    for_each_in(box_of(room).padded(-1), [&](int x, int y) { is_reached &= !left(x, y); });
    if (is_reached) kinds.push_back(room.name());
  }
  std::ranges::sort(kinds);
  return kinds;
}

bool fits_through(const Map& map, int side) {
  Grid<bool> open = open_cells(map, map.window);
  // In row order, a cell is changed only after all that need it as it was.
  for_each_in(map.window, [&](int x, int y) {
    for_each_in(open.rect().overlap({x, y, side, side}),
                [&](int near_x, int near_y) { open(x, y) &= open(near_x, near_y); });
  });
  const auto cells_in = [&](const Object& room) {
    std::vector<Cell> cells;
    for_each_in(box_of(room), [&](int x, int y) {
      if (open(x, y)) cells.push_back({x, y});
    });
    return cells;
  };
  const Objects rooms = objects_of(map, "room");
  const auto count_rooms = [&] {
    return std::ranges::count_if(rooms,
                                 [&](const Object& room) { return !cells_in(room).empty(); });
  };
  if (count_rooms() < std::ssize(rooms)) return false;
  flood(open, cells_in(rooms[0])[0]);
  return count_rooms() == 0;
}

std::vector<int> room_distances(const Map& map) {
  const Objects rooms = objects_of(map, "room");
  const Grid<bool> open = open_cells(map, map.window);
  Grid<int> room_at(map.window, -1);
  for (int room = 0; room < std::ssize(rooms); ++room) room_at.fill(box_of(rooms[room]), room);

  std::vector<int> distances(rooms.size(), INT_MAX);
  Grid<bool> seen(map.window, false);
  std::deque<std::pair<Cell, int>> pending = {{objects_of(map, "entrance").at(0).cell, 0}};
  while (!pending.empty()) {
    const auto [cell, entered] = pending.front();
    pending.pop_front();
    if (std::exchange(seen(cell.x, cell.y), true)) continue;
    const int room = room_at(cell.x, cell.y);
    if (room >= 0) distances[room] = std::min(distances[room], entered);
    for (const Cell step : std::span(steps).first(4)) {
      const Cell next{cell.x + step.x, cell.y + step.y};
      if (!open(next.x, next.y)) continue;
      if (room_at(next.x, next.y) >= 0 && room_at(next.x, next.y) != room) {
        pending.emplace_back(next, entered + 1);
      } else {
        pending.emplace_front(next, entered);
      }
    }
  }
  return distances;
}

int count_spaces(const Map& map, Rect area, const std::vector<Rect>& omitted) {
  Grid<bool> open = open_cells(map, area);
  for (const Rect part : omitted) open.fill(part, false);
  int count = 0;
  for_each_in(area, [&](int x, int y) {
    if (!open(x, y)) return;
    flood(open, {x, y});
    ++count;
  });
  return count;
}

}  // namespace seedmap::test
