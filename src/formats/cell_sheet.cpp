#include "formats/cell_sheet.h"

#include "core/error.h"
#include "draw/class_colors.h"
#include "draw/sprite.h"
#include "draw/tile_box.h"

namespace seedmap {
namespace {

/// The most that graphics cards commonly take.
constexpr int max_texture_side = 16384;

/// Along one axis, the first cell and the number of cells that hold these pixels and cell 0. Their
/// middle is a whole number of pixels from that of cell 0, since Godot can say no less.
std::pair<int, int> cells_under(int start, int end, int side) {
  const int first = std::min(0, floor_div(start, side));
  const int count = std::max(0, floor_div(end - 1, side)) - first + 1;
  return {first, count + (count - 1) * side % 2};
}

int row_length(const Tileset& tileset) {
  int length = std::max(1, tileset.columns);
  while (tileset.columns == 0 && length * length < std::ssize(tileset.tiles)) ++length;
  return length;
}

}  // namespace

std::optional<SheetTile> sheet_tile(const Tileset& tileset, int index, Size cell) {
  const Tile& tile = tileset.tiles[index];
  if (tile.picture.pixels().empty()) return std::nullopt;
  Rect box{0, 0, cell.width, cell.height};
  if (tileset.has_art()) {
    box = drawn_box(tile, tileset, cell);
    box.y += cell.height;
  }
  const auto [left, width] = cells_under(box.x, box.right(), cell.width);
  const auto [top, height] = cells_under(box.y, box.bottom(), cell.height);
  return SheetTile{&tileset, index, box, {left, top, width, height}};
}

CellSheet::CellSheet(std::vector<SheetTile> tiles, CellLayout cell)
    : tiles_(std::move(tiles)), cell_(cell) {
  if (lay_out(true) || lay_out(false)) return;
  refuse(
      "drawn on cells of {} x {} pixels, the tiles of \"{}\" take a sheet past the limit of {} "
      "pixels; lower \"cell\", or use fewer tiles",
      cell.size.width, cell.size.height, tiles_.back().tileset->name, max_image_pixels);
}

bool CellSheet::lay_out(bool keeps_rows) {
  const Size most{max_texture_side / cell_.size.width / (keeps_rows ? 1 : 2),
                  max_texture_side / cell_.size.height};
  grid_ = {1, 1};
  Cell next;
  const Tileset* tileset = nullptr;
  int length = 0;
  int in_row = 0;
  for (SheetTile& tile : tiles_) {
    const bool is_first = std::exchange(tileset, tile.tileset) != tile.tileset;
    const bool row_ends = keeps_rows && (is_first || in_row == length);
    if (is_first) length = row_length(*tileset);
    if (next.x > 0 && (row_ends || next.x + tile.cells.width > most.width)) {
      next = {0, grid_.height};
      in_row = 0;
    }
    tile.place = next;
    next.x += tile.cells.width;
    ++in_row;
    grid_ = {std::max(grid_.width, next.x), std::max(grid_.height, next.y + tile.cells.height)};
    if (grid_.width > most.width || grid_.height > most.height) return false;
  }
  return size().area() <= max_image_pixels;
}

Rect CellSheet::region_of(const SheetTile& tile) const {
  const auto [width, height] = cell_.size;
  return {tile.place.x * width, tile.place.y * height, tile.cells.width * width,
          tile.cells.height * height};
}

Image CellSheet::draw() const {
  Image sheet(size());
  for (const SheetTile& tile : tiles_) {
    const Image& own = tile.tile().picture;
    sheet.paste(tile.tileset->has_art() ? resized(own, tile.box.size()) : swatch(own(0, 0), cell_),
                {(tile.place.x - tile.cells.x) * cell_.size.width + tile.box.x,
                 (tile.place.y - tile.cells.y) * cell_.size.height + tile.box.y});
  }
  return sheet;
}

}  // namespace seedmap
