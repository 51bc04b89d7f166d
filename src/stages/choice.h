// A pass that takes just one of its reads, by the floor's theme. The world does not warn of the
// rest.
#pragma once

#include "stages/pass.h"

namespace seedmap {

/// The `compute` of such a pass. It has a read for each theme, and looks up the theme's pass.
struct ThemeChoice {
  std::function<void(const Job&, std::size_t read)> take;

  static bool is_made_by(const Pass& pass) { return pass.compute.target<ThemeChoice>() != nullptr; }

  static std::size_t chosen_read(const Survey& survey) {
    // One fixed cell decides, since a theme with a `where` is not the same in every window.
    return std::max<std::size_t>(1, survey.sample(survey.lookups[0], {0, 0, 1, 1})(0, 0)) - 1;
  }

  void operator()(const Job& job) const { take(job, chosen_read(job.survey)); }
};

}  // namespace seedmap
