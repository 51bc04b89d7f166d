#include "formats/history_json.h"

#include <fmt/ranges.h>

#include "formats/layout.h"

namespace seedmap {

void write_history(const std::vector<StageHistory>& histories, const World& world, Tick last,
                   const Sink& sink) {
  sink(
      fmt::format("{{\n  \"format\": {},\n  \"seed\": {},\n  \"ticks\": [{}, {}],\n  \"layers\": [",
                  layout_version, world.seed, world.tick, last));
  for (const StageHistory& history : histories) {
    sink(fmt::format("{}\n    {{\"name\": {}, \"classes\": {}, \"regions\": [",
                     &history == histories.data() ? "" : ",", json_string(history.stage->name),
                     json_list(history.stage->layer.classes)));
    for (const RegionHistory& region : history.regions) {
      sink(fmt::format("{}\n      {{\"region\": [{}, {}], \"cell\": [{}, {}], \"states\": [{}]}}",
                       &region == history.regions.data() ? "" : ",", region.region.x,
                       region.region.y, region.cell.x, region.cell.y,
                       fmt::join(region.states, ",")));
    }
    sink("\n    ]}");
  }
  sink("\n  ]\n}\n");
}

}  // namespace seedmap
