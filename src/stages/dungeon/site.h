// The ground on which a floor grows: what is taken, and which corridors still fit.
#pragma once

#include "stages/dungeon/corridors.h"

namespace seedmap::dungeon {

struct Passage {
  Link link;
  /// From the first doorway to the second, both included.
  std::vector<Rect> stretches;

  std::int64_t area() const;
};

class Site {
 public:
  /// `width` is that of doors and corridors.
  Site(Size size, int width) : owners_({0, 0, size.width, size.height}, nobody), width_(width) {}

  /// Whether the box lies on the floor, with a cell between it and all else.
  bool has_room_for(Rect box) const;

  /// The square of corridor that lies `gap` cells before a doorway's side of its room.
  Rect doorstep(Rect box, Doorway doorway, int gap) const;

  /// A corridor that is straight or has one or two bends, if one fits. `boxes` are the link's.
  std::optional<Passage> passage(const Link& link, std::array<Rect, 2> boxes, Stream& stream) const;

  void take(Rect box, int room) { owners_.fill(box, static_cast<std::int16_t>(room)); }
  void take(const Passage& passage);

 private:
  static constexpr std::int16_t nobody = -1;
  static constexpr std::int16_t corridor = -2;

  /// The squares at which a corridor bends, if the doorways face each other or a common corner.
  std::optional<std::vector<Rect>> bends(const Link& link, std::array<Rect, 2> boxes,
                                         Stream& stream) const;
  bool is_clear(Rect area, std::array<int, 2> but_for) const;

  /// A room's number, or one of the two above.
  Grid<std::int16_t> owners_;
  int width_;
};

/// The cells between that side of the box and the other rectangle. Less than 0 if it is not beyond.
int gap_beyond(Rect box, Side side, Rect other);

}  // namespace seedmap::dungeon
