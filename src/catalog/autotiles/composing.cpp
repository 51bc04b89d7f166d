#include "catalog/autotiles/composing.h"

#include <cstdlib>

#include "catalog/autotiles/layouts.h"

namespace seedmap::autotiles {
namespace {

/// One quarter of a tile, and what lies beyond it.
struct Quarter {
  /// 0 or 1.
  int x;
  int y;
  /// Whether the terrain ends to its left or right; above or below it; or at its corner.
  bool rim_beside;
  bool rim_over;
  bool corner_outside;

  Quarter(Mask mask, int column, int row)
      : x(column),
        y(row),
        rim_beside(!is_inside(mask, 2 * (x == 0 ? Left : Right))),
        rim_over(!is_inside(mask, 2 * (y == 0 ? Top : Bottom))),
        corner_outside(!is_inside(mask, listed_corners[y == 0 ? x : 3 - x])) {}

  bool is_notched() const { return corner_outside && !rim_beside && !rim_over; }
};

/// A tile of the autotile's block, and which half of it to take: 0 is the upper.
struct QuarterSource {
  Cell tile;
  int half;
};

QuarterSource minitile_source(Mask mask, int x, int y) {
  const Quarter quarter(mask, x, y);
  if (quarter.rim_beside) return {{quarter.rim_over ? 0 : 1, 0}, y};
  return {{quarter.rim_over ? 2 : quarter.corner_outside ? 3 : 4, 0}, y};
}

/// The block has the inner corners at its top right, and under them a box of 2 × 2 tiles.
QuarterSource a2_source(Mask mask, int x, int y) {
  const Quarter quarter(mask, x, y);
  if (quarter.is_notched()) return {{1, 0}, y};
  return {{quarter.rim_beside ? x : 1 - x, 1 + (quarter.rim_over ? y : 1 - y)}, y};
}

/// The top of a wall is an A2 block, with its face below. Where the wall ends to the south, the
/// top's rim moves up by half a tile, and the foot of the face takes its place.
QuarterSource a4_source(Mask mask, int x, int y) {
  const Quarter lower(mask, x, 1);
  if (!lower.rim_over && !lower.is_notched()) return a2_source(mask, x, y);
  if (y == 0) return a2_source(mask, x, 1);
  if (lower.is_notched()) return {{x, 1}, 1};
  return {{lower.rim_beside ? x : 1 - x, 4}, 1};
}

using FindSource = QuarterSource (*)(Mask, int, int);

/// Adds a frame to `made`.
void add_from_quarters(FindSource find_source, int at, const Tileset& sheet, Composed& made) {
  const int width = sheet.tile_size.width;
  const int height = sheet.tile_size.height;
  Image picture(sheet.tile_size);
  for_each_in({0, 0, 2, 2}, [&](int x, int y) {
    const QuarterSource source = find_source(made.mask, x, y);
    const Rect part = Rect::between(x * (width / 2), y * (height / 2), x == 0 ? width / 2 : width,
                                    y == 0 ? height / 2 : height);
    const int index = sheet.part(at, source.tile.x, source.tile.y);
    const int top = source.half == 0 ? 0 : height - part.height;
    const Image& tile = sheet.tiles[index].picture;
    picture.paste(tile.crop({part.x, top}, part.size()), {part.x, part.y});
    if (!made.frames.empty()) return;
    made.parts.push_back({index,
                          {0, part.y - top},
                          {{part.x, part.y},
                           {part.right(), part.y},
                           {part.right(), part.bottom()},
                           {part.x, part.bottom()}}});
  });
  made.frames.push_back(std::move(picture));
}

/// Cuts from `corner` through the point `towards`, which counts from there, and takes the part
/// clockwise of the cut from `first`.
Image mitred(const Image& first, const Image& second, Corner corner, Size towards) {
  const int width = first.size().width;
  const int height = first.size().height;
  Image picture = first;
  for_each_in({0, 0, width, height}, [&](int x, int y) {
    const int across = corner == TopLeft || corner == BottomLeft ? x : width - 1 - x;
    const int down = corner == TopLeft || corner == TopRight ? y : height - 1 - y;
    const int side = (2 * across + 1) * towards.height - (2 * down + 1) * towards.width;
    if (corner == TopLeft || corner == BottomRight ? side < 0 : side > 0)
      picture(x, y) = second(x, y);
  });
  return picture;
}

/// The two sides of that cut, as triangles that together cover a tile of this size.
std::vector<TilePart> mitred_parts(int first, int second, Corner corner, Size towards, Size tile) {
  const bool is_left = corner == TopLeft || corner == BottomLeft;
  const bool is_top = corner == TopLeft || corner == TopRight;
  const int times =
      1 + std::max((tile.width - 1) / towards.width, (tile.height - 1) / towards.height);
  const Pixel from{is_left ? 0 : tile.width, is_top ? 0 : tile.height};
  const Pixel to{from.x + (is_left ? times : -times) * towards.width,
                 from.y + (is_top ? times : -times) * towards.height};
  if (is_left != is_top) std::swap(first, second);
  return {{first, {}, {from, to, {to.x, from.y}}}, {second, {}, {from, to, {from.x, to.y}}}};
}

/// How many lines of pixels, from that side, a straight rim takes before it looks like the middle.
int depth_of_rim(const Image& rim, const Image& middle, Side side) {
  const int width = rim.size().width;
  const int height = rim.size().height;
  std::vector<std::array<int, 4>> sums(side == Top || side == Bottom ? height : width);
  for_each_in({0, 0, width, height}, [&](int x, int y) {
    std::array<int, 4>& sum = sums[std::array{y, width - 1 - x, height - 1 - y, x}[side]];
    sum[0] += rim(x, y).red - middle(x, y).red;
    sum[1] += rim(x, y).green - middle(x, y).green;
    sum[2] += rim(x, y).blue - middle(x, y).blue;
    sum[3] += rim(x, y).alpha - middle(x, y).alpha;
  });
  const auto change = [](const std::array<int, 4>& sum) {
    return std::abs(sum[0]) + std::abs(sum[1]) + std::abs(sum[2]) + std::abs(sum[3]);
  };
  const int most = change(std::ranges::max(sums, {}, change));
  auto depth = static_cast<int>(sums.size());
  while (depth > 1 && 10 * change(sums[depth - 1]) <= most) --depth;
  return depth;
}

/// An inner corner is where two straight rims meet, and a tile with two of them is half of each.
std::vector<Composed> missing_from_box(const Autotile& box, const Tileset& sheet) {
  std::map<Mask, Image> pictures;
  std::map<Mask, int> indexes;
  for (const Place& place : drawn_places(box, sheet.columns)) {
    pictures.emplace(place.mask, sheet.tiles[place.index].picture);
    indexes.emplace(place.mask, place.index);
  }
  const auto without = [](int first, int second) {
    return with_edges(corner_bits & ~(1 << first % 8 | 1 << second % 8));
  };
  std::vector<Composed> made;
  const auto make = [&](Mask mask, Mask first, Mask second, Corner cut, Size towards) {
    if (pictures.contains(mask)) return;
    pictures[mask] = mitred(pictures.at(first), pictures.at(second), cut, towards);
    indexes[mask] = static_cast<int>(sheet.tiles.size() + made.size());
    made.push_back(
        {mask,
         {pictures[mask]},
         mitred_parts(indexes.at(first), indexes.at(second), cut, towards, sheet.tile_size)});
  };
  const auto depth = [&](Side side) {
    return depth_of_rim(pictures.at(straight_rims[side]), pictures.at(all_inside), side);
  };
  for (const Corner corner : listed_corners) {
    // The cut runs to where the rims meet, so that a high cliff ends upright beside a thin outline.
    make(without(corner, corner), without(corner, corner + 6), without(corner, corner + 2), corner,
         {depth(corner == TopLeft || corner == BottomLeft ? Left : Right),
          depth(corner == TopLeft || corner == TopRight ? Top : Bottom)});
  }
  make(without(TopLeft, BottomRight), without(BottomRight, BottomRight), without(TopLeft, TopLeft),
       TopRight, sheet.tile_size);
  make(without(TopRight, BottomLeft), without(TopRight, TopRight), without(BottomLeft, BottomLeft),
       TopLeft, sheet.tile_size);
  return made;
}

}  // namespace

std::vector<Composed> composed_tiles(const Autotile& autotile, const Tileset& sheet) {
  using Form = Layout::Form;
  const Layout& layout = layout_of(autotile);
  if (layout.form == Form::Box) return missing_from_box(autotile, sheet);
  if (!layout.masks.empty()) return {};

  const FindSource find_source = layout.form == Form::Minitiles ? minitile_source
                                 : layout.form == Form::A4      ? a4_source
                                                                : a2_source;
  std::vector<Composed> made;
  for (const Mask mask : blob_masks()) {
    if (mask == 0 || (layout.joins == Joins::Corners && mask != with_edges(mask & corner_bits)))
      continue;
    Composed& tile = made.emplace_back(Composed{mask, {}});
    for (int frame = 0; frame < (layout.form == Form::A1 ? 3 : 1); ++frame)
      add_from_quarters(find_source, autotile.at + 2 * frame, sheet, tile);
  }
  return made;
}

}  // namespace seedmap::autotiles
