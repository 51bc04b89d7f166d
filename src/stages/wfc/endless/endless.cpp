#include "stages/wfc/endless/endless.h"

#include "algorithms/wfc/endless/stagger.h"
#include "algorithms/wfc/endless/stirring.h"
#include "algorithms/wfc/endless/trial.h"
#include "stages/wfc/endless/tracing.h"

namespace seedmap::wfc {
namespace {

PassId add_background(Background background, const Setup& setup, StageBuilder& builder) {
  const std::optional<TerrainGraph>& terrains = setup.terrains;
  // A block's margin has room for the step from the layout down to the hub, and for no more.
  const Preference near_hub = [&](Cell, int shape) {
    return terrains->distance(terrains->wanted_throughout(terrains->hub()), shape);
  };
  join_stamps(setup.stamps, setup.pins, *setup.rules, terrains ? near_hub : nullptr, background);
  return builder.add({{}, [background](const Job& job) { background.fill(job.area, job.out); }});
}

/// Each seed takes it from another place, or all would have the same streets. Stamps hold it fast.
PassId add_stirred(Background background, const Setup& setup, StageBuilder& builder) {
  if (!setup.stamps.empty()) return add_background(std::move(background), setup, builder);
  const auto fill = [background = std::move(background)](const Job& job) {
    Stream stream(label(job.seed, "background"));
    const Cell shift{static_cast<int>(stream.below(background.period.width)),
                     static_cast<int>(stream.below(background.period.height))};
    background.fill(job.area, job.out, shift);
  };
  return builder.add({{}, fill});
}

PassId add_staggered(const Setup& setup, StageBuilder& builder) {
  const Background& pattern = setup.background.value();
  const std::optional<PassId> mask = builder.mask();
  const Tactics tactics = quickest_tactics(*setup.rules, pattern, setup.phases.block);
  const bool stirs = setup.method == Method::Stirred;
  const Stagger stagger(setup.phases, stirs ? row_phases : diagonal_phases);
  const auto filler =
      std::make_shared<StaggeredFiller>(StaggeredFiller{setup.rules, setup.pins.limits, tactics});
  const auto solve_block = [filler, stagger, mask](const Job& job) {
    Stream stream(block_seed(job.seed, stagger.block_in(job.area)));
    job.out.copy(job.input(0), job.area);
    ++job.tally.tried;
    if (!filler->fill(job.area.padded(-1), stream, mask ? &job.input(1) : nullptr, job.out))
      ++job.tally.failed;
  };
  const auto block_with_ring = [stagger](Rect patch, Seed seed) {
    return stagger.cells_of(stagger.block_in(patch), seed).padded(1);
  };

  PassId earlier = stirs ? add_stirred(stirred(pattern, {setup.rules, {}, tactics}), setup, builder)
                         : add_background(pattern, setup, builder);
  for (int phase = 0; phase < phase_count; ++phase) {
    std::vector<Read> reads = {{earlier}};
    if (mask) reads.push_back({*mask});
    earlier = builder.add({.reads = reads,
                           .compute = solve_block,
                           .patches = stagger.patches(phase),
                           .part_of_patch = block_with_ring});
  }
  return earlier;
}

}  // namespace

PassId add_endless(const Setup& setup, StageBuilder& builder) {
  if (setup.method != Method::Aligned && !setup.layout) return add_staggered(setup, builder);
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

  PassId earlier = add_background(setup.background.value(), setup, builder);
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
