#include "support/jumper.h"

namespace seedmap::test {
namespace {

enum Matter { Free, Solid, Deadly };

class Jumper {
 public:
  explicit Jumper(const Map& map) : cells_(map.layers[0].cells), reached_(map.window, 0) {
    for (const std::string& name : map.layers[0].stage->layer.classes) {
      const bool free = name.ends_with("air") || name.ends_with("ledge");
      matter_.push_back(free ? Free : name.ends_with("hazard") ? Deadly : Solid);
    }
  }

  bool crosses(int height, int length, int from, int to) {
    for (int y = cells_.rect().y; y < cells_.rect().bottom(); ++y) fall({from, y});
    while (!stands_.empty()) {
      const Cell at = stands_.back();
      stands_.pop_back();
      if (at.x == to) return true;
      for (int rise = 0; rise <= height && is({at.x, at.y - rise}, Free); ++rise) {
        // A hop of one cell carries the player over a hazard, and lands no higher than it began.
        const int reach = rise == 1 ? length + 1 : 1;
        for (const int way : {-1, 1}) {
          for (int run = 1; run <= reach && is({at.x + way * run, at.y - rise}, Free); ++run) {
            fall({at.x + way * run, at.y - (run == 1 ? rise : 0)});
          }
        }
      }
    }
    return false;
  }

 private:
  bool is(Cell cell, Matter matter) const {
    return cells_.rect().contains(cell) && matter_[cells_(cell.x, cell.y)] == matter;
  }

  void fall(Cell cell) {
    if (!is(cell, Free)) return;
    while (is({cell.x, cell.y + 1}, Free)) ++cell.y;
    if (is({cell.x, cell.y + 1}, Solid) && !std::exchange(reached_(cell.x, cell.y), 1)) {
      stands_.push_back(cell);
    }
  }

  const Cells& cells_;
  std::vector<Matter> matter_ = {Free};
  Grid<std::uint8_t> reached_;
  std::vector<Cell> stands_;
};

}  // namespace

bool can_cross(const Map& map, int height, int length, bool rightward) {
  const int left = map.window.x;
  const int right = map.window.right() - 1;
  return Jumper(map).crosses(height, length, rightward ? left : right, rightward ? right : left);
}

}  // namespace seedmap::test
