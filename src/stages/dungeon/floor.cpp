#include "stages/dungeon/floor.h"

#include "stages/dungeon/layout.h"

namespace seedmap::dungeon {
namespace {

class FloorMaker {
 public:
  FloorMaker(const Design& design, const Survey& survey)
      : design_(design),
        stream_(survey.seed),
        floor_{Cells({0, 0, design.size.width, design.size.height}, Wall)},
        layout_(design.direction ? dig_directed(design, survey, stream_, floor_)
                                 : dig_packed(design, stream_, floor_)) {}

  FloorPlan make() {
    const Fittings& fittings = design_.fittings;
    const Quest& quest = layout_.quest;
    for (const Chamber& chamber : chambers_) chamber.clear_specks(plan_);

    find_free_cells();
    place(fittings.entrance, quest.entrance_room);
    const Cell entrance = floor_.objects.back().cell;
    place(fittings.exit, quest.exit_room);
    for (std::size_t lock = 0; lock < quest.locks.size(); ++lock) {
      hang_door(fittings.locks[lock], quest.locks[lock].doorway);
      place(fittings.locks[lock].key, quest.locks[lock].key_room);
    }
    for (const Link& link : layout_.links) {
      if (link.is_secret) {
        hide(link.doorways[0]);
      } else {
        hang_plain_doors(link);
      }
    }
    Walk walk(quest.entrance_room, static_cast<int>(chambers_.size()), layout_.links);
    if (!std::ranges::all_of(chambers_, &Chamber::is_plain))
      walk.distances = walked_distances(entrance);
    describe_rooms(walk);
    return std::move(floor_);
  }

 private:
  /// Shuffled, so that whoever takes cells from either end gets random ones.
  void find_free_cells() {
    const Grid<bool> taken = floor_.cells_with_objects();
    const Grid<bool> furnished = floor_.furnished_cells();
    for (const Chamber& chamber : chambers_) {
      std::vector<Cell>& cells = free_cells_.emplace_back();
      cells.reserve(chamber.box.area());
      for_each_in(chamber.box.padded(-1), [&](int x, int y) {
        if (plan_(x, y) == Floor && !taken(x, y)) cells.push_back({x, y});
      });
      stream_.shuffle(std::span(cells));
      // Afterwards, so that a change to one room's furniture leaves the other rooms alone.
      std::erase_if(cells, [&](Cell cell) { return furnished(cell.x, cell.y); });
    }
  }

  /// On its mark if the room has one. Otherwise in the open where it can be, so that stairs do not
  /// stand in a doorway.
  void place(const Object& object, int room) {
    std::vector<Cell>& cells = free_cells_[room];
    const auto in_the_open = [&](Cell cell) {
      return std::ranges::all_of(all_sides, [&](Side side) {
        return plan_(neighbour_of(cell, side).x, neighbour_of(cell, side).y) == Floor;
      });
    };
    auto found = cells.end();
    for (const Object& mark : floor_.marks) {
      if (found == cells.end() && mark.type == object.type)
        found = std::ranges::find(cells, mark.cell);
    }
    if (found == cells.end()) found = std::ranges::find_if(cells, in_the_open);
    if (found != cells.end()) std::swap(*found, cells.back());
    floor_.put(object, cells.back());
    cells.pop_back();
  }

  void hang_door(const Lock& lock, Doorway doorway) {
    for_each_in(doorway.cells(design_.width), [&](int x, int y) {
      if (std::exchange(plan_(x, y), Door) != Door)
        floor_.put(lock.doors[doorway.side % 2], {x, y});
    });
  }

  void hide(Doorway doorway) {
    plan_.fill(doorway.cells(design_.width), Wall);
    for_each_in(doorway.cells(design_.width), [&](int x, int y) {
      floor_.put(design_.secret_door, {x, y});
    });
  }

  /// Caverns have none, and a short corridor has one at most.
  void hang_plain_doors(const Link& link) {
    for (const int end : {0, 1}) {
      const Cell own = link.doorways[end].cell;
      const Cell other = link.doorways[1 - end].cell;
      const bool crowded = plan_(other.x, other.y) == Door &&
                           std::abs(own.x - other.x) + std::abs(own.y - other.y) < 5;
      if (stream_.chance(design_.doors) && !crowded &&
          chambers_[link.rooms[end]].type->form != RoomType::Form::Cavern) {
        hang_door(design_.fittings.unlocked, link.doorways[end]);
      }
    }
  }

  /// Corridors that meet outside a template lead past it, which their links do not show.
  std::vector<int> walked_distances(Cell entrance) const {
    Grid<int> room_at(plan_.rect(), -1);
    for (int room = 0; room < std::ssize(chambers_); ++room)
      room_at.fill(chambers_[room].box, room);
    Grid<bool> seen(plan_.rect(), false);
    std::vector<int> distances(chambers_.size(), -1);
    std::vector<Cell> entered = {entrance};
    for (int distance = 0; !entered.empty(); ++distance) {
      std::vector<Cell> pending = std::exchange(entered, {});
      for (const auto [x, y] : pending) distances[room_at(x, y)] = distance;
      while (!pending.empty()) {
        const Cell cell = pending.back();
        pending.pop_back();
        for (const Side side : all_sides) {
          const auto [x, y] = neighbour_of(cell, side);
          if (!is_walkable(plan_(x, y)) || std::exchange(seen(x, y), true)) continue;
          const bool is_new_room = room_at(x, y) >= 0 && distances[room_at(x, y)] < 0;
          (is_new_room ? entered : pending).push_back({x, y});
        }
      }
    }
    return distances;
  }

  /// By room.
  Names room_kinds(const Walk& walk) {
    const Quest& quest = layout_.quest;
    Names kinds;
    for (const Chamber& chamber : chambers_) kinds.push_back(chamber.type->kind);
    std::vector<int> order = walk.order;
    stream_.shuffle(std::span(order));
    std::ranges::stable_sort(order, {}, [&](int room) {
      constexpr std::size_t roomy = 20;
      return std::tuple(room == quest.entrance_room || room == quest.exit_room,
                        chambers_[room].type->form != RoomType::Form::Hall,
                        free_cells_[room].size() < roomy, walk.link_counts[room] > 1);
    });
    for (std::size_t i = 0; i < design_.renamed.size(); ++i) kinds[order[i]] = design_.renamed[i];
    return kinds;
  }

  void describe_rooms(const Walk& walk) {
    const Names kinds = room_kinds(walk);
    for (std::size_t i = 0; i < chambers_.size(); ++i) {
      floor_.add_room({kinds[i], chambers_[i].box, walk.distances[i]}, free_cells_[i],
                      design_.fittings.slot_count());
      if (!chambers_[i].label.empty())
        floor_.objects.back().properties["label"] = chambers_[i].label;
    }
  }

  const Design& design_;
  Stream stream_;
  FloorPlan floor_;
  Layout layout_;
  Cells& plan_ = floor_.cells;
  const std::vector<Chamber>& chambers_ = layout_.chambers;
  /// By room.
  std::vector<std::vector<Cell>> free_cells_;
};

}  // namespace

FloorPlan make_floor(const Design& design, const Survey& survey) {
  return FloorMaker(design, survey).make();
}

}  // namespace seedmap::dungeon
