#include "algorithms/boxes/cover.h"

namespace seedmap {

std::vector<Rect> covering_boxes(Grid<bool> cells) {
  const Rect area = cells.rect();
  std::vector<Rect> boxes;
  for_each_in(area, [&](int x, int y) {
    if (!cells(x, y)) return;
    Rect box{x, y, 1, 1};
    while (box.right() < area.right() && cells(box.right(), y)) ++box.width;
    while (box.bottom() < area.bottom() &&
           std::count(&cells(x, box.bottom()), &cells(x, box.bottom()) + box.width, false) == 0)
      ++box.height;
    cells.fill(box, false);
    boxes.push_back(box);
  });
  return boxes;
}

}  // namespace seedmap
