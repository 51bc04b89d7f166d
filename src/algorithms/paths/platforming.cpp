#include "algorithms/paths/platforming.h"

#include <optional>
#include <utility>

namespace seedmap {
namespace platforming {
namespace {

/// Places where the player can stay, each by the bottom left cell of their body.
using Stands = std::vector<Cell>;

/// The moves between the stands of one scene.
class Moves {
 public:
  Moves(Scene scene, Player player)
      : scene_(std::move(scene)), player_(player), landings_(scene_.rect(), blocked) {
    const Rect area = scene_.rect();
    for (int x = 0; x + player.size.width <= area.width; ++x) {
      for (int y = area.bottom() - 1, landing = lost; y >= area.y; --y) {
        if (!fits({x, y})) {
          landing = lost;
          continue;
        }
        if (foothold({x, y}, 1)) {
          landing = static_cast<int>(stands_.size());
          stands_.push_back({x, y});
        }
        landings_(x, y) = landing;
      }
    }
  }

  const Stands& stands() const { return stands_; }

  /// The stands that can be got to from `ends`, or else those from which one gets to them.
  Grid<bool> linked_to(const Stands& ends, bool onward) const {
    std::vector<std::vector<int>> links(stands_.size());
    for (int from = 0; from < std::ssize(stands_); ++from) {
      for (const int to : moves_from(stands_[from]))
        links[onward ? from : to].push_back(onward ? to : from);
    }
    Grid<bool> linked(scene_.rect(), false);
    std::vector<int> open;
    open.reserve(ends.size());
    for (const Cell end : ends) open.push_back(landing_at(end));
    while (!open.empty()) {
      const int stand = open.back();
      open.pop_back();
      if (!std::exchange(linked(stands_[stand].x, stands_[stand].y), true))
        open.insert(open.end(), links[stand].begin(), links[stand].end());
    }
    return linked;
  }

 private:
  /// In place of a stand's number: the body has no room here, or falls to its death from here.
  static constexpr int blocked = -2;
  static constexpr int lost = -1;

  int landing_at(Cell cell) const {
    return landings_.rect().contains(cell) ? landings_(cell.x, cell.y) : blocked;
  }

  bool fits(Cell at) const {
    bool is_free = true;
    const auto [width, height] = player_.size;
    for_each_in({at.x, at.y - height + 1, width, height}, [&](int x, int y) {
      const Matter matter = matter_at(scene_, x, y);
      is_free &= matter != Matter::Solid && matter != Matter::Hazard;
    });
    return is_free;
  }

  /// The column that bears the player and lies farthest in the direction `way`.
  std::optional<int> foothold(Cell at, int way) const {
    for (int i = 0; i < player_.size.width; ++i) {
      const int x = at.x + (way < 0 ? i : player_.size.width - 1 - i);
      const Matter below = matter_at(scene_, x, at.y + 1);
      if ((below != Matter::Air && below != Matter::Hazard) ||
          matter_at(scene_, x, at.y) == Matter::Ladder)
        return x;
    }
    return std::nullopt;
  }

  bool is_within_jump(Cell from, Cell to, int way) const {
    const auto [height, length] = player_.jump;
    const int gap = (foothold(to, -way).value() - foothold(from, way).value()) * way - 1;
    return gap * height <= length * (height - std::max(0, from.y - to.y));
  }

  std::vector<int> moves_from(Cell from) const {
    std::vector<int> found;
    const auto add = [&](int stand) {
      if (stand >= 0) found.push_back(stand);
    };
    if (matter_at(scene_, foothold(from, 1).value(), from.y + 1) == Matter::Ladder)
      add(landing_at({from.x, from.y + 1}));
    for (int y = from.y; y >= from.y - player_.jump.height && landing_at({from.x, y}) != blocked;
         --y) {
      add(landing_at({from.x, y}));
      const int longest = y == from.y ? 1 : player_.jump.length + 2 * player_.size.width - 1;
      for (const int way : {-1, 1}) {
        for (int run = 1; run <= longest; ++run) {
          const int stand = landing_at({from.x + way * run, y});
          if (stand == blocked) break;
          if (stand != lost && is_within_jump(from, stands_[stand], way)) add(stand);
        }
      }
    }
    std::sort(found.begin(), found.end());
    found.erase(std::unique(found.begin(), found.end()), found.end());
    return found;
  }

