#include "stages/loot/pool.h"

namespace seedmap::loot {

void Pool::add(int item, Weight weight, bool same_name_as_last) {
  if (!same_name_as_last) name_starts_.push_back(static_cast<int>(items_.size()));
  items_.push_back(item);
  running_totals_.push_back(running_totals_.back() + weight);
}

int Pool::pick(Draw draw, std::vector<Taken>& taken) const {
  Weight left = running_totals_.back();
  for (const Taken& stretch : taken) left -= stretch.weight;
  Weight share = scale_draw(draw, left);
  for (const Taken& stretch : taken) share += stretch.start <= share ? stretch.weight : 0;
  const auto entry = static_cast<int>(std::ranges::upper_bound(running_totals_, share) -
                                      running_totals_.begin() - 1);
  take(entry, taken);
  return items_[entry];
}

void Pool::take(int entry, std::vector<Taken>& taken) const {
  const auto next = std::ranges::upper_bound(name_starts_, entry);
  const Weight start = running_totals_[*(next - 1)];
  const Taken stretch{start,
                      running_totals_[next == name_starts_.end() ? items_.size() : *next] - start};
  taken.insert(std::upper_bound(taken.begin(), taken.end(), stretch), stretch);
}

}  // namespace seedmap::loot
