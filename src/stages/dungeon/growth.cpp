#include "stages/dungeon/growth.h"

#include <climits>
#include <numeric>

#include "core/roots.h"
#include "stages/dungeon/site.h"

namespace seedmap::dungeon {
namespace {

/// About how far apart the middles of two linked rooms lie.
constexpr int pitch = 14;
/// How often a room that the floor needs is tried, and one that it can do without.
constexpr int patient_tries = 160;
constexpr int quick_tries = 8;

Cell middle_of(Rect box) { return {box.x + box.width / 2, box.y + box.height / 2}; }

int steps_between(Rect a, Rect b) {
  return std::abs(middle_of(a).x - middle_of(b).x) + std::abs(middle_of(a).y - middle_of(b).y);
}

/// A room that must be reached in so many links.
struct Aim {
  int room;
  int links;
};

class Grower {
 public:
  Grower(const Design& design, Seed seed)
      : design_(design),
        direction_(design.direction.value()),
        stream_(seed),
        site_(design.size, design.width) {}

  std::optional<Sketch> grow(std::optional<Stairs> stairs) {
    const int wanted = between(design_.least_rooms, design_.most_rooms);
    choose_nodes(wanted, stairs);
    if (!grow_nodes(stairs)) return std::nullopt;
    for (const Node& node : direction_.dead_ends) {
      if (!add_dead_end(node)) return std::nullopt;
    }
    fill_up(wanted);
    if (room_count() < direction_.needed_rooms) return std::nullopt;
    Sketch sketch{
        {{}, {}, direction_.graph.empty() ? lock_and_loop(stairs.has_value()) : written_quest()},
        {}};
    sketch.layout.chambers = std::move(chambers_);
    for (const Passage& passage : passages_) {
      sketch.layout.links.push_back(passage.link);
      sketch.corridors = std::move(sketch.corridors) + passage.stretches;
    }
    if (!stairs) centre(sketch);
    return sketch;
  }

 private:
  int between(int low, int high) { return static_cast<int>(stream_.between(low, high)); }
  int below(std::size_t count) { return between(0, static_cast<int>(count) - 1); }
  int room_count() const { return static_cast<int>(chambers_.size()); }
  int exit_room() const { return static_cast<int>(nodes_.size()) - 1; }

  /// Leaves each node one parent. Without a graph, the nodes are one way. It is kept short, or
  /// nearly straight between aligned stairs, since a way that wanders soon walls itself in.
  void choose_nodes(int wanted, std::optional<Stairs> stairs) {
    nodes_ = direction_.graph;
    if (nodes_.empty()) {
      const int span =
          stairs ? steps_between(square_around(stairs->entrance, 0), square_around(stairs->exit, 0))
                 : 0;
      const int length =
          std::min({static_cast<int>(whole_root(3 * wanted)), std::max(8, span / pitch),
                    wanted - static_cast<int>(direction_.dead_ends.size())});
      nodes_.resize(std::max(length, stairs ? 2 : 1));
      for (int room = 1; room <= exit_room(); ++room) nodes_[room].parents = {room - 1};
    }
    for (Node& node : std::span(nodes_).subspan(1))
      node.parents = {node.parents[below(node.parents.size())]};
  }

  int parent_of(int room) const { return nodes_[room].parents[0]; }

  /// By node. Only rooms that come after the one aimed at can steer toward it.
  std::vector<std::optional<Aim>> find_aims(bool is_exit_fixed) const {
    std::vector<std::optional<Aim>> aims(nodes_.size());
    const auto aim = [&](int from, int at, int first) {
      for (int room = from, links = 1; room >= first; room = parent_of(room))
        aims[room] = {at, links++};
    };
    if (is_exit_fixed) aim(parent_of(exit_room()), exit_room(), 1);
    for (int room = 1; room <= exit_room(); ++room) {
      if (const std::optional<int> loop = nodes_[room].loop) aim(room, *loop, *loop + 1);
    }
    return aims;
  }

