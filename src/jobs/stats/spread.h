// How one figure is spread over many seeds.
#pragma once

#include <map>

#include "jobs/search/condition.h"

namespace seedmap {

struct FigureSpread {
  /// The seeds that give one figure.
  struct Seeds {
    std::int64_t count = 0;
    Seed first = 0;
  };

  const Measure* measure;
  std::optional<int> floor;
  std::map<std::int64_t, Seeds> figures{};
  /// Those in which a distance has no way.
  Seeds wayless{};

  void add(Seed seed, std::optional<std::int64_t> figure);

  /// The seeds that have a figure. The others below need at least one.
  std::int64_t count() const;
  double mean() const;
  double deviation() const;
  /// The least figure that at least so many percent of the seeds do not exceed.
  std::int64_t percentile(int percent) const;
};

}  // namespace seedmap
