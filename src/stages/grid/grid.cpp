// The `grid` stage: slots of one size, filled with drawn rooms along a way that is always open.
#include "stages/grid/piece.h"
#include "stages/plans/gates.h"

namespace seedmap {
namespace grid {
namespace {

using namespace plans;

struct Design {
  Pieces pieces;
  Route route;
  Fittings fittings;

  Rect slots_over(Rect area) const {
    const auto [width, height] = pieces.size();
    return Rect::between(floor_div(area.x, width), floor_div(area.y, height),
                         floor_div(area.right() - 1, width) + 1,
                         floor_div(area.bottom() - 1, height) + 1);
  }

  Rect cells_of(Rect slots) const {
    const auto [width, height] = pieces.size();
    return {slots.x * width, slots.y * height, slots.width * width, slots.height * height};
  }
};

/// Lays the rooms of some whole slots. Each depends only on the seed and its neighbours' links.
class Filler {
 public:
  Filler(const Design& design, Rect area, Seed seed)
      : design_(design),
        seed_(seed),
        area_(area),
        slots_(design.route.slots(area.padded(2), label(seed, "route"))),
        floor_{Cells(design.cells_of(area), Wall)} {}

  FloorPlan fill() {
    for_each_in(area_, [&](int x, int y) {
      if (slots_(x, y).links != 0) lay({x, y});
    });
    floor_.interior.is_endless = design_.route.is_endless;
    lock_the_way(stairs_, design_.fittings.locks, true, floor_);
    const Grid<bool> furnished = floor_.furnished_cells();
    for (auto& [room, cells] : rooms_) {
      std::erase_if(cells, [&](Cell cell) {
        return furnished(cell.x, cell.y) || floor_.cells(cell.x, cell.y) != Floor;
      });
      floor_.add_room(room, cells, design_.fittings.slot_count());
      // Its number would depend on the window.
      if (design_.route.is_endless) floor_.objects.back().properties.erase("room");
    }
    return std::move(floor_);
  }

 private:
  /// Those in odd columns avoid the kinds beside them, so that a row seldom repeats itself.
  const Piece& piece_at(Cell slot) const {
    Names shunned;
    for (const Side side : {Left, Right}) {
      const Cell other = neighbour_of(slot, side);
      if (slot.x % 2 != 0 && slots_(other.x, other.y).links != 0)
        shunned.push_back(piece_at(other).kind);
    }
    return design_.pieces.pick(slots_(slot.x, slot.y), shunned, cell_value(seed_, slot.x, slot.y));
  }

  /// Both neighbours choose the same, since they list their doors in the same order.
  Rect door_on(Side side, Cell slot, const Piece& piece) const {
    const std::vector<Rect> doors = shared_doors(piece, side, piece_at(neighbour_of(slot, side)));
    return doors[scale_draw(link_value(label(seed_, "doors"), slot, side), doors.size())];
  }

  void lay(Cell at) {
    const Slot& slot = slots_(at.x, at.y);
    const Piece& piece = piece_at(at);
    const Rect box = design_.cells_of(square_around(at, 0));
    floor_.marks.clear();
    piece.stamp({box.x, box.y}, floor_);
    std::ptrdiff_t hole = 0;
    for (const Side side : all_sides) {
      if (!is_linked(slot.links, side)) continue;
      const Rect door = door_on(side, at, piece);
      for_each_in(door,
                  [&](int x, int y) { floor_.cells(box.x + x, box.y + y) = piece.opened(x, y); });
      if (side == Bottom)
        hole = 1 + (std::ranges::find(piece.doors[side], door) - piece.doors[side].begin());
    }

    std::vector<Cell> cells = piece.free_cells[hole];
    for (Cell& cell : cells) cell = {box.x + cell.x, box.y + cell.y};
    Stream(cell_value(label(seed_, "cells"), at.x, at.y)).shuffle(std::span(cells));
    if (slot.place == Place::Entrance) stairs_.entrance = place(design_.fittings.entrance, cells);
    if (slot.place == Place::Exit) stairs_.exit = place(design_.fittings.exit, cells);
    const int distance = !design_.route.is_endless       ? slot.distance
                         : slot.place == Place::Entrance ? 0
                         : design_.route.is_side_view    ? 1 + at.y
                                                         : std::abs(at.x) + std::abs(at.y);
    rooms_.emplace_back(Room{piece.kind, box, distance}, std::move(cells));
  }

  /// On its mark, if the room that was laid last has one.
  Cell place(const Object& stairs, const std::vector<Cell>& cells) {
    const auto mark = std::ranges::find(floor_.marks, stairs.type, &Object::type);
    floor_.put(stairs, mark != floor_.marks.end() ? mark->cell : cells[0]);
    return floor_.objects.back().cell;
  }