  bool grow_nodes(std::optional<Stairs> stairs) {
    chambers_.resize(nodes_.size());
    if (!place_around(0, "entrance", stairs ? std::optional(stairs->entrance) : std::nullopt) ||
        (stairs && !place_around(exit_room(), "exit", stairs->exit)))
      return false;
    const std::vector<std::optional<Aim>> aims = find_aims(stairs.has_value());
    for (int room = 0; room <= exit_room(); ++room) {
      const Node& node = nodes_[room];
      const bool is_placed = room == 0 || (stairs && room == exit_room());
      if (!is_placed && !branch(node, room, parent_of(room), aims[room], patient_tries))
        return false;
      if (stairs && room == parent_of(exit_room()) && !join(room, exit_room())) return false;
      if (node.loop && !join(*node.loop, room)) return false;
      is_hidden_.push_back(node.is_secret || (room > 0 && is_hidden_[parent_of(room)]));
      if (!is_hidden_.back() && (room == 0 || room != exit_room())) hosts_.push_back(room);
    }
    return true;
  }

  const RoomType& pick_type(const Node& node) {
    std::vector<int> types = node.types;
    if (types.empty()) {
      types.resize(design_.types.size());
      std::iota(types.begin(), types.end(), 0);
    }
    Weights weights;
    for (const int type : types) {
      const RoomType& each = design_.types[type];
      weights.add(node.types.empty() ? each.side_room_weight() : each.weight);
    }
    return design_
        .types[types[weights.total() > 0 ? weights.pick(stream_.next()) : below(types.size())]];
  }

  /// At 0,0. Where space is short, a generated room is more often small.
  Chamber draft(const RoomType& type, const std::string& label, bool is_cramped) {
    if (type.form == RoomType::Form::Drawn) {
      const Pattern* pattern = type.patterns[below(type.patterns.size())].get();
      return {&type, pattern->cells.rect(), pattern, label};
    }
    const auto side = [&](int least, int most) {
      const auto [small, large] = std::minmax({between(least, most), between(least, most)});
      return is_cramped ? small : large;
    };
    const Size size{side(type.least.width, std::min(type.most.width, design_.size.width)),
                    side(type.least.height, std::min(type.most.height, design_.size.height))};
    return {&type, {0, 0, size.width, size.height}, nullptr, label};
  }

  /// A cell of a drafted room on which its stairs may stand, if this try finds one.
  std::optional<Cell> stair_cell(const Chamber& chamber, const char* mark) {
    const Rect box = chamber.box;
    if (chamber.type->form == RoomType::Form::Cavern) return middle_of(box);
    if (!chamber.pattern) return Cell{between(2, box.width - 3), between(2, box.height - 3)};
    const Objects& marks = chamber.pattern->marks;
    const auto marked = std::ranges::find(marks, mark, &Object::type);
    const Cell cell =
        marked != marks.end() ? marked->cell : Cell{below(box.width), below(box.height)};
    return chamber.pattern->is_free(cell) ? std::optional(cell) : std::nullopt;
  }

  /// With its stairs on `cell`, or else anywhere.
  bool place_around(int room, const char* mark, std::optional<Cell> cell) {
    const RoomType& type = pick_type(nodes_[room]);
    for (int tries = 0; tries < patient_tries; ++tries) {
      Chamber chamber = draft(type, nodes_[room].label, tries > patient_tries / 2);
      Rect& box = chamber.box;
      const std::optional<Cell> own = cell ? stair_cell(chamber, mark) : Cell{};
      if (!own) continue;
      box.x = cell ? cell->x - own->x : between(0, std::max(0, design_.size.width - box.width));
      box.y = cell ? cell->y - own->y : between(0, std::max(0, design_.size.height - box.height));
      if (!site_.has_room_for(box)) continue;
      site_.take(box, room);
      chambers_[room] = chamber;
      return true;
    }
    return false;
  }

  /// A doorway on that side, if the room has one: the nearest to `along`, or else any.
  std::optional<Doorway> doorway_of(const Chamber& chamber, Side side,
                                    std::optional<int> along = {}) {
    const Rect box = chamber.box;
    const int first = is_upright(side) ? box.y : box.x;
    const int last = (is_upright(side) ? box.bottom() : box.right()) - design_.width;
    const int wanted = along.value_or(between(first, last));
    if (!chamber.pattern) {
      const int inset = last - first >= 4 ? 2 : 1;
      return Doorway{on_rim(box, side, std::clamp(wanted, first + inset, last - inset)), side};
    }
    std::optional<Doorway> nearest;
    for (Doorway each : chamber.pattern->doorways) {
      each.cell = {box.x + each.cell.x, box.y + each.cell.y};
      if (each.side == side &&
          (!nearest || std::abs(each.along() - wanted) < std::abs(nearest->along() - wanted)))
        nearest = each;
    }
    return nearest;
  }

