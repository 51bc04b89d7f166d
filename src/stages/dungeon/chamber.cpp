#include "stages/dungeon/chamber.h"

namespace seedmap::dungeon {
namespace {

bool fits(Size size, Rect plot) { return size.width <= plot.width && size.height <= plot.height; }
int along_of(Cell cell, Side side) { return is_upright(side) ? cell.y : cell.x; }

int between(Stream& stream, int low, int high) {
  return static_cast<int>(stream.between(low, high));
}

const RoomType& pick_type(Rect plot, const Design& design, Draw draw) {
  Weights weights;
  for (const RoomType& type : design.types) {
    const bool turned_fits = type.patterns.size() == orientation_count &&
                             fits({type.least.height, type.least.width}, plot);
    weights.add(fits(type.least, plot) || turned_fits ? type.weight : 0);
  }
  return design.types[weights.pick(draw)];
}

Rect placed(Size size, Rect plot, Stream& stream) {
  return {between(stream, plot.x, plot.right() - size.width),
          between(stream, plot.y, plot.bottom() - size.height), size.width, size.height};
}

/// A chain of discs, each touching the last, is connected whatever is drawn. Their centres keep to
/// an ellipse, so the cavern does not show its box. Returns the box around them.
Rect carve_cavern(Rect inside, Stream& stream, Cells& plan) {
  const Rect centres = inside.padded(-1);
  const auto in_ellipse = [&](Cell cell) {
    const std::int64_t across = (2 * (cell.x - centres.x) + 1 - centres.width) * centres.height;
    const std::int64_t down = (2 * (cell.y - centres.y) + 1 - centres.height) * centres.width;
    return across * across + down * down < centres.area() * centres.area();
  };
  Cell centre{inside.x + inside.width / 2, inside.y + inside.height / 2};
  Rect extent;
  for (auto discs = 2 + inside.area() / 5; discs > 0; --discs) {
    const Rect square =
        inside.overlap(Rect{centre.x, centre.y, 1, 1}.padded(between(stream, 1, 2)));
    for_each_in(square, [&](int x, int y) {
      if (std::abs(x - centre.x) + std::abs(y - centre.y) <= 2) plan(x, y) = Floor;
    });
    extent = extent.joined(square);
    const Cell next{centre.x + between(stream, -2, 2), centre.y + between(stream, -2, 2)};
    if (in_ellipse(next)) centre = next;
  }
  return extent.padded(1);
}

Chamber place_template(const RoomType& type, Rect plot, Stream& stream) {
  std::size_t choice = stream.below(static_cast<std::uint32_t>(type.patterns.size()));
  while (!fits(type.patterns[choice]->footprint(), plot))
    choice = (choice + 1) % type.patterns.size();
  const Pattern& pattern = *type.patterns[choice];
  return {&type, placed(pattern.footprint(), plot, stream).padded(-pattern.margin), &pattern};
}

Chamber place_generated(const RoomType& type, Rect plot, Stream& stream) {
  // The larger of two draws, so that rooms fill their plots and corridors stay short.
  const auto side = [&](int least, int most) {
    return std::max({between(stream, least, most), between(stream, least, most)});
  };
  const Size size{side(type.least.width, std::min(type.most.width, plot.width)),
                  side(type.least.height, std::min(type.most.height, plot.height))};
  return {&type, placed(size, plot, stream)};
}

/// Digs along `ring` from one of its cells to another, a side at a time.
void dig_around(Rect ring, Cell from, Side from_side, Cell to, Side to_side, Cells& plan) {
  const Side between_them = to_side != opposite(from_side) ? to_side
                            : is_upright(to_side)          ? Top
                                                           : Left;
  const Cell first_corner = on_rim(ring, between_them, along_of(from, between_them));
  const Cell second_corner = on_rim(ring, between_them, along_of(to, between_them));
  dig_line(from, first_corner, plan);
  dig_line(first_corner, second_corner, plan);
  dig_line(second_corner, to, plan);
}

}  // namespace

Cell on_rim(Rect box, Side side, int along) {
  if (is_upright(side)) return {side == Left ? box.x : box.right() - 1, along};
  return {along, side == Top ? box.y : box.bottom() - 1};
}

void dig_area(Rect area, Plan value, Cells& plan) {
  for_each_in(area, [&](int x, int y) {
    if (plan(x, y) == Wall) plan(x, y) = value;
  });
}

void dig_line(Cell from, Cell to, Cells& plan) {
  dig_area(square_around(from, 0).joined(square_around(to, 0)), Corridor, plan);
}

Rect Chamber::carve(Stream& stream, FloorPlan& floor) const {
  if (type->form == RoomType::Form::Cavern)
    return carve_cavern(box.padded(-1), stream, floor.cells);
  if (pattern) {
    pattern->stamp({box.x, box.y}, floor);
  } else {
    floor.cells.fill(box.padded(-1), Floor);
  }
  return box;
}

void Chamber::dig_way_in(Doorway doorway, int width, Cells& plan) const {
  if (type->form != RoomType::Form::Cavern) return;
  const Rect inside = box.padded(-1);
  const Rect middle{inside.x + (inside.width - width + 1) / 2,
                    inside.y + (inside.height - width + 1) / 2, width, width};
  Rect bend = middle;
  (is_upright(doorway.side) ? bend.y : bend.x) = doorway.along();
  dig_area(bend.joined(doorway.cells(width)), Floor, plan);
  dig_area(bend.joined(middle), Floor, plan);
}

int Chamber::nearest_way_out(Side side, int wanted) const {
  const int first = along_of({box.x, box.y}, side);
  std::optional<int> nearest;
  for (const Doorway& doorway :
       pattern ? std::span(pattern->doorways) : std::span<const Doorway>()) {
    const int along = first + along_of(doorway.cell, side);
    if (doorway.side == side &&
        (!nearest || std::abs(along - wanted) < std::abs(*nearest - wanted)))
      nearest = along;
  }
  return nearest.value_or(
      std::clamp(wanted, first + 1, along_of({box.right(), box.bottom()}, side) - 2));
}

std::pair<Doorway, Cell> Chamber::dig_way_out(Side side, int along, Cells& plan) const {
  const Cell rim = on_rim(box, side, along);
  if (!pattern) {
    for (Cell cell = neighbour_of(rim, opposite(side)); plan(cell.x, cell.y) == Wall;
         cell = neighbour_of(cell, opposite(side))) {
      plan(cell.x, cell.y) = Floor;
    }
    dig_line(rim, rim, plan);
    return {{rim, side}, rim};
  }

  Doorway doorway = std::ranges::min(pattern->doorways, {}, [&](const Doorway& each) {
    const Cell cell{box.x + each.cell.x, box.y + each.cell.y};
    return std::tuple(each.side != side, each.side == side
                                             ? std::abs(along_of(cell, side) - along)
                                             : std::abs(cell.x - rim.x) + std::abs(cell.y - rim.y));
  });
  doorway.cell = {box.x + doorway.cell.x, box.y + doorway.cell.y};
  if (doorway.side == side) {
    dig_line(doorway.cell, rim, plan);
    return {doorway, rim};
  }
  const Rect ring = box.padded(1);
  const Cell doorstep = on_rim(ring, doorway.side, along_of(doorway.cell, doorway.side));
  dig_line(doorway.cell, doorstep, plan);
  dig_around(ring, doorstep, doorway.side, on_rim(ring, side, along), side, plan);
  return {doorway, on_rim(ring, side, along)};
}

void Chamber::clear_specks(Cells& plan) const {
  if (type->form != RoomType::Form::Cavern) return;
  for_each_in(box.padded(-1), [&](int x, int y) {
    const auto is_open = [&](Side side) {
      return plan(neighbour_of({x, y}, side).x, neighbour_of({x, y}, side).y) != Wall;
    };
    if (plan(x, y) == Wall && std::ranges::all_of(all_sides, is_open)) plan(x, y) = Floor;
  });
}

Chamber carve_chamber(Rect plot, const Design& design, Stream& stream, FloorPlan& floor) {
  const RoomType& type = pick_type(plot, design, stream.next());
  Chamber chamber = type.form == RoomType::Form::Drawn ? place_template(type, plot, stream)
                                                       : place_generated(type, plot, stream);
  chamber.box = chamber.carve(stream, floor);
  return chamber;
}

}  // namespace seedmap::dungeon
