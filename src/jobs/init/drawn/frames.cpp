#include "jobs/init/drawn/frames.h"

namespace seedmap::init {

int remove_frame(Grid<int>& sheet) {
  constexpr int thickest = 3;
  const Rect area = sheet.rect();
  const auto ring_of = [&](int x, int y) {
    return std::min({x - area.x, y - area.y, area.right() - 1 - x, area.bottom() - 1 - y});
  };
  // By stack, the innermost ring that has it.
  std::vector<int> depths(std::ranges::max(sheet.values()) + 1);
  for_each_in(area, [&](int x, int y) {
    if (sheet(x, y) != no_stack) depths[sheet(x, y)] = std::max(depths[sheet(x, y)], ring_of(x, y));
  });
  for (int thickness = thickest; thickness > 0; --thickness) {
    if (std::min(area.width, area.height) < 8 * thickness) continue;
    const auto is_frame = [&](int stack) { return stack != no_stack && depths[stack] < thickness; };
    // By ring. Gates and a missing side leave two thirds.
    std::array<int, thickest> votes{};
    for_each_in(area, [&](int x, int y) {
      if (ring_of(x, y) < thickness) votes[ring_of(x, y)] += is_frame(sheet(x, y)) ? 1 : -2;
    });
    if (std::ranges::min(votes) < 0) continue;
    std::ranges::replace_if(sheet.values(), is_frame, no_stack);
    return thickness;
  }
  return 0;
}

}  // namespace seedmap::init
