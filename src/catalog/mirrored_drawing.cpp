#include "catalog/mirrored_drawing.h"

namespace seedmap {

Size cells_covered(TileId tile, const Catalog& catalog, CellLayout layout) {
  // A drawing that is a picture has one pixel for each cell, and no size of a cell.
  if (tile == 0 || layout.isometric || layout.size.area() == 0 ||
      catalog.tileset_of(tile).fit != TileFit::Own)
    return {1, 1};
  const Size picture = catalog.tile(tile).picture.size();
  const Size cell = layout.size;
  return {std::max(1, (picture.width + cell.width / 2) / cell.width),
          std::max(1, (picture.height + cell.height / 2) / cell.height)};
}

Drawing mirrored(const Drawing& layers, const Catalog& catalog) {
  const CellLayout layout = layers.front().look.cell;
  const auto width_of = [&](TileId tile) { return cells_covered(tile, catalog, layout).width; };
  Drawing images;
  for (const DrawnLayer& layer : layers) {
    const Rect drawn = layer.tiles.rect();
    int widest = 1;
    for (const TileId tile : layer.tiles.values()) widest = std::max(widest, width_of(tile));
    Cells image(Rect::between(1 - drawn.right() - widest, drawn.y, -drawn.x, drawn.bottom()), 0);
    for_each_in(drawn, [&](int x, int y) {
      // What is wider than a cell still hangs by its left end.
      if (const TileId tile = layer.tiles(x, y))
        image(-x - width_of(tile), y) = catalog.oriented(tile, mirror);
    });
    images.push_back({layer.name, std::move(image), layer.look});
  }
  return images;
}

std::vector<DrawnObject> mirrored(std::vector<DrawnObject> objects, const Catalog& catalog,
                                  CellLayout layout) {
  for (DrawnObject& object : objects)
    object.cells.x = -object.cells.x - std::max(object.cells.width,
                                                cells_covered(object.tile, catalog, layout).width);
  return objects;
}

}  // namespace seedmap
