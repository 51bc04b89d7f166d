// The `flood` stage: one value for each whole area, such as a town's block, a lake or a room.
#include "algorithms/boxes/islands.h"
#include "stages/expressions/expressions.h"

namespace seedmap {
namespace {

/// An area that fits `widest` and touches the job ends before the rim of what is read. So one that
/// the rim cuts off is too large in every window.
void flood_areas(const Job& job, int widest) {
  const Cells& values = job.input(0);
  Grid<bool> is_within(job.area.padded(widest));
  for_each_in(is_within.rect(), [&](int x, int y) { is_within(x, y) = job.input(1)(x, y) != 0; });
  job.out.fill(job.area, 0);
  for (const Island& area : islands_of(std::move(is_within))) {
    const bool fits = std::max(area.box.width, area.box.height) <= widest;
    std::uint16_t highest = 0;
    for (const Cell cell : area.cells) highest = std::max(highest, values(cell.x, cell.y));
    for (const Cell cell : area.cells) {
      if (job.area.contains(cell))
        job.out(cell.x, cell.y) = fits ? highest : values(cell.x, cell.y);
    }
  }
}

Layer build_flood(const Value& settings, StageBuilder& builder) {
  const std::optional<PassId> mask = builder.mask();
  if (!mask) settings.fail("give a \"where\" that holds in the areas, and not between them");
  const int widest = settings["widest_area"].integer();
  const PassId values = add_amount(settings["value"], 16, builder);
  return {.type = LayerType::Field,
          .pass = builder.add({.reads = {{values, widest}, {*mask, widest}},
                               .compute = [=](const Job& job) { flood_areas(job, widest); }}),
          .obeys_mask = true};
}

}  // namespace

StageKind flood_kind() {
  return {"flood",
          "A field with one value for each area: the highest within it. An area is the cells of "
          "`where` that are joined by sides, such as a block between streets.",
          {{"value", expression_type(), required, "It is kept between 0 and 1."},
           {"widest_area", type::integer(1, 128), "16",
            "In an area that is more cells across than this, each cell keeps its own value. Less "
            "is quicker."}},
          build_flood};
}

}  // namespace seedmap
