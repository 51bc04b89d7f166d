#include "stages/plans/template.h"

namespace seedmap::plans {

Template Template::laid_down(Rect box, Orientation orientation, const Catalog& catalog) const {
  const auto laid = [&](Cell cell) {
    return oriented_cell({cell.x - box.x, cell.y - box.y}, box.size(), orientation);
  };
  const auto laid_cells = [&](const Cells& from) {
    const bool sideways = orientation % 2 == 1;
    Cells to({0, 0, sideways ? box.height : box.width, sideways ? box.width : box.height}, 0);
    for_each_in(box.overlap(from.rect()), [&](int x, int y) {
      to(laid({x, y}).x, laid({x, y}).y) = from(x, y);
    });
    return to;
  };
  const auto laid_objects = [&](Objects all) {
    for (Object& object : all) {
      const Rect covered = box.overlap(object.box());
      const Rect turned =
          square_around(laid(object.cell), 0)
              .joined(square_around(laid({covered.right() - 1, covered.bottom() - 1}), 0));
      object.cell = {turned.x, turned.y};
      object.size = turned.size();
    }
    return all;
  };
  Template room{laid_cells(cells), laid_objects(objects), laid_objects(marks)};
  if (!decor) return room;
  Decor turned{.furniture = laid_cells(decor->furniture), .remark = decor->remark};
  for (const auto& [name, tiles] : decor->layers) {
    for (TileId& tile : (turned.layers[name] = laid_cells(tiles)).values())
      tile = tile == 0 ? tile : catalog.oriented(tile, orientation);
  }
  room.decor = std::make_shared<const Decor>(std::move(turned));
  return room;
}

void Template::stamp(Cell corner, FloorPlan& floor) const {
  const Rect area =
      floor.cells.rect().overlap({corner.x, corner.y, cells.rect().width, cells.rect().height});
  for (int y = area.y; y < area.bottom(); ++y)
    std::copy_n(&cells(area.x - corner.x, y - corner.y), area.width, &floor.cells(area.x, y));
  const auto add = [&](const Objects& from, Objects& to) {
    for (const Object& object : from) {
      const Cell cell{corner.x + object.cell.x, corner.y + object.cell.y};
      if (area.contains(cell)) to.emplace_back(object).cell = cell;
    }
  };
  add(objects, floor.objects);
  add(marks, floor.marks);
  if (decor) floor.interior.decor.push_back({corner, decor});
}

bool Template::is_free(Cell cell) const {
  return cells(cell.x, cell.y) == Floor && (!decor || decor->furniture(cell.x, cell.y) == 0) &&
         std::ranges::count(objects, cell, &Object::cell) == 0;
}

}  // namespace seedmap::plans
