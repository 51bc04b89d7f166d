#include "stages/dungeon/direction.h"

#include "stages/dungeon/growth.h"

namespace seedmap::dungeon {
namespace {

constexpr int max_nodes = 256;

std::vector<Value> graph_entries(const Value& settings) {
  return settings.has("graph") ? settings["graph"].items() : std::vector<Value>{};
}

Value kinds_of(const Value& entry) { return entry.is_object() ? entry["room"] : entry; }

/// A kind that "rooms" lacks is a hall of a middling size.
int type_called(const std::string& kind, const Value& place, Design& design) {
  if (kind.empty()) place.fail("a kind of room needs a name");
  Names kinds;
  for (const RoomType& type : design.types) kinds.push_back(type.kind);
  if (const std::optional<int> known = find_name(kinds, kind)) return *known;
  design.types.push_back({kind, RoomType::Form::Hall, 0, {8, 7}, {13, 10}});
  return static_cast<int>(kinds.size());
}

class GraphReader {
 public:
  GraphReader(const Value& settings, Design& design)
      : entries_(graph_entries(settings)), locks_(lock_names(settings)), design_(design) {}

  std::vector<Node> read() {
    for (const Value& entry : entries_) add(entry);
    if (!nodes_.empty()) check_keys();
    return nodes_;
  }

 private:
  void add(const Value& entry) {
    const int number = static_cast<int>(nodes_.size());
    Node node;
    const Value kinds = kinds_of(entry);
    for (const std::string& kind : kinds.names())
      node.types.push_back(type_called(kind, kinds, design_));
    if (number > 0) node.parents = {number - 1};
    if (entry.is_object()) read_keys(entry, node);

    const int gate = number == 0 ? 0 : gates_[node.parents[0]];
    for (const int parent : node.parents) {
      if (gates_[parent] != gate)
        entry["from"].fail("a locked or secret door lies between these rooms");
    }
    gates_.push_back(node.lock || node.is_secret ? number : gate);
    if (node.loop && gates_[*node.loop] != gates_.back())
      entry["loop"].fail("this would lead round a locked or secret door");
    if (node.loop && std::ranges::count(node.parents, *node.loop) > 0)
      entry["loop"].fail("this room is reached from that one already");
    names_.push_back(node.label.empty() ? kinds.names() : Names{node.label});
    nodes_.push_back(node);
  }

  void read_keys(const Value& entry, Node& node) const {
    for (const char* key : {"from", "loop", "lock"}) {
      if (nodes_.empty() && entry.has(key))
        entry[key].fail("the first room has the entrance, and none lies before it");
    }
    node.is_secret = entry["secret"].boolean();
    if (node.is_secret && nodes_.empty()) entry["secret"].fail("the first room has the entrance");
    if (entry.has("label")) node.label = entry["label"].text();
    if (entry.has("loop")) node.loop = earlier_room(entry["loop"]);
    if (entry.has("lock")) node.lock = find_name(locks_, entry["lock"].text());
    if (entry.has("key")) node.key = entry["key"].index_in(locks_, entry["key"].text(), "lock");
    if (!entry.has("from")) return;
    node.parents.clear();
    for (const Value& name : entry["from"].items()) node.parents.push_back(earlier_room(name));
  }

  /// The latest that has this label, or this kind and no label.
  int earlier_room(const Value& name) const {
    Names known;
    for (int room = static_cast<int>(names_.size()) - 1; room >= 0; --room) {
      if (find_name(names_[room], name.text())) return room;
      known = std::move(known) + names_[room];
    }
    name.fail("no earlier room is called \"{}\"{}", name.text(), suggestion(name.text(), known));
  }

  /// By node: whether a player gets there, who opens each lock once the key is in hand.
  std::vector<bool> reached_rooms(bool finds_secrets) const {
    std::vector<bool> reached(nodes_.size());
    std::vector<bool> keys(locks_.size());
    for (std::size_t round = 0; round <= locks_.size(); ++round) {
      for (std::size_t room = 0; room < nodes_.size(); ++room) {
        const Node& node = nodes_[room];
        reached[room] = (room == 0 || reached[node.parents[0]]) &&
                        (!node.lock || keys[*node.lock]) && (finds_secrets || !node.is_secret);
        if (reached[room] && node.key) keys[*node.key] = true;
      }
    }
    return reached;
  }

