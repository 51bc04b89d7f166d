#include "stages/dungeon/floor.h"

#include "stages/dungeon/quest.h"
#include "stages/room.h"

namespace seedmap::dungeon {
namespace {

class FloorMaker {
 public:
  FloorMaker(const Design& design, const Job& job)
      : design_(design), stream_(job.seed), plan_(job.out), objects_(job.objects) {}

  Rooms make() {
    plan_.fill(plan_.rect(), Wall);
    const auto count = static_cast<int>(stream_.between(design_.least_rooms, design_.most_rooms));
    const Partition plots = partition(design_.size, count, design_.smallest, stream_);
    for (const Rect plot : plots.plots)
      chambers_.push_back(carve_chamber(plot, design_, stream_, plan_, objects_));

    Corridors corridors(plots, chambers_, stream_, plan_);
    corridors.dig_tree();
    const Quest quest =
        plan_quest(chambers_, corridors.links(), static_cast<int>(design_.locks.size()), stream_);
    corridors.dig_loops(quest.zones, design_.loops);
    for (const Chamber& chamber : chambers_) chamber.clear_specks(plan_);

    find_free_cells();
    place(design_.entrance, quest.entrance_room);
    const Cell entrance = objects_.back().cell;
    place(design_.exit, quest.exit_room);
    for (std::size_t lock = 0; lock < quest.locks.size(); ++lock) {
      hang_door(design_.locks[lock], quest.locks[lock].doorway);
      place(design_.locks[lock].key, quest.locks[lock].key_room);
    }
    for (const Link& link : corridors.links()) hang_plain_doors(link);
    Walk walk(quest.entrance_room, count, corridors.links());
    if (!std::ranges::all_of(chambers_, &Chamber::is_plain))
      walk.distances = walked_distances(entrance);
    describe_rooms(walk, quest);
    return std::move(rooms_);
  }

 private:
  /// Shuffled, so that whoever takes cells from either end gets random ones.
  void find_free_cells() {
    Grid<bool> furnished(plan_.rect(), false);
    for (const Object& object : objects_) furnished(object.cell.x, object.cell.y) = true;
    for (const Chamber& chamber : chambers_) {
      std::vector<Cell>& cells = free_cells_.emplace_back();
      cells.reserve(chamber.box.area());
      for_each_in(chamber.box.padded(-1), [&](int x, int y) {
        if (plan_(x, y) == Floor && !furnished(x, y)) cells.push_back({x, y});
      });
      stream_.shuffle(std::span(cells));
    }
  }

  /// In the open where it can be, so that stairs do not stand in a doorway.
  void place(const Object& object, int room) {
    std::vector<Cell>& cells = free_cells_[room];
    const auto in_the_open = [&](Cell cell) {
      return std::ranges::all_of(all_sides, [&](Side side) {
        return plan_(neighbour_of(cell, side).x, neighbour_of(cell, side).y) == Floor;
      });
    };
    const auto found = std::ranges::find_if(cells, in_the_open);
    if (found != cells.end()) std::swap(*found, cells.back());
    objects_.emplace_back(object).cell = cells.back();
    cells.pop_back();
  }

  void hang_door(const Lock& lock, Doorway doorway) {
    if (std::exchange(plan_(doorway.cell.x, doorway.cell.y), Door) == Door) return;
    objects_.emplace_back(lock.doors[doorway.side % 2]).cell = doorway.cell;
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
        hang_door(design_.unlocked, link.doorways[end]);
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

  void name_special_rooms(const Walk& walk, const Quest& quest) {
    std::vector<int> order = walk.order;
    stream_.shuffle(std::span(order));
    std::ranges::stable_sort(order, {}, [&](int room) {
      constexpr std::size_t roomy = 20;
      return std::tuple(room == quest.entrance_room || room == quest.exit_room,
                        chambers_[room].type->form != RoomType::Form::Hall,
                        free_cells_[room].size() < roomy, walk.link_counts[room] > 1);
    });
    for (std::size_t i = 0; i < design_.special.size(); ++i)
      rooms_[order[i]].kind = design_.special[i];
  }

  void describe_rooms(const Walk& walk, const Quest& quest) {
    for (std::size_t i = 0; i < chambers_.size(); ++i) {
      Room& room =
          rooms_.emplace_back(Room{chambers_[i].type->kind, chambers_[i].box, walk.distances[i]});
      const std::vector<Cell>& cells = free_cells_[i];
      const auto start = [&](int slot) {
        return cells.begin() +
               (std::ssize(cells) * slot + design_.slot_count - 1) / design_.slot_count;
      };
      for (int slot = 0; slot < design_.slot_count; ++slot)
        room.slots.emplace_back(start(slot), start(slot + 1));
    }
    name_special_rooms(walk, quest);
    for (std::int64_t number = 0; const Room& room : rooms_) {
      objects_.push_back({"room",
                          {room.box.x, room.box.y},
                          0,
                          room.box.size(),
                          {{"distance", room.distance}, {"kind", room.kind}, {"room", number++}}});
    }
  }

  const Design& design_;
  Stream stream_;
  Cells& plan_;
  Objects& objects_;
  Rooms rooms_;
  std::vector<Chamber> chambers_;
  /// By room.
  std::vector<std::vector<Cell>> free_cells_;
};

}  // namespace

void make_floor(const Design& design, const Job& job) {
  job.attachment = attached(FloorMaker(design, job).make());
}

}  // namespace seedmap::dungeon
