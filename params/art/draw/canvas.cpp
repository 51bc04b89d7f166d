#include "canvas.h"

namespace art {
namespace {

Color over(Color top, Color bottom) {
  const int top_share = top.alpha * 255;
  const int bottom_share = bottom.alpha * (255 - top.alpha);
  const int total = top_share + bottom_share;
  const auto blend = [&](int upper, int lower) {
    return static_cast<std::uint8_t>((upper * top_share + lower * bottom_share) / total);
  };
  return {blend(top.red, bottom.red), blend(top.green, bottom.green), blend(top.blue, bottom.blue),
          static_cast<std::uint8_t>(total / 255)};
}

}  // namespace

Canvas::Canvas(Point size)
    : area_{0, 0, size.x, size.y}, pixels_(static_cast<std::size_t>(size.x) * size.y) {}

Color Canvas::at(Point p) const {
  return area_.contains(p) ? pixels_[p.y * area_.width + p.x] : Color{};
}

Canvas Canvas::tile(Point cell) const {
  Canvas cut;
  cut.paste(*this, cell * -tile_size);
  return cut;
}

void Canvas::put(Point p, Color color) {
  if (color.alpha != 0 && area_.contains(p)) {
    pixels_[p.y * area_.width + p.x] = over(color, at(p));
  }
}

void Canvas::fill(Rect part, Color color) {
  for (const Point p : points(part)) {
    put(p, color);
  }
}

void Canvas::fill_oval(Point centre, Point radius, Color color) {
  for (const Point p : oval(centre, radius)) {
    put(p, color);
  }
}

void Canvas::paste(const Canvas& picture, Point origin) {
  for (const Point p : points(picture.area())) {
    put(origin + p, picture.at(p));
  }
}

}  // namespace art
