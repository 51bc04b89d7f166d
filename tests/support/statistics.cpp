#include "support/statistics.h"

#include <cmath>
#include <numeric>

namespace seedmap::test {
namespace {

std::vector<double> normalised(std::vector<double> counts) {
  const double total = std::accumulate(counts.begin(), counts.end(), 0.0);
  for (double& count : counts) count /= total;
  return counts;
}

}  // namespace

std::vector<double> shares(const Cells& cells) {
  std::vector<double> counts(1 + *std::max_element(cells.values().begin(), cells.values().end()));
  for (const std::uint16_t value : cells.values()) ++counts[value];
  return normalised(counts);
}

double correlation(const Cells& a, const Cells& b, Cell shift) {
  const Rect other = b.rect();
  const Rect area =
      a.rect().overlap({other.x - shift.x, other.y - shift.y, other.width, other.height});
  const auto mean = [&](auto term) {
    double sum = 0;
    for_each_in(area, [&](int x, int y) { sum += term(a(x, y), b(x + shift.x, y + shift.y)); });
    return sum / static_cast<double>(area.area());
  };
  const double mean_a = mean([](double u, double) { return u; });
  const double mean_b = mean([](double, double v) { return v; });
  return mean([&](double u, double v) { return (u - mean_a) * (v - mean_b); }) /
         std::sqrt(mean([&](double u, double) { return (u - mean_a) * (u - mean_a); }) *
                   mean([&](double, double v) { return (v - mean_b) * (v - mean_b); }));
}

double grid_visibility(const Cells& cells, int period) {
  const std::vector<double> overall = shares(cells);
  std::vector counts(2 * period, std::vector<double>(overall.size()));
  for_each_in(cells.rect(), [&](int x, int y) {
    ++counts[floor_mod(x, period)][cells(x, y)];
    ++counts[period + floor_mod(y, period)][cells(x, y)];
  });
  double worst = 0;
  for (const std::vector<double>& line : counts) {
    const std::vector<double> own = normalised(line);
    double distance = 0;
    for (std::size_t value = 0; value < own.size(); ++value)
      distance += std::abs(own[value] - overall[value]) / 2;
    worst = std::max(worst, distance);
  }
  return worst;
}

}  // namespace seedmap::test
