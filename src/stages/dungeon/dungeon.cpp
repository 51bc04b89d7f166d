// The `dungeon` stage: one floor of rooms and corridors, which can always be finished.
#include "stages/dungeon/floor.h"
#include "stages/dungeon/partition.h"
#include "stages/dungeon/templates.h"

namespace seedmap {
namespace dungeon {
namespace {

constexpr int max_side = 1024;
constexpr int max_rooms = 4096;
/// With the stairs, that many keys fit into the smallest hall.
constexpr int max_locks = 7;

RoomType read_room_type(const std::string& kind, const Value& room, const Legend& legend,
                        int lock_count, const Catalog& catalog) {
  if (room.has("rows") + room.has("file") + room.has("shape") > 1) {
    room.fail("give only one of \"shape\", \"rows\" and \"file\"");
  }
  RoomType type{kind, RoomType::Form::Drawn, room["weight"].weight()};
  if (room.has("rows") || room.has("file")) {
    type.patterns = read_template(room, legend, 2 + lock_count, catalog);
    type.least = type.most = type.patterns[0]->footprint();
    return type;
  }
  const bool is_cavern =
      equal_ignoring_case(room.has("shape") ? room["shape"].text() : kind, "cavern");
  const auto with_walls = [](Size size) { return Size{size.width + 2, size.height + 2}; };
  type.form = is_cavern ? RoomType::Form::Cavern : RoomType::Form::Hall;
  type.least = with_walls(room["least"].size());
  type.most = with_walls(room["most"].size());
  if (type.least.width > type.most.width || type.least.height > type.most.height) {
    room.fail("\"least\" is larger than \"most\"");
  }
  return type;
}

void read_rooms(const Value& settings, const Legend& legend, const Catalog& catalog,
                Design& design) {
  for (const auto& [kind, room] : settings["rooms"].entries()) {
    const RoomType type =
        read_room_type(kind, room, legend, static_cast<int>(design.locks.size()), catalog);
    if (capacity(design.size, type.least) == 0) {
      room.fail("with its walls this room needs {} x {} cells, but the floor has {} x {}",
                type.least.width, type.least.height, design.size.width, design.size.height);
    }
    if (type.weight == 0) continue;
    if (design.types.empty() ||
        capacity(design.size, type.least) > capacity(design.size, design.smallest)) {
      design.smallest = type.least;
    }
    design.types.push_back(type);
  }
  if (design.types.empty())
    settings["rooms"].fail("the weights sum to zero; give at least one room a weight");
}

void read_count(const Value& settings, Design& design) {
  const int room_for = capacity(design.size, design.smallest);
  const auto special = static_cast<int>(design.special.size());
  const auto usual = [&](int cells) {
    return std::max(special, std::clamp(static_cast<int>(design.size.area() / cells), 1,
                                        std::min(room_for, max_rooms)));
  };
  const Value place = settings.has("count") ? settings["count"] : settings;
  design.least_rooms = settings.has("count") ? place.items().front().integer() : usual(280);
  design.most_rooms = settings.has("count") ? place.items().back().integer() : usual(210);
  if (design.least_rooms > design.most_rooms) place.fail("write the least number of rooms first");
  if (design.least_rooms < special) place.fail("there are more \"special\" rooms than this");
  if (design.most_rooms > room_for) {
    place.fail(
        "a floor of {} x {} cells is too small for {} rooms; it has room for {} of the smallest "
        "kind",
        design.size.width, design.size.height, design.most_rooms, room_for);
  }
}

Lock read_lock(const std::string& name, ObjectTiles& tiles) {
  const std::string prefix = name.empty() ? "" : name + ' ';
  Lock lock{
      {Object{"door", {}, tiles.of({prefix + "door", "door"})},
       Object{"door", {}, tiles.of({prefix + "door side", prefix + "door", "door side", "door"})}},
      Object{"key", {}, tiles.of({prefix + "key", "key"})}};
  if (name.empty()) return lock;
  for (Object* object : {&lock.doors[0], &lock.doors[1], &lock.key})
    object->properties["lock"] = name;
  return lock;
}

Names distinct_names(const Value& list) {
  Names names;
  for (const Value& item : list.items()) {
    if (item.text().empty() || find_name(names, item.text()))
      item.fail("each needs a name of its own");
    names.push_back(item.text());
  }
  return names;
}

Objects sorts_of(const Design& design, const Legend& legend, const Names& kinds) {
  Objects sorts = {design.entrance, design.exit, design.unlocked.doors[0], design.unlocked.key};
  for (const Lock& lock : design.locks) sorts.insert(sorts.end(), {lock.doors[0], lock.key});
  for (const std::string& kind : kinds)
    sorts.push_back({.type = "room", .cell = {}, .properties = {{"kind", kind}}});
  std::ranges::move(legend.sorts(), std::back_inserter(sorts));
  return sorts;
}

Layer build(const Value& settings, StageBuilder& builder) {
  if (builder.mask()) settings["where"].fail("a floor with parts cut out could not be finished");
  Design design{.size = settings.has("size") ? settings["size"].size() : builder.usual_size(),
                .loops = settings["loops"].probability(),
                .doors = settings["doors"].probability(),
                .special = distinct_names(settings["special"])};
  if (std::max(design.size.width, design.size.height) > max_side) {
    settings.fail("a floor has at most {} cells a side; give this stage a \"size\"", max_side);
  }
  ObjectTiles tiles(settings, builder.catalog());
  design.entrance = {"entrance", {}, tiles.of({"entrance"})};
  design.exit = {"exit", {}, tiles.of({"exit"})};
  design.unlocked = read_lock("", tiles);
  for (const std::string& name : distinct_names(settings["locks"]))
    design.locks.push_back(read_lock(name, tiles));
  const Legend legend(settings["legend"], tiles);
  read_rooms(settings, legend, builder.catalog(), design);
  read_count(settings, design);
  const Names slots = distinct_names(settings["slots"]);
  design.slot_count = static_cast<int>(slots.size());

  Names kinds = design.special;
  for (const auto& room : settings["rooms"].entries()) kinds.push_back(room.first);
  const PassId pass = builder.add({.reads = {},
                                   .compute = [design](const Job& job) { make_floor(design, job); },
                                   .bounds = Rect{0, 0, design.size.width, design.size.height},
                                   .makes_objects = true});
  const Layer plan{.type = LayerType::Classes,
                   .pass = pass,
                   .classes = legend.classes(),
                   .sorts = sorts_of(design, legend, kinds),
                   .claimable = slots,
                   .largest_object = std::max(design.size.width, design.size.height)};
  Layer objects = add_objects_of(plan, builder);
  objects.is_on_request = true;
  builder.add_layer("objects", objects);
  return plan;
}

std::vector<DrawingRequest> drawings(const Value& settings) {
  std::vector<DrawingRequest> requests;
  for (const auto& [kind, room] : settings["rooms"].entries()) {
    if (room.has("file")) requests.push_back({room["file"]});
  }
  return requests;
}

}  // namespace
}  // namespace dungeon

StageKind dungeon_kind() {
  using namespace type;
  using dungeon::max_side;
  const Type room = record({
      {"weight", weight(), "1", "How often it is picked, among the rooms that fit a plot."},
      {"shape", choice({"hall", "cavern"}), optional,
       "A generated room; a `hall` is a rectangle. Without a template it is that, unless its kind "
       "is `cavern`."},
      {"least", pair(3, max_side), "[4, 3]",
       "A generated room's smallest width and height, inside its walls."},
      {"most", pair(3, max_side), "[12, 9]", "Its largest."},
      {"rows", list(text("row"), 1), optional,
       "A template as text, in the characters of the legend."},
      {"file", text("path"), optional, "A template as a Tiled map."},
      {"symmetry", integer(1, 8), "8",
       "1 keeps a template as drawn, 2 mirrors left and right, 4 top and bottom too, and 8 also "
       "turns it."},
  });
  return {
      "dungeon",
      "A floor of rooms and corridors, with stairs, doors, locks and keys, that can always be "
      "finished. Its classes are `wall`, `floor`, `corridor`, `door` and `water`. The rest is in "
      "its layer `NAME/objects`, which an `objects` stage or `layers` exports.",
      {
          {"size", pair(5, max_side), optional,
           "The floor's cells, from 0,0. Otherwise the file's `size`."},
          {"count", either(integer(1, dungeon::max_rooms), pair(1, dungeon::max_rooms)), optional,
           "The number of rooms, or the least and the most. Otherwise one for about 240 cells."},
          {"rooms", table("kind", room, 1, 1024),
           R"({"hall": {"weight": 4}, "cavern": {"shape": "cavern", "least": [8, 6], "most": [16, 12]}})",
           "The kinds of room."},
          {"special", texts("kind", 0, 64), "[]",
           "Kinds, such as `shop`, of which each floor has exactly one: a hall in a dead end, "
           "where it can be."},
          {"loops", fraction(), "0.35", "The chance of each corridor that is not needed."},
          {"doors", fraction(), "0.7", "The chance of a door where a corridor meets a room."},
          {"locks", texts("name", 0, dungeon::max_locks), "[]",
           "A locked door and its key for each name, as far as there are corridors to lock."},
          {"slots", texts("name", 1, 8), R"(["enemies", "items"])",
           "The shares into which each room's free cells are dealt, one for each `spawn` or `loot` "
           "stage."},
          dungeon::legend_field(),
          object_tiles_field(
              "Pictures for `entrance`, `exit`, `door`, `door side`, `key`, the last three after "
              "a lock's name, and the legend's objects."),
      },
      dungeon::build,
      dungeon::drawings};
}

}  // namespace seedmap
