#include "stages/wfc/endless/endless.h"

#include "algorithms/wfc/endless/trial.h"
#include "stages/wfc/endless/tracing.h"

namespace seedmap::wfc {
namespace {

PassId add_background(const Setup& setup, StageBuilder& builder) {
  Background background = setup.background.value();
  const std::optional<TerrainGraph>& terrains = setup.terrains;
  // A block's margin has room for the step from the layout down to the hub, and for no more.
  const Preference near_hub = [&](Cell, int shape) {
    return terrains->distance(terrains->wanted_throughout(terrains->hub()), shape);
  };
  join_stamps(setup.stamps, setup.pins, *setup.rules, terrains ? near_hub : nullptr, background);
  return builder.add({{}, [background](const Job& job) { background.fill(job.area, job.out); }});
}

}  // namespace

PassId add_endless(const Setup& setup, StageBuilder& builder) {
  if (setup.layout && !builder.mask() && setup.stamps.empty()) {
    if (const auto traced = tracing(setup.terrains.value(), *setup.layout))
      return builder.add(*traced);
  }
  const auto filler = std::make_shared<Filler>(
      Filler{setup.rules, setup.phases, setup.terrains, setup.pins.limits});
  if (!setup.layout) filler->foresight = least_foresight(*filler, setup.background.value());
  const std::optional<PassId> mask = builder.mask();
  const auto solve_block = [filler, mask](const Job& job) {
    const Surroundings around{job.input(0), mask ? &job.input(1) : nullptr,
                              filler->terrains ? &job.input(job.inputs.size() - 1) : nullptr};
    ++job.tally.tried;
    if (!filler->fill(job.area, job.seed, around, job.out)) ++job.tally.failed;
  };

  PassId earlier = add_background(setup, builder);
  for (int phase = 0; phase < phase_count; ++phase) {
    std::vector<Read> reads = {{earlier, 1}};
    if (mask) reads.push_back({*mask, 0});
    // The ring's cells want terrains from one cell further out.
    if (setup.layout) reads.push_back({*setup.layout, 2});
    earlier = builder.add({reads, solve_block, setup.phases.patches(phase)});
  }
  return earlier;
}

}  // namespace seedmap::wfc
