#include "algorithms/noise/regions.h"

#include <vector>

namespace seedmap {
namespace {

constexpr int place_bits = 12;
constexpr int place_mask = (1 << place_bits) - 1;

/// Little enough for the nearest centre to be one of the four around a cell.
constexpr int most_offset = 3 * (1 << place_bits) / 10;

}  // namespace

Regions::Regions(Seed seed, int side, Rect area)
    : side_(side),
      area_(area),
      centres_(BlockGrid{side}.blocks_over(area).padded(2)),
      warp_({.period = 2 * side, .octaves = 4, .gain = 36000}, 1 << place_bits, seed, area) {
  const Seed centre_seed = label(seed, "centres");
  for_each_in(rect(), [&](int x, int y) {
    Stream stream(cell_value(centre_seed, x, y));
    const auto offset = [&] {
      return x == 0 && y == 0 ? 0 : static_cast<int>(stream.between(-most_offset, most_offset));
    };
    centres_(x, y) = {offset(), offset()};
  });
}

Cell Regions::centre_of(Block region) const {
  const Offset offset = centres_(region.x, region.y);
  return {region.x * side_ + (offset.x * side_ >> place_bits),
          region.y * side_ + (offset.y * side_ >> place_bits)};
}

int Regions::along(int cells) const {
  return static_cast<int>((std::int64_t{cells} << place_bits) / side_);
}

/// Of the square's four corners, numbered in row order, the one whose centre is nearest.
inline int Regions::nearest_corner(Block square, Offset within) const {
  // The corner rides in the low bits of the distance, so that a minimum picks it without branches.
  const auto ranked = [&](int corner) {
    const Offset centre = centres_(square.x + corner % 2, square.y + corner / 2);
    const int dx = centre.x + (corner % 2 << place_bits) - within.x;
    const int dy = centre.y + (corner / 2 << place_bits) - within.y;
    return (dx * dx + dy * dy) * 4 + corner;
  };
  return std::min(std::min(ranked(0), ranked(1)), std::min(ranked(2), ranked(3))) & 3;
}

Block Regions::region_at(Cell cell) const {
  const int across = along(cell.x - rect().x * side_) + warp_.shift_x(cell.x, cell.y);
  const int down = along(cell.y - rect().y * side_) + warp_.shift_y(cell.x, cell.y);
  const Block square{rect().x + (across >> place_bits), rect().y + (down >> place_bits)};
  const int corner = nearest_corner(square, {across & place_mask, down & place_mask});
  return {square.x + corner % 2, square.y + corner / 2};
}

void Regions::paint(const Values& values, Cells& out) const {
  const Rect regions = rect();
  std::vector<int> columns;
  for (int x = area_.x; x < area_.right(); ++x) columns.push_back(along(x - regions.x * side_));

  for (int y = area_.y; y < area_.bottom(); ++y) {
    const int row = along(y - regions.y * side_);
    for (int x = area_.x; x < area_.right(); ++x) {
      const int across = columns[x - area_.x] + warp_.shift_x(x, y);
      const int down = row + warp_.shift_y(x, y);
      const Block square{regions.x + (across >> place_bits), regions.y + (down >> place_bits)};
      const std::uint8_t* upper = &values(square.x, square.y);
      const std::uint8_t* lower = upper + regions.width;
      const bool uniform = upper[0] == upper[1] && upper[0] == lower[0] && upper[0] == lower[1];
      const int corner =
          uniform ? 0 : nearest_corner(square, {across & place_mask, down & place_mask});
      out(x, y) = static_cast<std::uint16_t>(1 + upper[corner / 2 * regions.width + corner % 2]);
    }
  }
}

}  // namespace seedmap
