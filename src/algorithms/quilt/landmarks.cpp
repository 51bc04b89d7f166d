#include "algorithms/quilt/landmarks.h"

#include <bit>
#include <numeric>

#include "algorithms/quilt/shares.h"

namespace seedmap::quilt {
namespace {

/// By kin, in how many places far from each other it was drawn.
std::vector<int> count_places(const Fabric& fabric, std::span<const Cells> sheets) {
  constexpr int reach = 10;
  constexpr int enough = 64;
  std::vector<int> counts(fabric.kin.size());
  for (const Cells& sheet : sheets) {
    std::vector<std::vector<Cell>> places(counts.size());
    for_each_in(sheet.rect(), [&](int x, int y) {
      const int kin = fabric.kin[fabric.motifs[sheet(x, y)].stack];
      const auto is_near = [&](Cell place) { return square_around(place, reach).contains({x, y}); };
      if (sheet(x, y) == 0 || counts[kin] == enough || std::ranges::any_of(places[kin], is_near))
        return;
      places[kin].push_back({x, y});
      ++counts[kin];
    });
  }
  return counts;
}

}  // namespace

void thin_landmarks(Fabric& fabric, std::size_t sheets) {
  constexpr int most_moved_percent = 15;
  const std::span<const Cells> drawings = std::span(fabric.sheets).first(sheets);
  std::int64_t area = 0;
  for (const Cells& sheet : drawings)
    area += sheet.rect().area() - std::ranges::count(sheet.values(), 0);
  const std::vector<int> places = count_places(fabric, drawings);
  fabric.wanted.clear();
  for (const int count : fabric.drawn) fabric.wanted.push_back(Fabric::whole_cell * count);
  std::vector<std::int64_t> spare(fabric.wanted.size());
  for (std::size_t stack = 0; stack < spare.size(); ++stack) {
    // A stretch has room for as many copies of it as the drawings have places.
    const std::int64_t room = area * std::max(1, places[fabric.kin[stack]]);
    spare[stack] = fabric.wanted[stack] * std::max<std::int64_t>(0, Shares::stretch_area - room) /
                   Shares::stretch_area;
  }
  const std::int64_t all =
      std::accumulate(fabric.wanted.begin(), fabric.wanted.end(), std::int64_t{0});
  const std::int64_t all_spare = std::accumulate(spare.begin(), spare.end(), std::int64_t{1});
  const std::int64_t moved = std::min(all_spare, all * most_moved_percent / 100);
  for (std::size_t stack = 0; stack < spare.size(); ++stack)
    fabric.wanted[stack] -= static_cast<int>(spare[stack] * moved / all_spare);
}

void cut_out_landmarks(Fabric& fabric, std::size_t first_sheet) {
  constexpr int once_each_way = 2;
  std::vector<int> by_kin(fabric.kin.size());
  for (std::size_t stack = 0; stack < by_kin.size(); ++stack)
    by_kin[fabric.kin[stack]] += fabric.drawn[stack];
  const auto is_unique = [&](MotifId motif) {
    return by_kin[fabric.kin[fabric.motifs[motif].stack]] <= once_each_way;
  };
  for (Cells& sheet : std::span(fabric.sheets).subspan(first_sheet))
    std::ranges::replace_if(sheet.values(), is_unique, MotifId{0});
}

Cells with_plain_rim(const Cells& square, const Fabric& fabric) {
  constexpr int shared_reach = 2;
  const int side = square.rect().width;
  const Cells around = repeated(square, Rect{0, 0, 2 * side, 2 * side}.padded(shared_reach));
  const auto rarity = [&](Rect area) {
    int sum = 0;
    for_each_in(area, [&](int x, int y) {
      sum +=
          std::countl_zero(static_cast<unsigned>(fabric.drawn[fabric.motifs[around(x, y)].stack]));
    });
    return sum;
  };
  std::vector<int> columns(side);
  std::vector<int> rows(side);
  for (int line = 0; line < side; ++line) {
    columns[line] = rarity({line - shared_reach, 0, 2 * shared_reach, side});
    rows[line] = rarity({0, line - shared_reach, side, 2 * shared_reach});
  }
  const Cell corner{static_cast<int>(std::ranges::min_element(columns) - columns.begin()),
                    static_cast<int>(std::ranges::min_element(rows) - rows.begin())};
  Cells shifted(square.rect());
  for_each_in(square.rect(),
              [&](int x, int y) { shifted(x, y) = around(corner.x + x, corner.y + y); });
  return shifted;
}

}  // namespace seedmap::quilt
