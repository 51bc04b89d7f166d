#include "algorithms/quilt/shuffle.h"

#include "algorithms/quilt/mender.h"

namespace seedmap::quilt {

Cells shuffled(const Cells& square, const Fabric& fabric, const Matcher& matcher, int patches,
               Seed seed) {
  constexpr int places_tried = 16;
  constexpr int work_per_flaw = 4000;
  constexpr std::int64_t most_work = 1 << 19;
  Stream stream(seed);
  Mender mender(fabric, matcher, square, false, stream);
  for (int attempt = 0; attempt < patches; ++attempt) {
    const int side = 3 + below(1 + below(largest_core - 2, stream), stream);
    const Cell middle = cell_in(mender.open(), stream);
    const Rect core = box_over(middle, side, stream).overlap(mender.open());
    if (const std::optional<Patch> patch =
            matcher.find(mender.canvas(), core, places_tried, stream))
      mender.try_patch(*patch, core, usual_reach(core), 0);
    mender.nudge();
  }

  // Other seams have withstood far more work than there is time for here.
  const bool meets_outside = std::ranges::count(square.values(), 0) > 0;
  std::vector<Cell> flaws = meets_outside ? mender.flaws() : std::vector<Cell>{};
  const std::int64_t share =
      std::min<std::int64_t>(most_work, work_per_flaw * std::ssize(flaws)) / 3;
  for (const int warmth : {40, 10, 0}) {
    if (flaws.empty()) break;
    mender.warmth = warmth;
    mender.mend(flaws, mender.work() + share);
    flaws = mender.flaws();
  }
  return cropped(mender.canvas(), square.rect());
}

}  // namespace seedmap::quilt
