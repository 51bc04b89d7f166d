#include "jobs/load_cost.h"

#include <ctime>

#include "world/load_watcher.h"

namespace seedmap {
namespace {

/// Each part with its share of the time, the dearest first.
std::multimap<double, std::string, std::greater<>> shares_of_loading(
    const Recipe& recipe, const std::function<double()>& clock) {
  std::map<std::string, double> taken;
  std::string at_work = rest_of_loading;
  const double start = clock();
  double since = start;
  const auto turn_to = [&](const std::string& part) {
    const double now = clock();
    taken[at_work] += now - since;
    at_work = part;
    since = now;
  };
  load_recipe(recipe.file, recipe.overrides, {nullptr, recipe.overrides.size()}, turn_to);
  turn_to("");

  std::multimap<double, std::string, std::greater<>> shares;
  for (const auto& [part, time] : taken) {
    if (time > 0) shares.emplace(time / (since - start), part);
  }
  return shares;
}

}  // namespace

double processor_milliseconds() {
  return 1000 * static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

std::string describe_load_cost(const Recipe& recipe, double milliseconds,
                               const std::function<double()>& clock) {
  constexpr double noticeable_milliseconds = 100;
  constexpr double noticeable_share = 0.2;
  if (milliseconds < noticeable_milliseconds) return "";
  Names lines = {fmt::format(
      "loading the file takes {:.0f} ms on one thread; a game pays that once, before its first "
      "chunk",
      milliseconds)};
  for (const auto& [share, part] : shares_of_loading(recipe, clock)) {
    if (lines.size() == 1 || share >= noticeable_share)
      lines.push_back(fmt::format("  {} takes {:.0f}% of it", part, 100 * share));
  }
  return join(lines, "\n") + '\n';
}

}  // namespace seedmap
