#include "stages/findings.h"

#include "stages/object_tiles.h"

namespace seedmap {

Pass listing_pass(std::vector<PassId> lookups, Lister list) {
  const auto list_and_draw = [list](const Job& job) {
    job.objects = list(job.survey, job.area);
    draw_objects(job);
  };
  return {.reads = {},
          .compute = list_and_draw,
          .makes_objects = true,

          .lookups = std::move(lookups),
          .list = std::move(list)};
}

}  // namespace seedmap
