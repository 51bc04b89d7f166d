#include "catalog/autotiles/layouts.h"

namespace seedmap::autotiles {
namespace {

using Form = Layout::Form;

/// Sixteen tiles whose numbers count in binary, with a bit for each of four positions from `first`.
std::vector<Mask> counted_masks(int first) {
  std::vector<Mask> masks(16);
  for (int number = 0; number < 16; ++number) {
    for (int bit = 0; bit < 4; ++bit) masks[number] |= (number >> bit & 1) << (first + 2 * bit) % 8;
    if (first % 2 == 1) masks[number] = with_edges(masks[number]);
  }
  return masks;
}

std::vector<Place> listed_box_places(const Autotile& box) {
  constexpr std::array<Mask, 8> around = {28, 124, 112, 241, 193, 199, 7, 31};
  std::vector<Place> places = {{box.at, all_inside}};
  for (std::size_t i = 0; i < around.size(); ++i) places.push_back({box.rim[i], around[i]});
  return places;
}

std::vector<Place> box_places(const Autotile& box, int columns) {
  const int width = box.size.width;
  const int height = box.size.height;
  std::vector<Place> places = {{box.middle.value_or(box.at + columns + 1), all_inside}};
  for_each_in({0, 0, width, height}, [&](int x, int y) {
    const auto corner = [&](Corner position, int past_x, int past_y) {
      return x == past_x || y == past_y ? 0 : 1 << position;
    };
    const Mask corners = corner(TopLeft, 0, 0) | corner(TopRight, width - 1, 0) |
                         corner(BottomRight, width - 1, height - 1) |
                         corner(BottomLeft, 0, height - 1);
    if (corners != corner_bits) places.push_back({box.at + y * columns + x, with_edges(corners)});
  });

  return places;
}

}  // namespace

const std::vector<Layout>& layouts() {
  constexpr Mask gap = unused_place;
  // clang-format off
  static const std::vector<Layout> known = {
      {"plain", Form::Plain, Joins::Corners, {1, 1}, {all_inside}},
      {"box", Form::Box, Joins::Corners, {3, 3}},
      {"corners", Form::Table, Joins::Corners, {4, 4},
       {112,  31, 253, 124,
        221, 127, 255, 247,
          7, 199, 223, 241,
          0,  28, 119, 193}},
      {"corners-binary", Form::Table, Joins::Corners, {}, counted_masks(TopLeft)},
      {"edges", Form::Table, Joins::Edges, {4, 4},
       {16, 20, 84, 80,
        17, 21, 85, 81,
         1,  5, 69, 65,
        gap, 4, 68, 64}},
      {"edges-binary", Form::Table, Joins::Edges, {}, counted_masks(0)},
      {"blob-12x4", Form::Table, Joins::Blob, {12, 4},
       {16, 20, 84, 80, 213,  92, 116,  87, 28, 125, 124, 112,
        17, 21, 85, 81,  29, 127, 253, 113, 31, 119, gap, 245,
         1,  5, 69, 65,  23, 223, 247, 209, 95, 255, 221, 241,
        gap, 4, 68, 64, 117,  71, 197,  93,  7, 199, 215, 193}},
      {"blob-11x5", Form::Table, Joins::Blob, {11, 5},
       { 28, 124, 112,  16, 20, 116,  92,  80,  84, 221, gap,
         31, 255, 241,  17, 23, 247, 223, 209, 215, 119, gap,
          7, 199, 193,   1, 29, 253, 127, 113, 125,  93, 117,
          4,  68,  64, gap,  5, 197,  71,  65,  69,  87, 213,
        gap, gap, gap, gap, 21, 245,  95,  81,  85, gap, gap}},
      {"blob-7x7", Form::Table, Joins::Blob, {7, 7},
       {  0,   4,  92, 124, 116,  80, gap,
         16,  20,  87, 223, 241,  21,  64,
         29, 117,  85,  71, 221, 125, 112,
         31, 253, 113,  28, 127, 247, 209,
         23, 199, 213,  95, 255, 245,  81,
          5,  84,  93, 119, 215, 193,  17,
        gap,   1,   7, 197,  69,  68,  65}},
      {"blob-8x6", Form::Table, Joins::Blob, {8, 6},
       {255, 127, 253, 125, 247, 119, 245, 117,
        223,  95, 221,  93, 215,  87, 213,  85,
         31,  29,  23,  21, 124, 116,  92,  84,
        241, 209, 113,  81, 199,  71, 197,  69,
         17,  68,  28,  20, 112,  80, 193,  65,
          7,   5,  16,   4,   1,  64, gap, gap}},
      {"blob-binary", Form::Table, Joins::Blob, {}, blob_masks()},
      {"minitiles", Form::Minitiles, Joins::Blob, {5, 1}},
      {"a1", Form::A1, Joins::Blob, {6, 3}},
      {"a2", Form::A2, Joins::Blob, {2, 3}},
      {"a4", Form::A4, Joins::Corners, {2, 5}},
  };
  // clang-format on
  return known;
}

Names layout_names() {
  Names names;
  names.reserve(layouts().size());
  for (const Layout& layout : layouts()) names.push_back(layout.name);
  return names;
}

const Layout& layout_of(const Autotile& autotile) {
  return *std::ranges::find(layouts(), autotile.layout, &Layout::name);
}

std::vector<Mask> blob_masks() {
  std::vector<Mask> masks;
  for (Mask mask = 0; mask <= all_inside; ++mask) {
    if ((with_edges(mask & corner_bits) & ~mask) == 0) masks.push_back(mask);
  }
  return masks;
}

std::vector<Place> drawn_places(const Autotile& autotile, int columns) {
  const Layout& layout = layout_of(autotile);
  if (layout.form == Form::Box) {
    std::vector<Place> places =
        autotile.rim.empty() ? box_places(autotile, columns) : listed_box_places(autotile);
    for (std::size_t i = 0; i < autotile.inner.size(); ++i)
      places.push_back({autotile.inner[i], all_inside ^ 1 << listed_corners[i]});
    return places;
  }
  const int width = layout.size.width == 0 ? columns : layout.size.width;
  // Where the tiles follow each other, artists draw the first as a lone piece, which joins nothing.
  const bool starts_alone = layout.size.width == 0 && layout.joins != Joins::Corners;
  std::vector<Place> places;
  for (int i = starts_alone ? 1 : 0; i < static_cast<int>(layout.masks.size()); ++i) {
    if (layout.masks[i] != unused_place)
      places.push_back({autotile.at + i / width * columns + i % width, layout.masks[i]});
  }
  return places;
}

Size block_size(const Autotile& autotile) {
  if (!autotile.rim.empty()) return {};
  return layout_of(autotile).form == Form::Box ? autotile.size : layout_of(autotile).size;
}

std::vector<int> indexes_of(const Autotile& autotile, int columns) {
  std::vector<int> indexes = autotile.variants;
  for (const Place& place : drawn_places(autotile, columns)) indexes.push_back(place.index);
  if (layout_of(autotile).masks.empty()) {
    const auto [width, height] = block_size(autotile);
    for_each_in({0, 0, width, height},
                [&](int x, int y) { indexes.push_back(autotile.at + y * columns + x); });
  }
  std::ranges::sort(indexes);
  indexes.erase(std::unique(indexes.begin(), indexes.end()), indexes.end());
  return indexes;
}

}  // namespace seedmap::autotiles
