#include "algorithms/boxes/largest_boxes.h"

#include <algorithm>
#include <queue>
#include <tuple>

namespace seedmap {
namespace {

/// For each cell, how many free ones lie in a row from it rightward.
class FreeRuns {
 public:
  FreeRuns(Grid<std::uint8_t> free, int least_side, int most_side)
      : runs_(std::move(free)), least_side_(least_side), most_side_(most_side) {
    measure(runs_.rect());
  }

  /// The largest with this top left corner, or an empty one.
  Rect box_at(Cell corner) const {
    Rect best{corner.x, corner.y, 0, 0};
    const int rows = std::min(most_side_, runs_.rect().bottom() - corner.y);
    for (int height = 1, width = most_side_; height <= rows; ++height) {
      width = std::min<int>(width, runs_(corner.x, corner.y + height - 1));
      if (width < least_side_) break;
      if (height >= least_side_ && width * height > best.width * best.height)
        best = {corner.x, corner.y, width, height};
    }
    return best;
  }

  void take(Rect box) {
    const Rect taken = box.padded(1).overlap(runs_.rect());
    runs_.fill(taken, 0);
    measure(Rect{taken.x - most_side_, taken.y, most_side_, taken.height}.overlap(runs_.rect()));
  }

 private:
  /// No free cell lies right of `area`.
  void measure(Rect area) {
    for (int y = area.y; y < area.bottom(); ++y) {
      for (int x = area.right() - 1, run = 0; x >= area.x; --x) {
        run = runs_(x, y) == 0 ? 0 : std::min(run + 1, most_side_);
        runs_(x, y) = static_cast<std::uint8_t>(run);
      }
    }
  }

  Grid<std::uint8_t> runs_;
  int least_side_;
  int most_side_;
};

}  // namespace

std::vector<Rect> largest_boxes(Grid<std::uint8_t> free, int least_side, int most_side) {
  const Rect area = free.rect();
  FreeRuns runs(std::move(free), least_side, most_side);
  // A box can only shrink, so its corner is looked at again only when it comes first.
  std::priority_queue<std::tuple<std::int64_t, int, int>> corners;
  const auto offer = [&](Rect box) {
    if (!box.empty()) corners.emplace(box.area(), box.y, box.x);
  };
  for_each_in(area, [&](int x, int y) { offer(runs.box_at({x, y})); });

  std::vector<Rect> boxes;
  while (!corners.empty()) {
    const auto [cells, y, x] = corners.top();
    corners.pop();
    const Rect box = runs.box_at({x, y});
    if (box.area() < cells) {
      offer(box);
    } else {
      runs.take(boxes.emplace_back(box));
    }
  }
  return boxes;
}

}  // namespace seedmap
