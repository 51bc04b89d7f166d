// A picture with alpha. Drawing blends over what is there and is clipped at the borders.
#pragma once

#include <vector>

#include "geometry.h"
#include "palette.h"

namespace art {

class Canvas {
 public:
  explicit Canvas(Point size = {tile_size, tile_size});

  [[nodiscard]] Rect area() const { return area_; }
  [[nodiscard]] const std::vector<Color>& pixels() const { return pixels_; }
  /// Clear outside the picture.
  [[nodiscard]] Color at(Point p) const;
  [[nodiscard]] bool solid(Point p) const { return at(p).alpha == 255; }
  /// The tile in a given column and row.
  [[nodiscard]] Canvas tile(Point cell) const;

  void put(Point p, Color color);
  void fill(Rect part, Color color);
  void fill_oval(Point centre, Point radius, Color color);
  void paste(const Canvas& picture, Point origin = {});

 private:
  Rect area_;
  std::vector<Color> pixels_;
};

}  // namespace art
