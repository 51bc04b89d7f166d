#include "world/shortfalls.h"

namespace seedmap {

void Shortfalls::review(Rect area) {
  for (PassId id = 0; id < std::ssize(needed_); ++id) {
    const Pass& pass = surveyor_.graph().nodes[id].pass;
    if (!needed_[id] || !pass.review) continue;
    const Names lines = pass.review(surveyor_.survey_for(id), area);
    if (lines.empty()) continue;
    const std::lock_guard lock(mutex_);
    Found& found = found_[id];
    if (Cell{area.x, area.y} < found.part) found = {{area.x, area.y}, lines[0], found.count};
    found.count += lines.size();
  }
}

Names Shortfalls::lines() const {
  const StageGraph& graph = surveyor_.graph();
  Names all;
  for (const auto& [pass, found] : found_) {
    all.push_back(fmt::format("{}: {}", graph.stages[graph.nodes[pass].stage].name, found.first));
    if (found.count > 1) all.back() += fmt::format(" (and {} more)", found.count - 1);
  }
  return all;
}

}  // namespace seedmap