  const Design& design_;
  Seed seed_;
  /// In slots.
  Rect area_;
  Grid<Slot> slots_;
  FloorPlan floor_;
  Stairs stairs_{};
  /// Each with its free cells.
  std::vector<std::pair<Room, std::vector<Cell>>> rooms_;
};

Route read_route(const Value& settings, Size slot, const StageBuilder& builder) {
  const auto count = [&](const char* key, int cells, int each) {
    return settings.has(key) ? settings[key].integer() : std::max(1, cells / each);
  };
  const Route route{settings["view"].text() == "side",
                    settings["endless"].boolean(),
                    {count("columns", builder.usual_size().width, slot.width),
                     count("rows", builder.usual_size().height, slot.height)},
                    settings["branches"].probability(),
                    settings["loops"].probability()};
  const auto [columns, rows] = route.count;
  if (route.is_endless && settings.has("rows"))
    settings["rows"].fail("an endless grid has no last row");
  if (route.is_endless && !route.is_side_view && settings.has("columns"))
    settings["columns"].fail("an endless grid that is seen from above has no last column");
  if (route.is_side_view ? columns < 2 : !route.is_endless && columns == 1 && rows == 1)
    settings.fail("the way needs at least 2 \"columns\" of {} cells", slot.width);
  if (!route.is_endless && std::max(columns * slot.width, rows * slot.height) > max_side) {
    settings.fail(
        "a floor has at most {} cells a side; give this stage fewer \"columns\" and \"rows\"",
        max_side);
  }
  if (!settings["locks"].items().empty() && (route.is_endless || route.is_side_view))
    settings["locks"].fail("only a grid that has an edge and is seen from above can be locked");
  if (route.is_side_view && route.loops > 0)
    settings["loops"].fail("a side view has no loops, since no one can climb back up");
  return route;
}

Layer add_endless(const std::shared_ptr<const Design>& design, Layer plan, StageBuilder& builder) {
  const auto fill = [design](const Job& job) {
    FloorPlan part = Filler(*design, design->slots_over(job.area), job.seed).fill();
    job.out.copy(part.cells, job.area);
    job.objects = std::move(part.objects);
    job.attachment = attached(std::move(part.interior));
  };
  plan.pass = builder.add({.reads = {}, .compute = fill, .makes_objects = true});
  plan.largest_object = std::max(design->pieces.size().width, design->pieces.size().height);
  offer_objects(plan, builder);
  return plan;
}

Layer build(const Value& settings, StageBuilder& builder) {
  if (builder.mask()) settings["where"].fail("a grid with parts cut out could not be finished");
  ObjectTiles tiles(settings, builder.catalog());
  TemplateReader templates(settings, true, tiles, builder);
  Pieces pieces(settings, settings["view"].text() == "side", templates, builder.catalog());
  const Route route = read_route(settings, pieces.size(), builder);
  pieces.check(route, settings["rooms"]);
  const auto design = std::make_shared<const Design>(Design{
      std::move(pieces), route, Fittings(settings, distinct_names(settings["locks"]), tiles)});
  tiles.refuse_unused();
  tiles.warn_of_blanks(design->fittings.essentials(), builder);

  Names kinds;
  for (const auto& room : settings["rooms"].entries()) kinds.push_back(room.first);
  const Layer plan = templates.plan(design->fittings, kinds);
  if (route.is_endless) return add_endless(design, plan, builder);
  const Rect all{0, 0, route.count.width, route.count.height};
  const auto make = [design, all](const Survey& survey) {
    return Filler(*design, all, survey.seed).fill();
  };
  return add_floor({design->cells_of(all).size(), make, !design->fittings.locks.empty()}, plan,
                   settings, builder);
}

std::vector<DrawingRequest> drawings(const Value& settings) {
  return template_drawings(settings, true);
}

}  // namespace
}  // namespace grid

StageKind grid_kind() {
  using namespace type;
  const Fields use = {
      {"weight", weight(), "1",
       "How often it is picked, among the rooms with the doors that a slot needs."},
      {"place", choice({"way", "aside", "entrance", "exit"}), optional,
       "Keeps it to the way, to the side rooms, or to the slot with those stairs. Otherwise it may "
       "lie anywhere."},
      {"symmetry", integer(1, 8), "1",
       "1 keeps it as drawn, and 2 mirrors left and right. Seen from above, 4 mirrors top and "
       "bottom too, and 8 also turns a square one."},
  };
  const Type jump = record({
      {"height", integer(1, 64), "3", "The highest ledge that the player gets onto."},
      {"length", integer(0, 64), "3", "The widest gap that the player clears on the level."},
  });
  return {
      "grid",
      "Slots of one size, filled with drawn rooms along a way from the entrance to the exit that "
      "is always open. Its classes and objects are those of a `dungeon`.",
      {
          {"rooms", table("kind", record(plans::template_fields() + use), 1, 256), required,
           "The templates, all of one size. Each run of open cells in a rim is a door, which is "
           "wall unless it leads to a neighbour."},
          {"view", choice({"top", "side"}), R"("top")",
           "In a `side` view the way runs along each row and drops to the next. `=` is then a "
           "solid `platform`, `H` a `ladder`, and a `trap` is deadly."},
          {"jump", jump, "{}", "What the player can do in a side view."},
          {"columns", integer(1, 256), optional,
           "The slots across. Otherwise as many as the file's `size` holds."},
          {"rows", integer(1, 256), optional, "The slots down, likewise."},
          {"endless", boolean(), "false",
           "A side view then descends for ever from its entrance. One from above goes on in all "
           "directions, and has no stairs."},
          {"branches", fraction(), "0.7",
           "The chance that a slot off the way gets a room, if its neighbour has one. The others "
           "are wall."},
          {"loops", fraction(), "0",
           "Seen from above: the chance of each door that is not needed."},
          plans::locks_field(),
          plans::slots_field(),
          plans::legend_field(),
          object_tiles_field(
              "Pictures for `entrance`, `exit`, `door`, `door side`, `key`, the last "
              "three after a lock's name, and the templates' objects."),
      },
      grid::build,
      grid::drawings};
}

}  // namespace seedmap