  void check_keys() const {
    const std::vector<bool> reached = reached_rooms(true);
    for (std::size_t room = 0; room < nodes_.size(); ++room) {
      const std::optional<int> lock = nodes_[room].lock;
      if (!lock) continue;
      const Value place = entries_[room]["lock"];
      const auto keys = std::ranges::count(nodes_, lock, &Node::key);
      if (keys != 1) place.fail("exactly one room needs \"key\": {}", json_string(locks_[*lock]));
      if (!reached[room]) place.fail("its key cannot be reached before this door");
    }
    if (!reached_rooms(false).back()) {
      entries_.back().fail(
          "the last room has the exit, so neither it nor a key to it may lie behind a secret door");
    }
  }

  std::vector<Value> entries_;
  Names locks_;
  Design& design_;
  std::vector<Node> nodes_;
  /// By node: what it may be called, and the last node on the way with a locked or secret door.
  std::vector<Names> names_;
  std::vector<int> gates_;
};

void read_dead_ends(const Value& settings, Direction& direction, Design& design) {
  for (const bool is_secret : {false, true}) {
    const Value list = settings[is_secret ? "secret" : "special"];
    for (const std::string& kind : distinct_names(list)) {
      const int type = type_called(kind, list, design);
      for (const Node& other : direction.graph + direction.dead_ends) {
        if (std::ranges::count(other.types, type) > 0)
          list.fail("a floor has exactly one \"{}\", but it is asked for elsewhere too", kind);
      }
      design.types[type].weight = 0;
      direction.dead_ends.push_back({.types = {type}, .is_secret = is_secret});
    }
  }
}

/// A kind that the graph names once, such as the boss's, is no side room unless it has a weight.
void reserve_kinds(const Value& settings, const Direction& direction, Design& design) {
  std::vector<int> named;
  for (const Node& node : direction.graph) named = std::move(named) + node.types;
  for (int type = 0; const auto& room : settings["rooms"].entries()) {
    design.types[type].is_reserved =
        !room.second.has("weight") && std::ranges::count(named, type) == 1;
    ++type;
  }
}

void require_side_rooms(const Value& settings, const Design& design) {
  if (std::ranges::any_of(design.types, [](auto& type) { return type.side_room_weight() > 0; }))
    return;
  const auto reserved = std::ranges::find(design.types, true, &RoomType::is_reserved);
  if (reserved != design.types.end()) {
    settings["rooms"].fail(
        R"("count" asks for more rooms than the graph has, but a kind that the graph names once, )"
        R"(such as "{0}", lies only there; to have more of it, write "{0}": {{"weight": 1}})",
        reserved->kind);
  }
  settings["rooms"].fail(R"(give a weight to at least one room that is neither special nor )"
                         R"(secret, such as "hall": {{"weight": 1}})");
}

void read_directed_count(const Value& settings, Direction& direction, Design& design) {
  const int ends = direction.aligns_stairs ? 2 : 1;
  if (std::ssize(direction.graph) == 1 && ends == 2)
    settings["graph"].fail("aligned stairs lie far apart, so they need two rooms");
  const auto named = static_cast<int>(std::max<std::size_t>(direction.graph.size(), ends) +
                                      direction.dead_ends.size());
  const auto usual = [&](int cells) {
    const auto fitting = static_cast<int>(design.size.area() / cells);
    return direction.graph.empty() ? std::max(named, std::min(fitting, max_rooms)) : named;
  };
  const bool has_count = settings.has("count");
  const Value place = has_count ? settings["count"] : settings;
  design.least_rooms = has_count ? place.items().front().integer() : usual(300);
  design.most_rooms = has_count ? place.items().back().integer() : usual(230);
  if (design.least_rooms > design.most_rooms) place.fail("write the least number of rooms first");
  if (design.least_rooms < named)
    place.fail("the stairs, the graph and the special and secret rooms need {} rooms", named);
  direction.needed_rooms = has_count ? design.least_rooms : named;
  if (direction.graph.empty() || design.most_rooms > named) require_side_rooms(settings, design);
}

/// Grows floors with fixed seeds, with free stairs and with aligned ones at their extremes. If some
/// of each succeed, a floor that may try twenty times as often all but never needs the spare.
void try_growing(const Value& settings, Design& design) {
  Direction& direction = design.direction.value();
  const int trials = std::clamp(4000 / design.most_rooms, 4, 200);
  direction.attempts = 20 * trials;
  const auto good_seed = [&](std::optional<Stairs> stairs) {
    int successes = 0;
    for (Seed seed = 0; seed < static_cast<Seed>(trials); ++seed) {
      successes += grow_floor(design, stairs, seed).has_value();
      if (successes == 2) return seed;
    }
    settings.fail(
        "the rooms seldom or never fit a floor of {} x {} cells{}; give it a larger \"size\", or "
        "fewer or smaller rooms, and each template a door for each of its links",
        design.size.width, design.size.height, stairs ? " with aligned stairs at its ends" : "");
  };
  direction.spare = good_seed(std::nullopt);
  for (int extreme = 0; direction.aligns_stairs && extreme < 4; ++extreme) {
    const int floor = extreme / 2;
    const Draw across = extreme % 2 == 0 ? 0 : UINT32_MAX;
    good_seed(Stairs{stairwell(design.size, floor, 0, across),
                     stairwell(design.size, floor + 1, 0, ~across)});
  }
}

}  // namespace

Field graph_field() {
  using namespace type;
  const Type node = record({
      {"room", texts("kind", 1, 64), required,
       "Its kind, or several to pick from by weight. A kind that `rooms` lacks is a hall."},
      {"label", text("name"), optional,
       "What later rooms call it, and a property of its object. Otherwise they use its kind."},
      {"from", texts("name", 1, 64), optional,
       "The earlier room that it is reached from, or several to pick from. Otherwise the one "
       "before it."},
      {"loop", text("name"), optional, "An earlier room to which it has a second corridor."},
      {"lock", text("name"), optional, "Its door is locked."},
      {"key", text("name"), optional, "The key to that lock lies here."},
      {"secret", boolean(), "false", "It lies behind a secret door."},
  });
  return {"graph", list(either(text("kind"), node), 1, max_nodes), optional,
          "The rooms and how they are linked. The first has the entrance, and the last the exit. "
          "The floor has no other loops, and further rooms only if `count` asks for them."};
}

bool is_directed(const Value& settings) {
  const auto is_special = [&](const auto& room) {
    return find_name(settings["special"].names(), room.first).has_value();
  };
  return settings.has("graph") || !settings["secret"].items().empty() ||
         settings["width"].integer() > 1 || settings["stairs"].text() == "aligned" ||
         (settings["special_rooms"].text() == "exact" &&
          std::ranges::any_of(settings["rooms"].entries(), is_special));
}

Names named_kinds(const Value& settings) {
  Names kinds = settings["special"].names() + settings["secret"].names();
  for (const Value& entry : graph_entries(settings))
    kinds = std::move(kinds) + kinds_of(entry).names();
  return kinds;
}

Names lock_names(const Value& settings) {
  Names names = distinct_names(settings["locks"]);
  if (settings.has("graph") && !names.empty())
    settings["locks"].fail(R"(with a graph, give one of its rooms a "lock" and another the "key")");
  for (const Value& entry : graph_entries(settings)) {
    if (!entry.is_object() || !entry.has("lock")) continue;
    const Value lock = entry["lock"];
    if (lock.text().empty() || find_name(names, lock.text()))
      lock.fail("each needs a name of its own");
    if (names.size() == max_locks) lock.fail("this is past the limit of {} locks", max_locks);
    names.push_back(lock.text());
  }
  return names;
}

void read_direction(const Value& settings, Design& design) {
  Direction direction{.graph = GraphReader(settings, design).read(),
                      .aligns_stairs = settings["stairs"].text() == "aligned"};
  read_dead_ends(settings, direction, design);
  reserve_kinds(settings, direction, design);
  read_directed_count(settings, direction, design);
  design.direction = std::move(direction);
  try_growing(settings, design);
}

}  // namespace seedmap::dungeon
