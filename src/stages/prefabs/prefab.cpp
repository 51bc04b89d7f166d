#include "stages/prefabs/prefab.h"

#include "catalog/mirrored_drawing.h"

namespace seedmap::prefabs {
namespace {

Rect drawn_box(const Drawing& drawing, const std::vector<DrawnObject>& objects) {
  Rect box;
  for (const DrawnLayer& layer : drawing) {
    for_each_in(layer.tiles.rect(), [&](int x, int y) {
      if (!layer.look.is_hidden && layer.tiles(x, y) != 0) box = box.joined({x, y, 1, 1});
    });
  }
  for (const DrawnObject& object : objects) {
    if (!object.layer.is_hidden) box = box.joined(object.cells);
  }
  return box;
}

/// Just outside the box, on the side that is nearest to the door. A tie goes to the bottom.
Cell doorstep(Rect box, Rect door) {
  const Cell middle{door.x + door.width / 2, door.y + door.height / 2};
  const std::array<Cell, 4> outside = {{{middle.x, box.bottom()},
                                        {box.right(), middle.y},
                                        {box.x - 1, middle.y},
                                        {middle.x, box.y - 1}}};
  return *std::min_element(outside.begin(), outside.end(), [&](Cell a, Cell b) {
    return squared_distance(a, middle) < squared_distance(b, middle);
  });
}

Cell anchor_of(Rect box, const std::vector<DrawnObject>& objects) {
  for (const DrawnObject& drawn : objects) {
    const Object object{drawn.type, {}, 0, {}, drawn.properties};
    if (!drawn.layer.is_hidden && (object.is_called("door") || object.is_called("entrance")))
      return doorstep(box, drawn.cells);
  }
  return {box.x + box.width / 2, box.y + box.height / 2};
}

Prefab prefab_of(const Value& file, const Drawing& drawing, const std::vector<DrawnObject>& objects,
                 std::vector<NamedLayer>& order) {
  const Rect box = drawn_box(drawing, objects);
  if (box.empty()) file.fail("this map shows nothing");
  if (std::max(box.width, box.height) > max_prefab_side)
    file.fail("what it shows is {} x {} cells, past the limit of {} a side", box.width, box.height,
              max_prefab_side);
  const Cell anchor = anchor_of(box, objects);
  Prefab prefab{path_beside({}, file.text()).stem().string(),
                {box.x - anchor.x, box.y - anchor.y, box.width, box.height}};

  const LayerNames names = add_named_layers(drawing, objects, order);
  for (auto name = names.tiles.begin(); const DrawnLayer& layer : drawing) {
    const auto tiles = std::make_shared<Cells>(prefab.box, 0);
    for_each_in(layer.tiles.rect().overlap(box),
                [&](int x, int y) { (*tiles)(x - anchor.x, y - anchor.y) = layer.tiles(x, y); });
    if (std::ranges::max(tiles->values()) != 0) prefab.layers[*name] = tiles;
    ++name;
  }
  for (auto name = names.objects.begin(); const DrawnObject& drawn : objects) {
    const Cell cell{drawn.cells.x - anchor.x, drawn.cells.y - anchor.y};
    if (prefab.box.contains(cell))
      prefab.objects[*name].push_back(
          {drawn.type, cell, drawn.tile, drawn.cells.size(), drawn.properties});
    ++name;
  }
  return prefab;
}

}  // namespace

Prefab read_prefab(const Value& file, bool is_mirrored, std::vector<NamedLayer>& order,
                   const Catalog& catalog) {
  const Drawing& drawing = catalog.drawing(file);
  const std::vector<DrawnObject>& objects = catalog.drawn_objects(file);
  if (!is_mirrored) return prefab_of(file, drawing, objects, order);
  const CellLayout layout = drawing.front().look.cell;
  if (layout.isometric) file.fail("an isometric map cannot be mirrored");
  return prefab_of(file, mirrored(drawing, catalog), mirrored(objects, catalog, layout), order);
}

}  // namespace seedmap::prefabs
