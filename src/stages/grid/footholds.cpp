#include "stages/grid/footholds.h"

#include <set>

#include "algorithms/distances/steps.h"

namespace seedmap::grid {
namespace {

using namespace plans;

class Player {
 public:
  Player(const Piece& piece, std::optional<Rect> hole, Physics physics)
      : cells_(piece.cells), physics_(physics), is_air_(cells_.rect()), is_safe_(cells_.rect()) {
    for_each_in(cells_.rect(), [&](int x, int y) {
      is_air_(x, y) = is_walkable(cells_(x, y)) && cells_(x, y) != physics.platform;
    });
    if (hole) is_air_.fill(*hole, true);
    is_safe_.copy(is_air_, cells_.rect());
    for (const Object& object : piece.objects) {
      if (object.is_called("trap")) is_safe_.fill(object.box(), false);
    }
  }

  /// Stands for every way out through the floor.
  Cell outside() const { return {0, cells_.rect().bottom() - 1}; }
  const Grid<bool>& air() const { return is_air_; }

  bool can_stand(Cell cell) const {
    const Cell below = neighbour_of(cell, Bottom);
    return is_safe(cell) && cells_.rect().contains(below) &&
           (!is_air_(below.x, below.y) || is_ladder(cell) || is_ladder(below));
  }

  /// Nothing, if the fall starts in a wall or meets a trap.
  std::optional<Cell> landing(Cell cell) const {
    for (; is_safe(cell); ++cell.y) {
      if (cell.y == outside().y) return outside();
      if (can_stand(cell)) return cell;
    }
    return std::nullopt;
  }

  std::vector<Cell> moves_from(Cell at) const {
    std::vector<Cell> ends;
    const auto fall_from = [&](Cell cell) {
      if (const std::optional<Cell> end = landing(cell)) ends.push_back(*end);
    };
    fall_from(neighbour_of(at, Bottom));
    for (int rise = 0; rise <= physics_.height && is_safe({at.x, at.y - rise}); ++rise) {
      fall_from({at.x, at.y - rise});
      const int reach = rise == 1 ? physics_.length + 1 : 1;
      for (const int way : {-1, 1}) {
        for (int run = 1; run <= reach && is_safe({at.x + way * run, at.y - rise}); ++run)
          fall_from({at.x + way * run, run == 1 ? at.y - rise : at.y});
      }
    }
    return ends;
  }

 private:
  bool is_safe(Cell cell) const { return cells_.rect().contains(cell) && is_safe_(cell.x, cell.y); }
  bool is_ladder(Cell cell) const { return cells_(cell.x, cell.y) == physics_.ladder; }

  const Cells& cells_;
  Physics physics_;
  Grid<bool> is_air_;
  /// Air without a trap.
  Grid<bool> is_safe_;
};

using Moves = std::map<Cell, std::vector<Cell>>;

std::set<Cell> reached_by(const Moves& moves, Cell start) {
  std::set<Cell> reached = {start};
  for (std::vector<Cell> pending = {start}; !pending.empty();) {
    const auto from = moves.find(pending.back());
    pending.pop_back();
    if (from == moves.end()) continue;
    for (const Cell end : from->second) {
      if (reached.insert(end).second) pending.push_back(end);
    }
  }
  return reached;
}

}  // namespace

std::vector<Cell> footholds(const Piece& piece, std::optional<Rect> hole, Physics physics,
                            const Value& place) {
  const Player player(piece, hole, physics);
  const char* when = hole ? " while the floor's door is open" : "";
  // The cell just inside each door, and what to call that door.
  std::vector<std::pair<Cell, std::string>> goals;
  for (const Side side : {Left, Right}) {
    for (const Rect door : piece.doors[side]) {
      const Cell sill{door.x, door.bottom() - 1};
      goals.emplace_back(neighbour_of(sill, opposite(side)), "the door in " + position_text(sill));
      if (!player.can_stand(goals.back().first))
        place.fail("{} needs level ground just inside it{}", goals.back().second, when);
    }
  }
  if (hole)
    goals.emplace_back(player.outside(), "the door in " + position_text({hole->x, hole->y}));

  const Cell start = goals[0].first;
  const Steps space(player.air(), {start});
  // The way never drops straight through a room.
  for (const Rect door : hole ? std::vector<Rect>{} : piece.doors[Top]) {
    for_each_in(door, [&](int x, int y) {
      const std::optional<Cell> end = player.landing({x, y + 1});
      if (!end || !space.reaches(*end))
        place.fail("a player who drops in at {} needs safe ground below, inside the room",
                   position_text({x, y}));
    });
  }
  Moves forward;
  Moves backward;
  for (const Cell cell : space.cells()) {
    if (!player.can_stand(cell)) continue;
    for (const Cell end : forward[cell] = player.moves_from(cell)) backward[end].push_back(cell);
  }
  for (const auto& [goal, name] : goals) {
    const std::set<Cell> sources = reached_by(backward, goal);
    for (const auto& from : forward) {
      if (sources.contains(from.first)) continue;
      place.fail("with this \"jump\", a player in {} cannot get to {}{}", position_text(from.first),
                 name, when);
    }
  }
  std::set<Cell> reached = reached_by(forward, start);
  reached.erase(player.outside());
  return {reached.begin(), reached.end()};
}

}  // namespace seedmap::grid
