#include "stages/dungeon/site.h"

namespace seedmap::dungeon {

int gap_beyond(Rect box, Side side, Rect other) {
  return std::array{box.y - other.bottom(), other.x - box.right(), other.y - box.bottom(),
                    box.x - other.right()}[side];
}

std::int64_t Passage::area() const {
  std::int64_t sum = 0;
  for (const Rect stretch : stretches) sum += stretch.area();
  return sum;
}

bool Site::is_clear(Rect area, std::array<int, 2> but_for) const {
  for (int y = area.y; y < area.bottom(); ++y) {
    for (int x = area.x; x < area.right(); ++x) {
      const int owner = owners_(x, y);
      if (owner != nobody && owner != but_for[0] && owner != but_for[1]) return false;
    }
  }
  return true;
}

bool Site::has_room_for(Rect box) const {
  const Rect floor = owners_.rect();
  return floor.overlap(box) == box && is_clear(floor.overlap(box.padded(1)), {nobody, nobody});
}

Rect Site::doorstep(Rect box, Doorway doorway, int gap) const {
  const int out = std::array{box.y - gap - width_, box.right() + gap, box.bottom() + gap,
                             box.x - gap - width_}[doorway.side];
  return is_upright(doorway.side) ? Rect{out, doorway.along(), width_, width_}
                                  : Rect{doorway.along(), out, width_, width_};
}

std::optional<std::vector<Rect>> Site::bends(const Link& link, std::array<Rect, 2> boxes,
                                             Stream& stream) const {
  const auto [from, to] = link.doorways;
  if (is_upright(from.side) != is_upright(to.side)) {
    const Rect corner = is_upright(from.side) ? Rect{to.along(), from.along(), width_, width_}
                                              : Rect{from.along(), to.along(), width_, width_};
    if (gap_beyond(boxes[0], from.side, corner) < 1 || gap_beyond(boxes[1], to.side, corner) < 1)
      return std::nullopt;
    return std::vector<Rect>{corner};
  }
  const int gap = gap_beyond(boxes[0], from.side, boxes[1]);
  if (from.side == to.side || gap < 1) return std::nullopt;
  if (from.along() == to.along()) return std::vector<Rect>{};
  // A smaller step aside would look like a slip.
  if (gap < width_ + 2 || std::abs(from.along() - to.along()) <= width_) return std::nullopt;
  const auto first = static_cast<int>(stream.between(1, gap - width_ - 1));
  return std::vector<Rect>{doorstep(boxes[0], from, first),
                           doorstep(boxes[1], to, gap - width_ - first)};
}

std::optional<Passage> Site::passage(const Link& link, std::array<Rect, 2> boxes,
                                     Stream& stream) const {
  std::optional<std::vector<Rect>> stops = bends(link, boxes, stream);
  if (!stops) return std::nullopt;
  stops->push_back(link.doorways[1].cells(width_));
  Passage found{link, {}};
  for (Rect last = link.doorways[0].cells(width_); const Rect stop : *stops) {
    const Rect stretch = std::exchange(last, stop).joined(stop);
    const Rect walled = stretch.padded(1);
    if (owners_.rect().overlap(walled) != walled || !is_clear(walled, link.rooms))
      return std::nullopt;
    found.stretches.push_back(stretch);
  }
  return found;
}

void Site::take(const Passage& passage) {
  for (const Rect stretch : passage.stretches) owners_.fill(stretch, corridor);
}

}  // namespace seedmap::dungeon