  /// Moves a drafted room before some doorway of its parent, if it fits there.
  std::optional<Passage> try_beside(int parent, int room, Chamber& chamber, int stretch) {
    const Side out = all_sides[below(4)];
    const bool bends = below(5) == 0;
    const Side in = bends ? static_cast<Side>(out ^ (below(2) == 0 ? 1 : 3)) : opposite(out);
    const std::optional<Doorway> from = doorway_of(chambers_[parent], out);
    std::optional<Doorway> to = doorway_of(chamber, in);
    if (!from || !to) return std::nullopt;
    const Rect parent_box = chambers_[parent].box;
    const int gap = between(design_.width == 1 || bends ? 1 : 0, 4 + stretch);
    const Rect meeting = site_.doorstep(parent_box, *from, gap);
    const Rect own = site_.doorstep(chamber.box, *to, bends ? between(1, 3) : 0);
    chamber.box.x = meeting.x - own.x;
    chamber.box.y = meeting.y - own.y;
    to->cell = {to->cell.x + chamber.box.x, to->cell.y + chamber.box.y};
    if (!site_.has_room_for(chamber.box)) return std::nullopt;
    return site_.passage({{parent, room}, {*from, *to}}, {parent_box, chamber.box}, stream_);
  }

  /// By how many cells a room is off course for its aim, which its parent is `left` away from.
  int straying(const Chamber& chamber, int room, Aim aim, int left) {
    const Chamber& goal = chambers_[aim.room];
    if (aim.links == 1) return shortest_passage({room, aim.room}, chamber, goal) ? 0 : max_side;
    const int steps = steps_between(chamber.box, goal.box);
    const int farthest = std::max(aim.links * pitch, left * aim.links / (aim.links + 1));
    return std::max({0, steps - farthest, pitch * 3 / 2 - steps});
  }

  /// Sets a room down beside its parent: at the first place that fits and is on course for its aim,
  /// or else at the one that strays least.
  bool branch(const Node& node, int room, int parent, std::optional<Aim> aim, int tries) {
    const int left = aim ? steps_between(chambers_[parent].box, chambers_[aim->room].box) : 0;
    const int stretch = aim ? std::max(0, left / (aim->links + 1) - pitch) * 2 : 0;
    const RoomType& type = pick_type(node);
    std::optional<std::pair<Chamber, Passage>> best;
    for (int tried = 0, least_astray = INT_MAX; tried < tries && least_astray > 0; ++tried) {
      Chamber chamber = draft(type, node.label, tried > tries / 2);
      std::optional<Passage> passage = try_beside(parent, room, chamber, stretch + tried / 32);
      if (!passage) continue;
      const int astray = aim ? straying(chamber, room, *aim, left) : 0;
      if (astray >= least_astray) continue;
      least_astray = astray;
      best = {chamber, std::move(*passage)};
    }
    if (!best) return false;
    chambers_.resize(std::max(room + 1, room_count()));
    chambers_[room] = best->first;
    site_.take(best->first.box, room);
    best->second.link.is_secret = node.is_secret;
    add(best->second);
    return true;
  }

  void add(const Passage& passage) {
    site_.take(passage);
    passages_.push_back(passage);
  }

  /// Of some that are tried. Any two sides are tried several times.
  std::optional<Passage> shortest_passage(std::array<int, 2> rooms, const Chamber& first,
                                          const Chamber& second) {
    std::optional<Passage> best;
    for (int tries = 0; tries < 64; ++tries) {
      const Side out = all_sides[tries % 4];
      const Side in = all_sides[tries / 4 % 4];
      const std::optional<Doorway> from = in == out ? std::nullopt : doorway_of(first, out);
      if (!from) continue;
      const bool aims_straight = in == opposite(out) && tries >= 16;
      const std::optional<Doorway> to =
          doorway_of(second, in, aims_straight ? std::optional(from->along()) : std::nullopt);
      if (!to) continue;
      auto found = site_.passage({rooms, {*from, *to}}, {first.box, second.box}, stream_);
      if (found && (!best || found->area() < best->area())) best = std::move(found);
    }
    return best;
  }

  /// Links two rooms that are placed, unless the corridor would be too long.
  bool join(int first, int second, int longest = 2 * max_side) {
    const auto passage = shortest_passage({first, second}, chambers_[first], chambers_[second]);
    if (!passage || passage->area() > std::int64_t{longest} * design_.width) return false;
    add(*passage);
    return true;
  }

