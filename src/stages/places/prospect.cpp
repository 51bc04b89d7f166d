#include "stages/places/prospect.h"

namespace seedmap {

bool Spread::has_room_for(Cell cell) const {
  const std::int64_t least = std::int64_t{squares_.side} * squares_.side;
  bool is_free = true;
  for_each_in(squares_.blocks_over(square_around(cell, squares_.side - 1)), [&](int x, int y) {
    const auto found = cells_.find({x, y});
    if (found == cells_.end()) return;
    for (const Cell other : found->second) is_free &= squared_distance(cell, other) >= least;
  });
  return is_free;
}

Prospect::Prospect(const Plan& plan, const Survey& survey, Stream& stream)
    : plan_(plan),
      survey_(survey),
      stream_(stream),
      step_(Lattice{plan.fineness}.steps_over(std::max(plan.area.width, plan.area.height))) {
  // Close looks would cost more than looking at every cell.
  if (step_ == 2) step_ = 1;
  const Lattice lattice{step_};
  const Rect nodes = lattice.nodes_over(plan.area);
  const Cells meets = plan.mask ? survey.sample(*plan.mask, nodes, step_) : Cells(nodes, 1);
  for_each_in(nodes, [&](int x, int y) {
    if (meets(x, y) == 0) return;
    const Cell cell = lattice.cell_of({x, y});
    leads_.push_back({std::clamp(cell.x, plan.area.x, plan.area.right() - 1),
                      std::clamp(cell.y, plan.area.y, plan.area.bottom() - 1)});
  });
  if (const std::optional<Cell> centre = plan.nearest_to)
    std::ranges::stable_sort(leads_, {},
                             [&](Cell cell) { return -squared_distance(cell, *centre); });
}

std::optional<Cell> Prospect::next(const Filter& is_wanted) {
  while (!leads_.empty() && plan_.patience > 0) {
    if (!plan_.nearest_to)
      std::swap(leads_.back(), leads_[stream_.below(static_cast<std::uint32_t>(leads_.size()))]);
    const Cell lead = leads_.back();
    leads_.pop_back();
    if (!is_wanted(lead)) continue;
    if (step_ == 1) return lead;
    const Plan closer{plan_.mask, square_around(lead, step_).overlap(plan_.area), 32,
                      plan_.nearest_to, 2};
    if (const std::optional<Cell> found = Prospect(closer, survey_, stream_).next(is_wanted))
      return found;
    --plan_.patience;
  }
  return std::nullopt;
}

}  // namespace seedmap
