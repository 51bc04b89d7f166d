#include "support/jumper.h"

namespace seedmap::test {
namespace {

enum Matter { Free, Solid, Deadly, OneWay };

class Jumper {
 public:
  Jumper(const Map& map, Ability ability)
      : ability_(ability), cells_(map.layers[0].cells), reached_(map.window, 0) {
    for (const std::string& name : map.layers[0].stage->layer.classes) {
      const bool free = name.ends_with("air") || name.ends_with("ledge");
      matter_.push_back(free ? Free : name.ends_with("hazard") ? Deadly : Solid);
      if (ability.passes_platforms && name.ends_with("platform")) matter_.back() = OneWay;
    }
  }

  bool crosses(int from, int to) {
    for (int y = cells_.rect().y; y < cells_.rect().bottom(); ++y) stand(fall({from, y}));
    while (!stands_.empty()) {
      const Cell at = stands_.back();
      stands_.pop_back();
      if (at.x == to) return true;
      for (int rise = 0; rise <= ability_.height && fits({at.x, at.y - rise}); ++rise) {
        for (const int way : {-1, 1}) jump(at, rise, way);
      }
    }
    return false;
  }

 private:
  void jump(Cell at, int rise, int way) {
    const auto [height, length, size, mixes, passes_platforms] = ability_;
    // A hop of one cell carries the player over a hazard, and lands no higher than it began.
    const int reach = rise == 1 || (mixes && rise > 0) ? length + size.width : 1;
    for (int run = 1; run <= reach && fits({at.x + way * run, at.y - rise}); ++run) {
      const auto end = fall({at.x + way * run, at.y - (run == 1 || mixes ? rise : 0)});
      if (end && (!mixes || (run - 1) * height + (at.y - end->y) * length <= length * height))
        stand(end);
    }
  }

  bool is(Cell cell, Matter matter) const {
    return reached_.rect().contains(cell) && matter_[cells_(cell.x, cell.y)] == matter;
  }

  /// `foot` is the body's bottom left cell.
  bool fits(Cell foot) const {
    bool is_free = true;
    for_each_in({0, 0, ability_.size.width, ability_.size.height}, [&](int x, int up) {
      is_free &= is({foot.x + x, foot.y - up}, Free) || is({foot.x + x, foot.y - up}, OneWay);
    });
    return is_free;
  }

  std::optional<Cell> fall(Cell foot) const {
    for (; fits(foot); ++foot.y) {
      for (int x = foot.x; x < foot.x + ability_.size.width; ++x) {
        if (is({x, foot.y + 1}, Solid) || is({x, foot.y + 1}, OneWay)) return foot;
      }
    }
    return std::nullopt;
  }

  void stand(std::optional<Cell> foot) {
    if (foot && !std::exchange(reached_(foot->x, foot->y), 1)) stands_.push_back(*foot);
  }

  Ability ability_;
  const Cells& cells_;
  std::vector<Matter> matter_ = {Free};
  Grid<std::uint8_t> reached_;
  std::vector<Cell> stands_;
};

}  // namespace

bool can_cross(const Map& map, Ability ability, bool rightward) {
  const int left = map.window.x;
  const int right = map.window.right() - ability.size.width;
  return Jumper(map, ability).crosses(rightward ? left : right, rightward ? right : left);
}

}  // namespace seedmap::test