  bool add_dead_end(const Node& node) {
    for (int tries = 0; tries < patient_tries; tries += 4) {
      if (branch(node, room_count(), hosts_[below(hosts_.size())], {}, quick_tries)) return true;
    }
    return false;
  }

  /// A room at which several others in a row found no place is not asked again.
  void fill_up(int wanted) {
    constexpr int most_failures = 8;
    std::vector<int> open = hosts_;
    std::vector<int> failures(std::max(wanted, room_count()));
    while (room_count() < wanted && !open.empty()) {
      std::swap(open[below(open.size())], open.back());
      if (branch({}, room_count(), open.back(), {}, quick_tries)) {
        hosts_.push_back(room_count() - 1);
        open.push_back(room_count() - 1);
      } else if (++failures[open.back()] == most_failures) {
        open.pop_back();
      }
    }
  }

  Quest written_quest() const {
    Quest quest{0, exit_room(), std::vector<PlacedLock>(design_.fittings.locks.size())};
    for (int room = 0; room <= exit_room(); ++room) {
      const Node& node = nodes_[room];
      if (node.key) quest.locks[*node.key].key_room = room;
      if (!node.lock) continue;
      quest.locks[*node.lock].doorway =
          std::ranges::find(passages_, std::array{parent_of(room), room}, [](const Passage& each) {
            return each.link.rooms;
          })->link.doorways[1];
    }
    return quest;
  }

  /// An exit that is free goes to the farthest room. Secret rooms get no key and no lock. Loops
  /// join near rooms that no lock parts.
  Quest lock_and_loop(bool is_exit_fixed) {
    std::vector<Link> tree;
    for (const Passage& passage : passages_) {
      if (!passage.link.is_secret) tree.push_back(passage.link);
    }
    const Walk walk(0, room_count(), tree);
    std::vector<int> rooms = hosts_;
    if (exit_room() > 0) rooms.push_back(exit_room());
    const int farthest =
        std::ranges::max(rooms, {}, [&](int room) { return walk.distances[room]; });
    Quest quest = plan_quest(walk, is_exit_fixed ? exit_room() : farthest, chambers_, tree,
                             static_cast<int>(design_.fittings.locks.size()), stream_);
    for (std::size_t i = 0; i < rooms.size(); ++i) {
      for (const int other : std::span(rooms).first(i)) {
        const int room = rooms[i];
        const bool may_loop =
            !chambers_[room].box.padded(pitch / 2).overlap(chambers_[other].box).empty() &&
            quest.zones[room] == quest.zones[other] && walk.parents[room] != other &&
            walk.parents[other] != room;
        if (may_loop && stream_.chance(design_.loops)) join(other, room, pitch + 2 * design_.width);
      }
    }
    return quest;
  }

  void centre(Sketch& sketch) const {
    Rect all;
    for (const Chamber& chamber : sketch.layout.chambers) all = all.joined(chamber.box);
    for (const Rect stretch : sketch.corridors) all = all.joined(stretch.padded(1));
    const auto move = [&](auto& place) {
      place.x += (design_.size.width - all.width) / 2 - all.x;
      place.y += (design_.size.height - all.height) / 2 - all.y;
    };
    for (Chamber& chamber : sketch.layout.chambers) move(chamber.box);
    for (Rect& stretch : sketch.corridors) move(stretch);
    for (PlacedLock& lock : sketch.layout.quest.locks) move(lock.doorway.cell);
    for (Link& link : sketch.layout.links) {
      for (Doorway& doorway : link.doorways) move(doorway.cell);
    }
  }

  const Design& design_;
  const Direction& direction_;
  Stream stream_;
  Site site_;
  /// The first rooms. The last of them ends the way.
  std::vector<Node> nodes_;
  /// By node: whether it lies behind a secret door.
  std::vector<bool> is_hidden_;
  std::vector<Chamber> chambers_;
  std::vector<Passage> passages_;
  /// The rooms from which further ones may branch.
  std::vector<int> hosts_;
};

}  // namespace

std::optional<Sketch> grow_floor(const Design& design, std::optional<Stairs> stairs, Seed seed) {
  return Grower(design, seed).grow(stairs);
}

}  // namespace seedmap::dungeon
