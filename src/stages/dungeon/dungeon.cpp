// The `dungeon` stage: one floor of rooms and corridors, which can always be finished.
#include "stages/drawn_layer.h"
#include "stages/dungeon/direction.h"
#include "stages/dungeon/floor.h"
#include "stages/dungeon/partition.h"
#include "stages/dungeon/pattern.h"
#include "stages/dungeon/unused_rooms.h"

namespace seedmap {
namespace dungeon {
namespace {

class RoomReader {
 public:
  RoomReader(const Value& settings, const Design& design, TemplateReader& templates,
             const Catalog& catalog)
      : is_directed_(is_directed(settings)),
        design_(design),
        templates_(templates),
        catalog_(catalog) {}

  RoomType read(const std::string& kind, const Value& room) const {
    if (room.has("rows") + room.has("file") + room.has("shape") > 1) {
      room.fail("give only one of \"shape\", \"rows\" and \"file\"");
    }
    RoomType type{kind, RoomType::Form::Drawn,
                  room.has("weight") ? room["weight"].weight() : unit_weight};
    if (room.has("rows") || room.has("file")) {
      type.patterns = read_patterns(room);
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
    if (std::min(type.least.width, type.least.height) - 2 < design_.width)
      room.fail("\"least\" is narrower than a door of {} cells", design_.width);
    return type;
  }

 private:
  /// One for each orientation that the room's "symmetry" allows.
  std::vector<std::shared_ptr<const Pattern>> read_patterns(const Value& room) const {
    const Value place = Template::place_in(room);
    const Template drawn = templates_.read(room);
    check_pattern(drawn, 2 + static_cast<int>(design_.fittings.locks.size()), place);
    const int symmetry = symmetry_of(room, templates_.keeps_decor());
    std::vector<std::shared_ptr<const Pattern>> patterns;
    for (Orientation orientation = 0; orientation < orientation_count; ++orientation) {
      if (!within_symmetry(orientation, symmetry)) continue;
      Pattern pattern = finished_pattern(drawn, orientation, catalog_);
      if (is_directed_) {
        // A grown floor keeps each corridor to itself, and never leads one round a room.
        pattern.doorways = wide_doorways(pattern, design_.width);
        pattern.margin = 0;
        pattern.plain = true;
      }
      if (pattern.doorways.empty()) {
        place.fail("no door of this room has {} of wall with floor behind, and wall on both sides",
                   counted(design_.width, "cell"));
      }
      patterns.push_back(std::make_shared<Pattern>(std::move(pattern)));
    }
    return patterns;
  }

  bool is_directed_;
  const Design& design_;
  TemplateReader& templates_;
  const Catalog& catalog_;
};

std::vector<RoomType> read_rooms(const Value& settings, const RoomReader& reader, Size size) {
  std::vector<RoomType> types;
  for (const auto& [kind, room] : settings["rooms"].entries()) {
    const RoomType& type = types.emplace_back(reader.read(kind, room));
    if (capacity(size, type.least) == 0) {
      room.fail("with its walls this room needs {} x {} cells, but the floor has {} x {}",
                type.least.width, type.least.height, size.width, size.height);
    }
  }
  return types;
}

void read_count(const Value& settings, Design& design) {
  const int room_for = capacity(design.size, design.smallest);
  const auto special = static_cast<int>(design.renamed.size());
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

void read_packing(const Value& settings, Design& design, StageBuilder& builder) {
  design.renamed = distinct_names(settings["special"]);
  for (const RoomType& type : design.types) {
    if (!find_name(design.renamed, type.kind)) continue;
    builder.warn(
        settings["special"].path(),
        fmt::format(R"(this only renames some hall to "{}"; with "special_rooms": "exact", )"
                    R"(each floor has just one, built as "rooms" says)",
                    type.kind));
  }
  std::erase_if(design.types, [](const RoomType& type) { return type.weight == 0; });
  if (design.types.empty())
    settings["rooms"].fail("the weights sum to zero; give at least one room a weight");
  design.smallest = std::ranges::max_element(design.types, {}, [&](const RoomType& type) {
                      return capacity(design.size, type.least);
                    })->least;
  read_count(settings, design);
}

Objects labelled_rooms(const Direction& direction, const Design& design) {
  Objects sorts;
  for (const Node& node : direction.graph) {
    if (node.label.empty()) continue;
    const std::string& kind = design.types[node.types[0]].kind;
    sorts.push_back(
        {.type = "room", .cell = {}, .properties = {{"kind", kind}, {"label", node.label}}});
  }
  return sorts;
}

Layer build(const Value& settings, StageBuilder& builder) {
  ObjectTiles tiles(settings, builder.catalog());
  Design design{.size = floor_size(settings, builder),
                .fittings = Fittings(settings, lock_names(settings), tiles),
                .secret_door = Object{"secret door", {}, tiles.of({"secret door"})},
                .width = settings["width"].integer(),
                .loops = settings["loops"].probability(),
                .doors = settings["doors"].probability()};
  TemplateReader templates(settings, reads_as_shown(settings), tiles, builder);
  design.types =
      read_rooms(settings, RoomReader(settings, design, templates, builder.catalog()), design.size);
  Names kinds;
  if (is_directed(settings)) {
    read_direction(settings, design);
    for (const RoomType& type : design.types) kinds.push_back(type.kind);
  } else {
    read_packing(settings, design, builder);
    kinds = design.renamed;
    for (const auto& room : settings["rooms"].entries()) kinds.push_back(room.first);
  }
  Layer plan = templates.plan(design.fittings, kinds);
  if (design.direction)
    plan.sorts =
        plan.sorts + Objects{design.secret_door} + labelled_rooms(*design.direction, design);
  warn_of_unused_rooms(settings, builder);
  tiles.warn_of_blanks(design.fittings.essentials(), builder);
  const auto make = [design](const Survey& survey) { return make_floor(design, survey); };
  return add_floor({design.size, make, design.direction.has_value()}, plan, settings, builder);
}

std::vector<DrawingRequest> drawings(const Value& settings) {
  return template_drawings(settings, reads_as_shown(settings));
}

}  // namespace
}  // namespace dungeon

StageKind dungeon_kind() {
  using namespace type;
  using plans::max_side;
  const Fields generated = {
      {"weight", weight(), optional,
       "How often it is picked, among the rooms that fit a plot. Otherwise 1, but a kind that the "
       "`graph` names once is then no side room."},
      {"shape", choice({"hall", "cavern"}), optional,
       "A generated room; a `hall` is a rectangle. Without a template it is that, unless its kind "
       "is `cavern`."},
      {"least", pair(3, max_side), "[4, 3]",
       "A generated room's smallest width and height, inside its walls."},
      {"most", pair(3, max_side), "[12, 9]", "Its largest."},
  };
  const Fields turned = {
      {"symmetry", integer(1, 8), optional,
       "1 keeps a template as drawn, 2 mirrors left and right, 4 top and bottom too, and 8 also "
       "turns it. Otherwise 8, but 2 for a `file` that is read as `shown`, so that its decor stays "
       "upright."},
  };
  const Type room = record(generated + plans::template_fields() + turned);
  return {
      "dungeon",
      "A floor of rooms and corridors, with stairs, doors, locks and keys, that can always be "
      "finished. Its classes are `wall`, `floor`, `corridor`, `door` and `water`. The rest is in "
      "its layer `NAME/objects`, which an `objects` stage or `layers` exports.",
      {
          plans::size_field(5),
          {"count", either(integer(1, dungeon::max_rooms), pair(1, dungeon::max_rooms)), optional,
           "The number of rooms, or the least and the most. Otherwise one for about 240 cells."},
          {"rooms", table("kind", room, 1, 1024),
           R"({"hall": {"weight": 4}, "cavern": {"shape": "cavern", "least": [8, 6], "most": [16, 12]}})",
           "The kinds of room."},
          dungeon::graph_field(),
          {"special", texts("kind", 0, 64), "[]",
           "Kinds, such as `shop`, of which each floor has exactly one, in a dead end where it can "
           "be. A kind that `rooms` lacks is a hall."},
          {"special_rooms", choice({"renamed", "exact"}), R"("renamed")",
           "`exact` builds a special room as `rooms` says, and nowhere else. `renamed` only gives "
           "some hall its name, unless the floor has a `graph`, `secret`, `width` or aligned "
           "`stairs`."},
          {"secret", texts("kind", 0, 64), "[]",
           "Kinds of which each floor has exactly one, behind a `secret door`: an object on a cell "
           "of wall."},
          {"width", integer(1, 4), "1", "How many cells wide doors and corridors are."},
          plans::stairs_field(),
          {"loops", fraction(), "0.35",
           "Without a `graph`: the chance of each corridor that is not needed."},
          {"doors", fraction(), "0.7", "The chance of a door where a corridor meets a room."},
          plans::locks_field(),
          plans::slots_field(),
          plans::legend_field(),
          {"drawings", choice({"stored", "shown"}), R"("stored")",
           "`shown` keeps the decor and the objects of a template from Tiled, and passes over its "
           "hidden layers."},
          object_tiles_field(
              "Pictures for `entrance`, `exit`, `door`, `door side`, `key`, the last three after "
              "a lock's name, `secret door`, and the templates' objects."),
      },
      dungeon::build,
      dungeon::drawings};
}

}  // namespace seedmap
