#include "algorithms/noise/regions.h"

#include <vector>

#include "core/strips.h"
#include "core/vectors.h"

namespace seedmap {
namespace {

constexpr int place_bits = 12;
constexpr int place_mask = (1 << place_bits) - 1;

/// Little enough for the nearest centre to be one of the four around a cell.
constexpr int most_offset = 3 * (1 << place_bits) / 10;

/// A run is painted so many cells at once. The next run overwrites those that are its own.
constexpr int run_strip = 16;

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

Regions::Corners Regions::corners_of(Block square) const {
  Corners corners{};
  for (int corner = 0; corner < 4; ++corner) {
    const Offset centre = centres_(square.x + corner % 2, square.y + corner / 2);
    corners[corner] = {centre.x + (corner % 2 << place_bits),
                       centre.y + (corner / 2 << place_bits)};
  }
  return corners;
}

inline int Regions::nearest_corner(const Corners& corners, Offset within) {
  // The corner rides in the low bits of the distance, so that a minimum picks it without branches.
  const auto ranked = [&](int corner) {
    const int dx = corners[corner].x - within.x;
    const int dy = corners[corner].y - within.y;
    return (dx * dx + dy * dy) * 4 + corner;
  };
  return std::min(std::min(ranked(0), ranked(1)), std::min(ranked(2), ranked(3))) & 3;
}

Block Regions::region_at(Cell cell) const {
  const int across = along(cell.x - rect().x * side_) + warp_.shift_x(cell.x, cell.y);
  const int down = along(cell.y - rect().y * side_) + warp_.shift_y(cell.x, cell.y);
  const Block square{rect().x + (across >> place_bits), rect().y + (down >> place_bits)};
  const int corner = nearest_corner(corners_of(square), {across & place_mask, down & place_mask});
  return {square.x + corner % 2, square.y + corner / 2};
}

void Regions::paint_run(const Values& values, const int* across, const int* down, int count,
                        int* __restrict painted) const {
  const Block square{rect().x + (*across >> place_bits), rect().y + (*down >> place_bits)};
  const std::uint8_t* upper = &values(square.x, square.y);
  const std::uint8_t* lower = upper + rect().width;
  const std::array<int, 4> value = {upper[0], upper[1], lower[0], lower[1]};
  if (((value[0] ^ value[1]) | (value[0] ^ value[2]) | (value[0] ^ value[3])) == 0) {
    for (int start = 0; start < count; start += run_strip)
      std::fill_n(painted + start, run_strip, value[0]);
    return;
  }
  const Corners corners = corners_of(square);
  for (int start = 0; start < count; start += run_strip) {
    for (int i = start; i < start + run_strip; ++i) {
      const int corner = nearest_corner(corners, {across[i] & place_mask, down[i] & place_mask});
      const int above = corner & 1 ? value[1] : value[0];
      const int below = corner & 1 ? value[3] : value[2];
      painted[i] = corner & 2 ? below : above;
    }
  }
}

/// The warp is smooth, so a row falls into runs of cells that lie in one square of four centres.
void Regions::paint(const Values& values, Cells& out) const {
  const int width = area_.width;
  std::vector<int> columns;
  for (int x = area_.x; x < area_.right(); ++x) columns.push_back(along(x - rect().x * side_));
  std::vector<int> acrosses(width + run_strip);
  std::vector<int> downs(width + run_strip);
  std::vector<int> painted(width + run_strip);

  vectorised([&, across = acrosses.data(), down = downs.data()] {
    for (int y = area_.y; y < area_.bottom(); ++y) {
      const int row = along(y - rect().y * side_);
      const Warp::Row shifts = warp_.row(area_.x, y);
      for_each_strip<32>(width, [&](int start, auto count) {
        for (int i = start; i < start + count; ++i) across[i] = columns[i] + shifts.shift_x(i);
        for (int i = start; i < start + count; ++i) down[i] = row + shifts.shift_y(i);
      });
      int first = 0;
      const auto end_run = [&](int last) {
        paint_run(values, across + first, down + first, last + 1 - first, &painted[first]);
        first = last + 1;
      };
      const auto ends_run = [=](int i) {
        return ((across[i] ^ across[i + 1]) | (down[i] ^ down[i + 1])) > place_mask;
      };
      for_each_passing(width, ends_run, end_run);
      if (first < width) end_run(width - 1);
      for_each_strip<32>(width, [&, cells = &out(area_.x, y)](int start, auto count) {
        for (int i = start; i < start + count; ++i)
          cells[i] = static_cast<std::uint16_t>(1 + painted[i]);
      });
    }
  });
}

}  // namespace seedmap
