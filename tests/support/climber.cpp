#include "support/climber.h"

#include "support/walker.h"

namespace seedmap::test {
namespace {

/// As a player would press them: up, down, left and right. A fall follows each.
Names key_presses(Agility agility) {
  Names moves = {"u", "d"};
  for (const char way : {'l', 'r'}) {
    for (int rise = 0; rise <= agility.height; ++rise) {
      for (int run = 1; run <= agility.length + 1; ++run) {
        const std::string move = std::string(rise, 'u') + std::string(run, way);
        if (run == 1 || (agility.is_nimble && rise > 0)) moves.push_back(move);
        if (rise == 1) moves.push_back(move + 'd');
      }
    }
  }
  return moves;
}

/// In the characters of a template, with a wall round it.
Grid<char> picture_of(const Map& map) {
  std::string symbols = "#";
  for (const std::string& name : map.layers[0].stage->layer.classes)
    symbols += name == "wall" || name == "platform" ? '#' : name == "ladder" ? 'H' : '.';
  Grid<char> picture(map.window.padded(1), '#');
  for_each_in(map.window,
              [&](int x, int y) { picture(x, y) = symbols[map.layers[0].cells(x, y)]; });
  for (const Object& trap : objects_of(map, "trap")) picture(trap.cell.x, trap.cell.y) = '^';
  return picture;
}

std::optional<Cell> after(const std::string& move, Cell at, const Grid<char>& picture) {
  for (std::size_t i = 0;; ++i) {
    const char here = picture(at.x, at.y);
    if (here == '#' || here == '^') return std::nullopt;
    const char below = picture(at.x, at.y + 1);
    if (i >= move.size() && (here == 'H' || below == 'H' || below == '#')) return at;
    const char key = i < move.size() ? move[i] : 'd';
    at = {at.x + (key == 'r') - (key == 'l'), at.y + (key == 'd') - (key == 'u')};
  }
}

}  // namespace

Names descent_faults(const Map& map, Agility agility) {
  const Grid<char> picture = picture_of(map);
  const Names moves = key_presses(agility);
  std::vector<Cell> stands = {objects_of(map, "entrance").at(0).cell};
  Grid<int> numbers(map.window, -1);
  numbers(stands[0].x, stands[0].y) = 0;
  std::vector<std::vector<int>> sources(1);
  for (int from = 0; from < std::ssize(stands); ++from) {
    for (const std::string& move : moves) {
      const std::optional<Cell> end = after(move, stands[from], picture);
      if (!end) continue;
      int& number = numbers(end->x, end->y);
      if (number < 0) {
        number = static_cast<int>(stands.size());
        stands.push_back(*end);
        sources.emplace_back();
      }
      sources[number].push_back(from);
    }
  }

  const Objects exits = objects_of(map, "exit");
  std::vector<int> pending;
  for (int number = 0; number < std::ssize(stands); ++number) {
    if (exits.empty() ? stands[number].y == map.window.bottom() - 1
                      : stands[number] == exits[0].cell)
      pending.push_back(number);
  }
  std::vector<bool> finishes(stands.size());
  while (!pending.empty()) {
    const int number = pending.back();
    pending.pop_back();
    if (finishes[number]) continue;
    finishes[number] = true;
    pending.insert(pending.end(), sources[number].begin(), sources[number].end());
  }

  Names faults;
  const auto stuck = std::find(finishes.begin(), finishes.end(), false);
  if (stuck != finishes.end()) {
    const Cell cell = stands[stuck - finishes.begin()];
    faults.push_back(fmt::format("the player is stuck at {},{}", cell.x, cell.y));
  }
  for (const Object& object : objects_of(map, "enemy") + objects_of(map, "item")) {
    if (numbers(object.cell.x, object.cell.y) < 0)
      faults.push_back(fmt::format("{} at {},{} cannot be reached", object.name(), object.cell.x,
                                   object.cell.y));
  }
  return faults;
}

}  // namespace seedmap::test
