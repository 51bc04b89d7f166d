#include "world/stalls.h"

#include <set>

namespace seedmap {
namespace {

std::set<PassId> with_sources(const StageGraph& graph, PassId last) {
  std::set<PassId> all = {last};
  for (PassId pass = last; pass >= 0; --pass) {
    if (!all.contains(pass)) continue;
    for (const PassId source : graph.nodes[pass].sources()) all.insert(source);
  }
  return all;
}

/// A finding's own estimate counts once for each pass that goes into it. Looks that lie close
/// together share their findings, so they cost no more than their whole extent does.
std::int64_t steps_of_looks(const StageGraph& graph, PassId asker, const Work& work, Tick tick) {
  if (work.looks == 0) return 0;
  std::int64_t steps = 0;
  for (const PassId id : with_sources(graph, asker)) {
    const Pass& pass = graph.nodes[id].pass;
    if (!pass.find || !pass.work) continue;
    steps += std::ssize(with_sources(graph, id)) *
             std::min(work.looks * pass.work({work.extent.x, work.extent.y, 1, 1}, tick).steps,
                      pass.work(work.extent, tick).steps);
  }
  return steps;
}

}  // namespace

void refuse_stalls(const StageGraph& graph, const std::vector<bool>& needed, Rect window,
                   Tick tick) {
  constexpr std::int64_t steps_per_second = 1'000'000'000;
  const std::int64_t most_steps = std::max(10 * steps_per_second, 4096 * window.area());

  for (std::size_t id = 0; id < needed.size(); ++id) {
    if (!needed[id] || !graph.nodes[id].pass.work) continue;
    Work work = graph.nodes[id].pass.work(window, tick);
    work.steps += steps_of_looks(graph, static_cast<PassId>(id), work, tick);
    if (work.steps <= most_steps) continue;
    work.setting.fail(
        fmt::format("this would take some {} seconds: {}. To wait for it, set \"patient\": true at "
                    "the top of the file",
                    work.steps / steps_per_second, work.advice));
  }
}

}  // namespace seedmap
