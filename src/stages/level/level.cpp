// The `level` stage: makes a floor of any layer with open cells, with stairs, locks and rooms.
#include "algorithms/boxes/islands.h"
#include "algorithms/distances/steps.h"
#include "algorithms/paths/joiner.h"
#include "stages/plans/gates.h"
#include "stages/where.h"

namespace seedmap {
namespace level {
namespace {

using namespace plans;

/// A smaller space is not worth a passage, and cannot be the whole floor.
constexpr std::size_t least_space = 12;
constexpr int least_side = 8;

struct Design {
  Size size;
  Fittings fittings;
  PassId source = 0;
  /// By the source's value, the value in the plan.
  std::vector<std::uint16_t> values{};
  /// The width of new passages, or 0.
  int dig = 0;
  bool aligns_stairs = false;
  int room_side = 0;
  std::string kind{};
  Names special{};
};

/// The cells of a room, and how many steps the nearest lies from the entrance.
struct Space {
  std::vector<Cell> cells;
  int depth;
};

class LevelMaker {
 public:
  LevelMaker(const Design& design, const Survey& survey)
      : design_(design),
        survey_(survey),
        stream_(survey.seed),
        floor_{Cells({0, 0, design.size.width, design.size.height}, Wall)},
        inside_(floor_.cells.rect().padded(-1)) {}

  FloorPlan make() {
    const Cells source = survey_.sample(design_.source, inside_);
    for_each_in(inside_, [&](int x, int y) { floor_.cells(x, y) = design_.values[source(x, y)]; });
    const Cell start = fill_pockets();
    std::optional<Stairs> stairs;
    if (design_.aligns_stairs) {
      stairs = aligned_stairs(design_.size, survey_);
      for (const Cell cell : {stairs->entrance, stairs->exit}) clear(square_around(cell, 1));
    }
    if (design_.dig > 0 || stairs) join_spaces(start);
    if (!stairs) stairs = farthest_apart();
    floor_.put(design_.fittings.entrance, stairs->entrance);
    floor_.put(design_.fittings.exit, stairs->exit);
    lock_the_way(*stairs, design_.fittings.locks, design_.dig > 0, floor_);
    add_rooms(*stairs);
    return std::move(floor_);
  }

 private:
  void clear(Rect area) {
    for_each_in(area.overlap(inside_), [&](int x, int y) {
      if (floor_.cells(x, y) == Wall) floor_.cells(x, y) = Floor;
    });
  }

  /// Returns a cell of the largest space.
  Cell fill_pockets() {
    const auto spaces = spaces_in(walkable_cells(floor_.cells), inside_);
    for (std::size_t i = 0; i < spaces.size(); ++i) {
      if (spaces[i].size() >= least_space && (i == 0 || design_.dig > 0)) continue;
      for (const auto [x, y] : spaces[i]) floor_.cells(x, y) = Wall;
    }
    if (!spaces.empty() && spaces[0].size() >= least_space) return spaces[0][0];
    floor_.shortfalls.push_back(
        fmt::format("no {} open cells hang together, so the floor is one bare room", least_space));
    const Cell middle{design_.size.width / 2, design_.size.height / 2};
    clear(square_around(middle, 2));
    return middle;
  }

  void join_spaces(Cell start) {
    Grid<Ground> ground(inside_);
    for_each_in(inside_, [&](int x, int y) {
      ground(x, y) = floor_.cells(x, y) == Wall ? Ground::Solid : Ground::Open;
    });
    join_open_cells(ground, start, std::max(1, design_.dig), stream_.next());
    for_each_in(inside_, [&](int x, int y) {
      if (ground(x, y) == Ground::Dug) floor_.cells(x, y) = Floor;
    });
  }

  /// How many of the cell and its eight neighbours are plain floor.
  int floor_around(Cell cell) const {
    int count = 0;
    for_each_in(square_around(cell, 1),
                [&](int x, int y) { count += floor_.cells(x, y) == Floor; });
    return count;
  }

