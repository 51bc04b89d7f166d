#include "support/drawn_sheets.h"

#include "catalog/autotiles/layouts.h"

namespace seedmap::test {
namespace {

using autotiles::Mask;

Rgba shaded(Rgba color, int percent) {
  const auto channel = [&](int value) {
    return static_cast<std::uint8_t>(std::min(255, value * percent / 100));
  };
  return {channel(color.red), channel(color.green), channel(color.blue), color.alpha};
}

TileRows drawn_masks(const std::vector<Mask>& masks, std::size_t columns, const Brush& brush) {
  TileRows rows((masks.size() + columns - 1) / columns);
  for (std::size_t i = 0; i < masks.size(); ++i)
    rows[i / columns].push_back(masks[i] < 0 ? Image({brush.side, brush.side})
                                             : brush.tile(masks[i]));
  return rows;
}

Image wall_face(const Brush& brush) {
  Image face({brush.side, brush.side});
  const int course = brush.side / 4;
  for_each_in({0, 0, brush.side, brush.side}, [&](int x, int y) {
    const bool is_mortar =
        y % course == course - 1 || (x + y / course * course) % (2 * course) == 0;
    face(x, y) = shaded(brush.inside, is_mortar ? 40 : 65);
  });
  return face;
}

}  // namespace

Image Brush::tile(Mask mask) const {
  Image picture({side, side});
  const int rim = side / 4;
  const auto has = [&](int position) { return (mask >> position & 1) != 0; };
  for_each_in({0, 0, side, side}, [&](int x, int y) {
    const bool is_left = x < side / 2;
    const bool is_top = y < side / 2;
    const int from_side = is_left ? x : side - 1 - x;
    const int from_end = is_top ? y : side - 1 - y;
    // How far the pixel lies within the terrain.
    int depth = side;
    if (!has(is_left ? 6 : 2)) depth = std::min(depth, from_side - rim);
    if (!has(is_top ? 0 : 4)) depth = std::min(depth, from_end - rim);
    if (!has(is_top ? (is_left ? 7 : 1) : (is_left ? 5 : 3)))
      depth = std::min(depth, std::max(from_side, from_end) - rim);
    const bool is_speck = (x + 2 * frame) % (side / 2) == 2 && y % (side / 2) == 5;
    picture(x, y) = depth < 0 ? outside : shaded(inside, depth == 0 ? 65 : is_speck ? 115 : 100);
  });
  return picture;
}

TileRows drawn_layout(const std::string& layout, Brush brush) {
  const std::vector<Mask> block = {0, 85, 28, 112, 7, 193};
  if (layout == "box") {
    TileRows rows =
        drawn_masks({28, 124, 112, 247, 223, 31, 255, 241, 253, 127, 7, 199, 193}, 5, brush);
    rows[2].emplace_back(Size{brush.side, brush.side}, brush.outside);
    return rows;
  }
  if (layout == "minitiles") return drawn_masks({0, 17, 68, 85, 255}, 5, brush);
  if (layout == "a2") return drawn_masks(block, 2, brush);
  if (layout == "a4")
    return drawn_masks(block, 2, brush) + TileRows(2, std::vector(2, wall_face(brush)));
  if (layout == "a1") {
    TileRows rows(3);
    for (brush.frame = 0; brush.frame < 3; ++brush.frame) {
      const TileRows frame = drawn_masks(block, 2, brush);
      for (std::size_t row = 0; row < 3; ++row) rows[row] = rows[row] + frame[row];
    }
    return rows;
  }
  const autotiles::Layout& table = autotiles::layout_of({layout});
  TileRows rows = drawn_masks(table.masks, table.size.width > 0 ? table.size.width : 8, brush);
  for (std::size_t i = 0; i < table.masks.size(); ++i) {
    const bool is_lone_piece = table.size.width == 0 && table.joins != autotiles::Joins::Corners;
    if (table.masks[i] == 0 && !is_lone_piece)
      rows[i / rows[0].size()][i % rows[0].size()] = Image({brush.side, brush.side}, brush.outside);
  }
  return rows;
}

Image sheet_of(const TileRows& rows, int margin, int spacing) {
  const int pitch = rows[0][0].size().width + spacing;
  const auto columns = std::ssize(std::ranges::max(rows, {}, &std::vector<Image>::size));
  const auto length = [&](std::ptrdiff_t tiles) {
    return static_cast<int>(tiles) * pitch - spacing + 2 * margin;
  };
  Image sheet({length(columns), length(std::ssize(rows))});
  for (int y = 0; y < std::ssize(rows); ++y) {
    for (int x = 0; x < std::ssize(rows[y]); ++x)
      sheet.paste(rows[y][x], {margin + x * pitch, margin + y * pitch});
  }
  return sheet;
}

}  // namespace seedmap::test
