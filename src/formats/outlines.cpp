#include "formats/outlines.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

#include "core/text.h"

namespace seedmap {
namespace {

constexpr int steps_per_pixel = 64;

double shape_number(const std::string& text) {
  constexpr double far = 1 << 20;
  return std::fmin(std::fmax(parse_number<double>(text).value_or(0), -far), far);
}

/// From the object's place, before it is rotated.
Outline upright_outline(const Element& object) {
  Outline outline;
  if (const Element& polygon = object.child("polygon")) {
    const Names numbers = split(polygon["points"], " ,");
    for (std::size_t i = 0; i + 1 < numbers.size(); i += 2)
      outline.emplace_back(shape_number(numbers[i]), shape_number(numbers[i + 1]));
    return outline;
  }
  const double width = shape_number(object["width"]);
  const double height = shape_number(object["height"]);
  if (width <= 0 || height <= 0 || object.child("polyline")) return {};
  if (!object.child("ellipse")) return {{0, 0}, {width, 0}, {width, height}, {0, height}};
  constexpr int corners = 16;
  for (int corner = 0; corner < corners; ++corner) {
    const double angle = 2 * std::numbers::pi * corner / corners;
    outline.emplace_back((1 + std::cos(angle)) * width / 2, (1 + std::sin(angle)) * height / 2);
  }
  return outline;
}

/// In whole steps, so that every machine cuts alike.
struct FinePoint {
  std::int64_t x;
  std::int64_t y;
};
using FineOutline = std::vector<FinePoint>;

FinePoint fine_point(Pixel pixel) {
  return {std::int64_t{pixel.x} * steps_per_pixel, std::int64_t{pixel.y} * steps_per_pixel};
}

/// Positive if the way from `a` through `b` to `c` turns clockwise, and 0 if it is straight.
std::int64_t turn_of(FinePoint a, FinePoint b, FinePoint c) {
  return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

/// The stretches of `shape` to the right of the line. Each starts and ends on the line, unless it
/// is the whole shape.
std::vector<FineOutline> stretches_beside(const FineOutline& shape, FinePoint from, FinePoint to) {
  const auto depth = [&](FinePoint point) { return turn_of(from, to, point); };
  const auto outside = std::ranges::find_if(shape, [&](FinePoint at) { return depth(at) <= 0; });
  if (outside == shape.end()) return {shape};
  const auto crossing = [&](FinePoint out, FinePoint in) {
    const double share =
        static_cast<double>(depth(out)) / static_cast<double>(depth(out) - depth(in));
    return FinePoint{out.x + std::llround(share * static_cast<double>(in.x - out.x)),
                     out.y + std::llround(share * static_cast<double>(in.y - out.y))};
  };
  std::vector<FineOutline> stretches;
  FinePoint last = *outside;
  for (std::size_t i = 1; i <= shape.size(); ++i) {
    const FinePoint next = shape[(outside - shape.begin() + i) % shape.size()];
    if (depth(last) <= 0 && depth(next) > 0) stretches.push_back({crossing(last, next)});
    if (depth(next) > 0) stretches.back().push_back(next);
    if (depth(last) > 0 && depth(next) <= 0) stretches.back().push_back(crossing(next, last));
    last = next;
  }
  return stretches;
}

/// A concave shape may fall into several pieces. Engines refuse one that joins them by an edge of
/// no width.
void add_pieces_beside(const FineOutline& shape, FinePoint from, FinePoint to,
                       std::vector<FineOutline>& pieces) {
  const std::vector<FineOutline> stretches = stretches_beside(shape, from, to);
  const auto along = [&](FinePoint at) { return at.x * (to.x - from.x) + at.y * (to.y - from.y); };
  std::vector<std::pair<std::int64_t, std::size_t>> starts;
  std::vector<std::pair<std::int64_t, std::size_t>> ends;
  for (std::size_t i = 0; i < stretches.size(); ++i) {
    starts.emplace_back(along(stretches[i].front()), i);
    ends.emplace_back(along(stretches[i].back()), i);
  }
  // The line passes into the shape and out by turns, so its nth end is joined to its nth start.
  std::ranges::sort(starts);
  std::ranges::sort(ends);
  std::vector<std::size_t> next(stretches.size());
  for (std::size_t i = 0; i < next.size(); ++i) next[ends[i].second] = starts[i].second;

  std::vector<bool> is_used(stretches.size());
  for (std::size_t first = 0; first < stretches.size(); ++first) {
    if (is_used[first]) continue;
    FineOutline& piece = pieces.emplace_back();
    for (std::size_t i = first; !is_used[i]; i = next[i]) {
      piece.insert(piece.end(), stretches[i].begin(), stretches[i].end());
      is_used[i] = true;
    }
  }
}

/// Without the points at which it does not turn. Nothing is left of one that has no area.
Outline corners_of(const FineOutline& shape) {
  FineOutline kept;
  for (const FinePoint point : shape) {
    while (kept.size() > 1 && turn_of(kept.end()[-2], kept.back(), point) == 0) kept.pop_back();
    kept.push_back(point);
  }
  std::size_t first = 0;
  while (kept.size() >= first + 3) {
    if (turn_of(kept.end()[-2], kept.back(), kept[first]) == 0) {
      kept.pop_back();
    } else if (turn_of(kept.back(), kept[first], kept[first + 1]) == 0) {
      ++first;
    } else {
      break;
    }
  }
  Outline corners;
  for (std::size_t i = first; kept.size() >= first + 3 && i < kept.size(); ++i) {
    corners.emplace_back(static_cast<double>(kept[i].x) / steps_per_pixel,
                         static_cast<double>(kept[i].y) / steps_per_pixel);
  }
  return corners;
}

}  // namespace

Outline outline_of(const Element& object) {
  const ShapePoint place{shape_number(object["x"]), shape_number(object["y"])};
  const ShapePoint turn =
      std::polar(1.0, shape_number(object["rotation"]) * std::numbers::pi / 180);
  Outline outline = upright_outline(object);
  for (ShapePoint& corner : outline) corner = place + corner * turn;
  return outline;
}

double rounded_pixels(double pixels) {
  return static_cast<double>(std::llround(pixels * steps_per_pixel)) / steps_per_pixel;
}

std::vector<Outline> pieces_within(const Outline& shape, Pixel shift,
                                   const std::vector<Pixel>& frame) {
  if (shape.empty()) return {};
  std::vector<FineOutline> pieces(1);
  for (const ShapePoint corner : shape) {
    pieces[0].push_back({std::llround(corner.real() * steps_per_pixel) + fine_point(shift).x,
                         std::llround(corner.imag() * steps_per_pixel) + fine_point(shift).y});
  }
  const bool is_clockwise =
      turn_of(fine_point(frame[0]), fine_point(frame[1]), fine_point(frame[2])) > 0;
  for (std::size_t side = 0; side < frame.size(); ++side) {
    FinePoint from = fine_point(frame[side]);
    FinePoint to = fine_point(frame[(side + 1) % frame.size()]);
    if (!is_clockwise) std::swap(from, to);
    for (const FineOutline& piece : std::exchange(pieces, {}))
      add_pieces_beside(piece, from, to, pieces);
  }
  std::vector<Outline> outlines;
  for (const FineOutline& piece : pieces) {
    if (Outline corners = corners_of(piece); !corners.empty())
      outlines.push_back(std::move(corners));
  }
  return outlines;
}

}  // namespace seedmap