  /// Stairs give up a few steps to stand on plain floor, clear of the walls.
  Stairs farthest_apart() {
    const Grid<bool> open = walkable_cells(floor_.cells);
    const auto farthest_from = [&](Cell start) {
      const Steps steps(open, {start});
      return *std::ranges::max_element(steps.cells(), {}, [&](Cell cell) {
        return cell == start ? -1 : steps.to(cell) + floor_around(cell);
      });
    };
    const std::vector<Cell> cells = spaces_in(open, inside_)[0];
    const Cell entrance =
        farthest_from(cells[stream_.below(static_cast<std::uint32_t>(cells.size()))]);
    return {entrance, farthest_from(entrance)};
  }

  /// The largest space of each square, unless it is a sliver. The entrance's comes first.
  std::vector<Space> find_spaces(Cell entrance) const {
    Grid<bool> open = walkable_cells(floor_.cells);
    const Steps steps(open, {entrance});
    for_each_in(inside_, [&](int x, int y) { open(x, y) &= floor_.cells(x, y) != Door; });
    open(entrance.x, entrance.y) = true;

    const BlockGrid squares{design_.room_side};
    std::vector<Space> found;
    for_each_in(squares.blocks_over(inside_), [&](int x, int y) {
      const Rect square = squares.cells_of({x, y}).overlap(inside_);
      for (std::vector<Cell>& cells : spaces_in(open, square)) {
        const int depth =
            steps.to(std::ranges::min(cells, {}, [&](Cell at) { return steps.to(at); }));
        const bool is_roomy = std::ssize(cells) * 8 >= squares.side * squares.side;
        if (square.contains(entrance) ? depth > 0 : !is_roomy) continue;
        found.push_back({std::move(cells), depth});
        break;
      }
    });
    std::ranges::stable_sort(found, {}, &Space::depth);
    return found;
  }

  /// By room. The special ones lie farthest off the way.
  Names room_kinds(const std::vector<Space>& spaces, Stairs stairs) {
    Names kinds(spaces.size(), design_.kind);
    if (design_.special.empty()) return kinds;
    const Grid<bool> open = walkable_cells(floor_.cells);
    const Steps aside(open, Steps(open, {stairs.entrance}).way_back(stairs.exit));
    std::vector<std::size_t> order;
    for (std::size_t room = 1; room < spaces.size(); ++room) order.push_back(room);
    std::ranges::stable_sort(order, {}, [&](std::size_t room) {
      constexpr std::size_t roomy = 32;
      return std::pair(spaces[room].cells.size() < roomy, -aside.to(spaces[room].cells[0]));
    });
    for (std::size_t i = 0; i < design_.special.size(); ++i) {
      if (i < order.size()) {
        kinds[order[i]] = design_.special[i];
      } else {
        floor_.shortfalls.push_back(
            fmt::format("the floor has too few rooms for a \"{}\"", design_.special[i]));
      }
    }
    return kinds;
  }

  void add_rooms(Stairs stairs) {
    std::vector<Space> spaces = find_spaces(stairs.entrance);
    const Names kinds = room_kinds(spaces, stairs);
    const Grid<bool> furnished = floor_.furnished_cells();
    for (std::size_t room = 0; room < spaces.size(); ++room) {
      auto& [cells, depth] = spaces[room];
      Rect box;
      for (const Cell cell : cells) box = box.joined(square_around(cell, 0));
      std::erase_if(cells, [&](Cell cell) { return furnished(cell.x, cell.y); });
      stream_.shuffle(std::span(cells));
      // Walls' tiles often reach into the cells beside them, so those are used only for want of
      // others.
      std::vector<Cell> plain = cells;
      std::erase_if(plain, [&](Cell cell) { return floor_around(cell) < 9; });
      floor_.add_room({kinds[room], box, (depth + design_.room_side - 1) / design_.room_side},
                      plain.size() < least_space ? cells : plain, design_.fittings.slot_count());
    }
  }

