#include "jobs/stats/spread.h"

#include <cmath>

namespace seedmap {
namespace {

template <class Term>
double mean_over(const FigureSpread& spread, Term term) {
  double sum = 0;
  for (const auto& [figure, seeds] : spread.figures)
    sum += term(static_cast<double>(figure)) * static_cast<double>(seeds.count);
  return sum / static_cast<double>(spread.count());
}

}  // namespace

void FigureSpread::add(Seed seed, std::optional<std::int64_t> figure) {
  Seeds& seeds = figure ? figures[*figure] : wayless;
  if (seeds.count++ == 0) seeds.first = seed;
}

std::int64_t FigureSpread::count() const {
  std::int64_t sum = 0;
  for (const auto& entry : figures) sum += entry.second.count;
  return sum;
}

double FigureSpread::mean() const {
  return mean_over(*this, [](double figure) { return figure; });
}

double FigureSpread::deviation() const {
  return std::sqrt(mean_over(
      *this, [middle = mean()](double figure) { return (figure - middle) * (figure - middle); }));
}

std::int64_t FigureSpread::percentile(int percent) const {
  auto entry = figures.begin();
  const std::int64_t wanted = percent * count();
  for (std::int64_t within = entry->second.count; 100 * within < wanted;)
    within += (++entry)->second.count;
  return entry->first;
}

}  // namespace seedmap
