#include "stages/dungeon/quest.h"

namespace seedmap::dungeon {
namespace {

/// By preference in the wall of the room that it shuts off.
std::optional<Doorway> lockable_doorway(const Link& link, int inner_room,
                                        const std::vector<Chamber>& chambers) {
  const int inner = link.rooms[0] == inner_room ? 0 : 1;
  for (const int end : {inner, 1 - inner}) {
    if (chambers[link.rooms[end]].is_plain()) return link.doorways[end];
  }
  return std::nullopt;
}

/// By room: whether its way in is locked. One lock is on the way to the exit if it can be, and none
/// is next to the entrance unless it must be.
std::vector<bool> choose_locked_rooms(const Walk& walk, std::vector<int> candidates, int exit_room,
                                      int count, Stream& stream) {
  std::vector<bool> on_way_out(walk.parents.size());
  for (int room = exit_room; room != walk.order[0]; room = walk.parents[room])
    on_way_out[room] = true;
  stream.shuffle(std::span(candidates));
  std::stable_partition(candidates.begin(), candidates.end(),
                        [&](int room) { return walk.distances[room] > 2; });
  const auto main = std::ranges::find_if(candidates, [&](int room) { return on_way_out[room]; });
  if (main != candidates.end()) std::iter_swap(candidates.begin(), main);

  std::vector<bool> locked(walk.parents.size());
  for (int i = 0; i < count && i < std::ssize(candidates); ++i) locked[candidates[i]] = true;
  return locked;
}

/// A dead end in the zone opened last, where there is one, and not the door's own room.
int choose_key_room(int lock, int door_room, const Walk& walk, const std::vector<int>& zones,
                    Stream& stream) {
  int best = 0;
  int best_score = -1;
  for (const int room : walk.order) {
    const int luck = static_cast<int>(stream.below(12));
    const int score = luck + (walk.link_counts[room] == 1 ? 8 : 0) +
                      (zones[room] == lock ? 16 : 0) +
                      (room != walk.order[0] && room != door_room ? 64 : 0);
    if (zones[room] > lock || score <= best_score) continue;
    best = room;
    best_score = score;
  }
  return best;
}

}  // namespace

Walk::Walk(int start, int room_count, const std::vector<Link>& links)
    : order{start},
      distances(room_count, -1),
      parents(room_count, -1),
      links_in(room_count, -1),
      link_counts(room_count) {
  // For each room a chain of its links' ends, where end 2i+1 is the second end of link i.
  std::vector<int> first_end(room_count, -1);
  std::vector<int> next_end;
  next_end.reserve(2 * links.size());
  for (const Link& link : links) {
    for (const int room : link.rooms) {
      next_end.push_back(std::exchange(first_end[room], static_cast<int>(next_end.size())));
      ++link_counts[room];
    }
  }
  order.reserve(room_count);
  distances[start] = 0;
  for (std::size_t i = 0; i < order.size(); ++i) {
    const int room = order[i];
    for (int end = first_end[room]; end >= 0; end = next_end[end]) {
      const int other = links[end / 2].rooms[1 - end % 2];
      if (distances[other] >= 0) continue;
      distances[other] = distances[room] + 1;
      parents[other] = room;
      links_in[other] = end / 2;
      order.push_back(other);
    }
  }
}

Walk walk_from_an_end(int room_count, const std::vector<Link>& tree, Stream& stream) {
  const Walk first(static_cast<int>(stream.below(room_count)), room_count, tree);
  return {first.order.back(), room_count, tree};
}

Quest plan_quest(const Walk& walk, int exit_room, const std::vector<Chamber>& chambers,
                 const std::vector<Link>& tree, int lock_count, Stream& stream) {
  Quest quest{.entrance_room = walk.order.front(),
              .exit_room = exit_room,
              .zones = std::vector<int>(chambers.size())};
  const std::span inner_rooms = std::span(walk.order).subspan(1);
  const auto doorway_into = [&](int room) {
    return lockable_doorway(tree[walk.links_in[room]], room, chambers);
  };

  std::vector<int> candidates;
  std::ranges::copy_if(inner_rooms, std::back_inserter(candidates),
                       [&](int room) { return doorway_into(room).has_value(); });
  const std::vector<bool> locked =
      choose_locked_rooms(walk, candidates, quest.exit_room, lock_count, stream);
  std::vector<int> door_rooms;
  for (const int room : inner_rooms) {
    quest.zones[room] = quest.zones[walk.parents[room]];
    if (!locked[room]) continue;
    quest.locks.push_back({doorway_into(room).value(), 0});
    door_rooms.push_back(walk.parents[room]);
    quest.zones[room] = static_cast<int>(quest.locks.size());
  }
  for (int lock = 0; lock < std::ssize(quest.locks); ++lock) {
    quest.locks[lock].key_room = choose_key_room(lock, door_rooms[lock], walk, quest.zones, stream);
  }
  return quest;
}

}  // namespace seedmap::dungeon