  const Design& design_;
  const Survey& survey_;
  Stream stream_;
  FloorPlan floor_;
  /// All but the rim, which stays wall.
  Rect inside_;
};

Selection open_values(const Value& settings, const Layer& source, const Catalog& catalog) {
  if (settings.has("open"))
    return selected_values(settings["open"].names(), settings["open"].path(), source, catalog);
  if (source.type == LayerType::Tiles)
    settings.fail("say which tiles can be walked on, by their terrains, tags or names in \"open\"");
  const std::optional<int> wall = find_name(source.classes, "wall");
  Selection open(1 + source.classes.size());
  for (int i = 0; i < std::ssize(source.classes); ++i) open[i + 1] = wall ? i != *wall : i == 0;
  return open;
}

/// An open class keeps its name, unless that would make it a wall or a door.
std::vector<std::uint16_t> plan_values(const Selection& open, const Layer& source, Names& classes) {
  std::vector<std::uint16_t> values(open.size(), Wall);
  for (std::size_t value = 0; value < open.size(); ++value) {
    if (!open[value]) continue;
    const bool has_name = value > 0 && value <= source.classes.size() &&
                          !find_name({"wall", "door"}, source.classes[value - 1]);
    values[value] = class_value(has_name ? source.classes[value - 1] : "floor", classes);
  }
  return values;
}

Layer build(const Value& settings, StageBuilder& builder) {
  const Value from = settings["from"];
  const Layer source = builder.cell_layer(from);
  const Size size = floor_size(settings, builder);
  if (std::min(size.width, size.height) < least_side)
    settings.fail("a level needs {} cells a side; give this stage a \"size\"", least_side);

  Names classes = first_classes();
  ObjectTiles tiles(settings, builder.catalog());
  const Design design{
      .size = size,
      .fittings = Fittings(settings, distinct_names(settings["locks"]), tiles),
      .source = source.pass,
      .values = plan_values(open_values(settings, source, builder.catalog()), source, classes),
      .dig = settings["dig"].integer(),
      .aligns_stairs = settings["stairs"].text() == "aligned",
      .room_side = settings["square"].integer(),
      .kind = settings["room"].text(),
      .special = distinct_names(settings["special"])};
  tiles.refuse_unused();
  tiles.warn_of_blanks(design.fittings.essentials(), builder);
  if (classes.size() > max_classes) from.fail("this is past the limit of {} classes", max_classes);
  const auto make = [design](const Survey& survey) { return LevelMaker(design, survey).make(); };
  return add_floor({.size = size, .make = make, .lookups = {source.pass}},
                   {.type = LayerType::Classes,
                    .pass = 0,
                    .classes = classes,
                    .sorts = design.fittings.sorts(Names{design.kind} + design.special),
                    .claimable = design.fittings.slots},
                   settings, builder);
}

}  // namespace
}  // namespace level

StageKind level_kind() {
  using namespace type;
  return {
      "level",
      "Makes a floor of any layer with open cells, seen from above: it gets stairs, locks, keys "
      "and rooms, as a `dungeon` has them, and can always be finished. Open classes keep their "
      "names. "
      "The rim, and all that blocks or cannot be reached, is `wall`.",
      {
          {"from", text("layer"), required, "A layer of classes or tiles."},
          {"open", names_type(), optional,
           "What can be walked on: classes, or tiles' terrains, tags and names. Otherwise every "
           "class but `wall`, or the first if there is no `wall`."},
          plans::size_field(level::least_side),
          {"dig", integer(0, 8), "0",
           "The width of passages that join all spaces; a wall is then built beside each locked "
           "door. With 0 the floor is the largest space, and a row of doors bars a wide passage."},
          plans::stairs_field(),
          plans::locks_field(),
          {"square", integer(4, 256), "12",
           "The floor is cut into squares of this side, and the largest space of each is a room."},
          {"room", text("kind"), R"("cavern")", "The kind of those rooms."},
          {"special", texts("kind", 0, 64), "[]",
           "Kinds, such as `shop`, that one room of each floor has, far off the way."},
          plans::slots_field(),
          object_tiles_field("Pictures for `entrance`, `exit`, `door`, `door side` and `key`, the "
                             "last three after a lock's name."),
      },
      level::build};
}

}  // namespace seedmap
