#include "algorithms/quilt/margins.h"

#include <numeric>

namespace seedmap::quilt {

void trim_margins(Fabric& fabric, std::size_t sheets) {
  constexpr int breathing_room = 10;
  constexpr int most_lost_percent = 20;
  const int plain = fabric.motifs[plain_motifs(fabric).front()].stack;
  std::int64_t margin = 0;
  for (const Cells& sheet : std::span(fabric.sheets).first(sheets)) {
    const auto is_plain = [&](int x, int y) {
      return sheet(x, y) != 0 && fabric.motifs[sheet(x, y)].stack == plain;
    };
    Rect content;
    for_each_in(sheet.rect(), [&](int x, int y) {
      if (sheet(x, y) != 0 && !is_plain(x, y)) content = content.joined({x, y, 1, 1});
    });
    for_each_in(sheet.rect(), [&](int x, int y) {
      margin += is_plain(x, y) && !content.padded(breathing_room).contains({x, y});
    });
  }
  const std::int64_t all =
      std::accumulate(fabric.drawn.begin(), fabric.drawn.end(), std::int64_t{0});
  const std::int64_t rest = all - fabric.drawn[plain];
  if (rest == 0) return;
  // With fewer cells in all, the share of the rest would grow by more than is allowed.
  const std::int64_t fewest = 100 * rest * all / (100 * rest + most_lost_percent * all);
  fabric.drawn[plain] -= static_cast<int>(std::min(margin, all - std::max(fewest, rest + 1)));
}

}  // namespace seedmap::quilt
