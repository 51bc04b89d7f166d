#include "world/shortfalls.h"

#include "stages/choice.h"

namespace seedmap {

Shortfalls::Shortfalls(WorldSurveyor& surveyor, const std::vector<int>& wanted,
                       const std::vector<int>& exported)
    : surveyor_(surveyor), is_shown_(surveyor.graph().nodes.size()) {
  const StageGraph& graph = surveyor.graph();
  const auto working = [&](PassId pass) {
    return graph.on_floor(pass, surveyor.key().floor.value_or(1));
  };
  std::vector<bool> is_needed(is_shown_.size());
  for (const int stage : wanted) {
    const PassId pass = working(graph.stages[stage].layer.pass);
    is_needed[pass] = true;
    if (std::ranges::count(exported, stage) > 0) is_shown_[pass] = true;
  }
  std::vector<bool> is_read(is_shown_.size());
  for (auto id = static_cast<PassId>(is_shown_.size()) - 1; id >= 0; --id) {
    if (!is_needed[id] && !is_read[id]) continue;
    const StageGraph::Node& node = graph.nodes[id];
    std::vector<PassId> sources = node.sources();
    for (const PassId source : sources) is_read[working(source)] = true;
    if (!is_read[id]) is_shown_[id] = true;
    if (!is_shown_[id]) continue;
    if (ThemeChoice::is_made_by(node.pass))
      sources = {sources[ThemeChoice::chosen_read(surveyor.survey_for(id))]};
    for (const PassId source : sources) is_shown_[working(source)] = true;
  }
}

void Shortfalls::review(Rect area) {
  for (PassId id = 0; id < std::ssize(is_shown_); ++id) {
    const Pass& pass = surveyor_.graph().nodes[id].pass;
    if (!is_shown_[id] || !pass.review) continue;
    const Names lines = pass.review(surveyor_.survey_for(id), area);
    if (lines.empty()) continue;
    const std::lock_guard lock(mutex_);
    Found& found = found_[id];
    // A line that names no place comes again in each part.
    if (lines == Names{found.first}) continue;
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
