#include "stages/wfc/layout/boxing.h"

#include "algorithms/boxes/largest_boxes.h"
#include "algorithms/wfc/endless/phases.h"

namespace seedmap::wfc {
namespace {

constexpr int least_box_side = 2;
constexpr int most_box_side = 28;
/// A box belongs to the block that holds its middle, and lies within that block's margin.
constexpr Phases box_phases{32, most_box_side / 2};
/// A block plans its neighbours' boxes too, so that it leaves room for them and no join shows.
constexpr int box_foresight = most_box_side / 2;

/// Input 0 marks the boxes of the earlier phases, and input 1 is the layout.
void mark_boxes(const std::vector<int>& outside, const Job& job) {
  const Rect seen = job.area.padded(box_foresight);
  Grid<std::uint8_t> free(seen);
  for_each_in(seen, [&](int x, int y) { free(x, y) = outside[job.input(1)(x, y)] != 0; });
  for_each_in(seen, [&](int x, int y) {
    if (job.input(0)(x, y) != 0) free.fill(Rect{x, y, 1, 1}.padded(1).overlap(seen), 0);
  });
  job.out.copy(job.input(0), job.area);
  const Rect block = job.area.padded(-box_phases.margin);
  for (const Rect box : largest_boxes(std::move(free), least_box_side, most_box_side)) {
    if (block.contains({box.x + box.width / 2, box.y + box.height / 2})) job.out.fill(box, 1);
  }
}

}  // namespace

PassId add_boxing(PassId layout, const std::vector<int>& outside, StageBuilder& builder) {
  PassId boxes = builder.add({{}, [](const Job& job) { job.out.fill(job.area, 0); }});
  for (int phase = 0; phase < phase_count; ++phase) {
    boxes = builder.add({{{boxes, box_foresight}, {layout, box_foresight}},
                         [outside](const Job& job) { mark_boxes(outside, job); },
                         box_phases.patches(phase)});
  }
  const auto keep_boxes = [outside](const Job& job) {
    for_each_in(job.area, [&](int x, int y) {
      const std::uint16_t terrain = job.input(1)(x, y);
      const bool stays = outside[terrain] == 0 || job.input(0)(x, y) != 0;
      job.out(x, y) = stays ? terrain : static_cast<std::uint16_t>(outside[terrain]);
    });
  };
  return builder.add({{{boxes}, {layout}}, keep_boxes});
}

}  // namespace seedmap::wfc
