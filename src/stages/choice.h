// How a `choose` stage picks its layout. The world asks too, so as not to warn of the others.
#pragma once

#include "stages/survey.h"

namespace seedmap {

constexpr const char* choosing_kind = "choose";

/// The pass of that stage which looks up the theme has a read for each theme. This is the index of
/// the one that counts.
inline std::size_t chosen_read(const Survey& survey) {
  // One fixed cell decides, since a theme with a `where` is not the same in every window.
  return std::max<std::size_t>(1, survey.sample(survey.lookups[0], {0, 0, 1, 1})(0, 0)) - 1;
}

}  // namespace seedmap
