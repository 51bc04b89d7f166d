#include "jobs/stats/stats.h"

#include <set>

#include "core/error.h"
#include "core/parallel.h"
#include "jobs/search/measure.h"

namespace seedmap {
namespace {

constexpr std::size_t max_spreads = 1 << 16;

std::vector<FigureSpread> empty_spreads(const SeedStats& stats) {
  std::vector<FigureSpread> spreads;
  for (const Measure& measure : stats.measures) {
    for (const auto floor : measure.floors ? std::vector<std::optional<int>>(1) : stats.floors)
      spreads.push_back({&measure, floor});
    if (spreads.size() > max_spreads)
      refuse("the measures times the floors are past the limit of {}", max_spreads);
  }
  return spreads;
}

}  // namespace

std::vector<Measure> usual_measures(const Recipe& recipe) {
  const std::vector<Stage>& stages = recipe.graph.stages;
  const bool exports_classes = std::ranges::any_of(
      recipe.exported, [&](int stage) { return stages[stage].layer.type == LayerType::Classes; });
  std::vector<Measure> measures;
  for (int index = 0; index < std::ssize(stages); ++index) {
    const Stage& stage = stages[index];
    const Layer& layer = stage.layer;
    const bool is_exported = std::ranges::count(recipe.exported, index) > 0;
    std::set<std::string> objects;
    for (const Object& sort : layer.sorts) objects.insert({sort.type, sort.name()});
    const Names classes = is_exported || !exports_classes ? layer.classes : Names{};
    Names texts;
    if (!classes.empty() && objects.contains("entrance") && objects.contains("exit"))
      texts.push_back(fmt::format("distance({}, entrance, exit)", stage.name));
    for (const std::string& name : classes)
      texts.push_back(fmt::format("share({}, {})", stage.name, name));
    if (is_exported && layer.type == LayerType::Objects) {
      for (const std::string& name : objects)
        texts.push_back(fmt::format("count({}, {})", stage.name, name));
    }
    for (const std::string& text : texts) {
      try {
        measures.push_back(parse_measure(text, recipe));
      } catch (const InputError&) {
        continue;  // Such as a name with a comma, which no measure can spell.
      }
    }
  }
  if (measures.empty()) refuse("this has no classes or objects; say what to count with --measure");
  return measures;
}

// Seeds are measured a round at a time, so that a longer range needs no more memory.
std::vector<FigureSpread> measure_seeds(const SeedStats& stats, const SeedList& seeds,
                                        const Listener& listener) {
  std::vector<FigureSpread> spreads = empty_spreads(stats);
  std::map<std::optional<int>, std::vector<FigureSpread*>> by_floor;
  for (FigureSpread& spread : spreads) by_floor[spread.floor].push_back(&spread);
  const std::int64_t round = std::int64_t{32} * stats.threads;
  const std::int64_t total = seeds.size() * std::ssize(by_floor);
  std::int64_t done = 0;
  for (const auto& entry : by_floor) {
    const std::vector<FigureSpread*>& own = entry.second;
    for (std::int64_t first = 0; first < seeds.size(); first += round) {
      std::vector<std::vector<std::optional<std::int64_t>>> figures(
          std::min(round, seeds.size() - first));
      const auto seed_at = [&](std::size_t i) {
        return seeds[first + static_cast<std::int64_t>(i)];
      };
      parallel_for(figures.size(), stats.threads, [&](std::size_t i) {
        MeasuredWorld world(stats.recipe, {seed_at(i), stats.key.tick, entry.first}, stats.window);
        for (const FigureSpread* spread : own) figures[i].push_back(world.figure(*spread->measure));
      });
      for (std::size_t i = 0; i < figures.size(); ++i) {
        for (std::size_t k = 0; k < own.size(); ++k) own[k]->add(seed_at(i), figures[i][k]);
      }
      listener.progress("measuring", done += std::ssize(figures), total);
    }
  }
  return spreads;
}

}  // namespace seedmap