  Scene scene_;
  Player player_;
  Stands stands_;
  /// The stand at which a fall from each cell ends.
  Grid<int> landings_;
};

/// With room for a jump above them.
Moves moves_through(const std::vector<const Scene*>& scenes, Player player) {
  Rect rows;
  int width = 0;
  for (const Scene* scene : scenes) {
    rows = rows.joined(scene->rect());
    width += scene->rect().width;
  }
  Scene whole(Rect::between(0, rows.y - player.jump.height - 1, width, rows.bottom()));
  for (int left = 0; const Scene* scene : scenes) {
    for_each_in({0, whole.rect().y, scene->rect().width, whole.rect().height},
                [&](int x, int y) { whole(left + x, y) = matter_at(*scene, x, y); });
    left += scene->rect().width;
  }
  return {std::move(whole), player};
}

std::vector<Stands> first_guess(const std::vector<Scene>& scenes, const std::vector<Join>& joins,
                                Player player) {
  std::vector<Stands> all;
  for (int index = 0; const Scene& scene : scenes) {
    Stands& stands = all.emplace_back(moves_through({&scene}, player).stands());
    if (!stands.empty() && std::ranges::find(joins, index, &Join::to) == joins.end())
      std::erase_if(stands, [left = stands[0].x](Cell stand) { return stand.x > left; });
    ++index;
  }
  return all;
}

int farthest_column(const Moves& moves, const Stands& from, Player player) {
  const Grid<bool> reached = moves.linked_to(from, true);
  int farthest = -1;
  for (const Cell stand : moves.stands()) {
    if (reached(stand.x, stand.y)) farthest = stand.x + player.size.width - 1;
  }
  return farthest;
}

}  // namespace
}  // namespace platforming

Matter matter_at(const Scene& scene, int x, int y) {
  const int row = std::clamp(y, scene.rect().y, scene.rect().bottom() - 1);
  return row == y || scene(x, row) == Matter::Solid ? scene(x, row) : Matter::Air;
}

// A stand is *good* if it leads to a good stand of whichever scene follows. All are taken to be
// good at first, and are struck out until that holds.
std::vector<Blockage> blocked_joins(const std::vector<Scene>& scenes,
                                    const std::vector<Join>& joins, Player player) {
  using namespace platforming;
  enum Status { Unchecked, Sound, Blocked };
  std::vector<Stands> good = first_guess(scenes, joins, player);
  std::vector<Status> statuses(joins.size(), Unchecked);
  std::vector<Blockage> blockages;
  for (std::size_t next = 0; next < joins.size();) {
    const std::size_t index = next++;
    if (statuses[index] != Unchecked) continue;
    const Join join = joins[index];
    const Moves moves = moves_through({&scenes[join.from], &scenes[join.to]}, player);
    Stands goals = good[join.to];
    for (Cell& goal : goals) goal.x += scenes[join.from].rect().width;
    const Grid<bool> leads_on = moves.linked_to(goals, false);
    Stands kept = good[join.from];
    const auto struck =
        std::erase_if(kept, [&](Cell stand) { return !leads_on(stand.x, stand.y); });
    statuses[index] = kept.empty() ? Blocked : Sound;
    if (kept.empty()) blockages.push_back({join, farthest_column(moves, good[join.from], player)});
    if (kept.empty() || struck == 0) continue;
    good[join.from] = kept;
    for (std::size_t other = 0; other < joins.size(); ++other) {
      if (joins[other].to != join.from || statuses[other] != Sound) continue;
      statuses[other] = Unchecked;
      next = std::min(next, other);
    }
  }
  return blockages;
}

}  // namespace seedmap
