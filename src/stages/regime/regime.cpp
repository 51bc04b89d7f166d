// The `regime` stage: a Markov chain over time for each region.
#include <set>

#include "algorithms/noise/regions.h"
#include "stages/chain_table.h"

namespace seedmap {
namespace {

constexpr int max_region_side = 256;

struct Regime {
  /// The first is for regions without a table of their own.
  std::vector<Chain> chains;
  /// By the value of the layer `by`; empty without one.
  std::vector<int> chain_of_class;
  int start;
  /// Zero if the world is one region.
  int side;

  void operator()(const Job& job) const {
    if (side == 0) {
      const int state = chains[0].state_after(start, job.seed, job.tick.value());
      job.out.fill(job.area, static_cast<std::uint16_t>(1 + state));
      return;
    }
    const Regions regions(job.seed, side, job.area);
    Regions::Values states(regions.rect());
    for_each_in(regions.rect(), [&](int x, int y) {
      states(x, y) = static_cast<std::uint8_t>(
          chain_at(regions.centre_of({x, y}), job)
              .state_after(start, block_seed(job.seed, {x, y}), job.tick.value()));
    });
    regions.paint(states, job.out);
  }

  std::vector<RegionHistory> histories(const Job& job, Tick last) const {
    const Rect area = job.area;
    if (side == 0) return {{{}, {area.x, area.y}, walk(chains[0], job.seed, job, last)}};
    const Regions regions(job.seed, side, area);
    std::vector<RegionHistory> all;
    std::set<Block> seen;
    for_each_in(area, [&](int x, int y) {
      const Block region = regions.region_at({x, y});
      if (!seen.insert(region).second) return;
      const Chain& chain = chain_at(regions.centre_of(region), job);
      all.push_back({region, {x, y}, walk(chain, block_seed(job.seed, region), job, last)});
    });
    return all;
  }

  std::vector<int> walk(const Chain& chain, Seed stream, const Job& job, Tick last) const {
    const Tick first = job.tick.value();
    return chain.states_from(chain.state_after(start, stream, first), stream, first, last);
  }

  /// As if every region had the dearest table.
  std::int64_t cost(Rect window, Tick tick) const {
    std::int64_t dearest = 0;
    for (const Chain& chain : chains) dearest = std::max(dearest, chain.cost(start, tick));
    const std::int64_t regions =
        side == 0 ? 1 : BlockGrid{side}.blocks_over(window).padded(2).area();
    return std::min(dearest, INT64_MAX / regions) * regions;
  }

  const Chain& chain_at(Cell centre, const Job& job) const {
    return chains[chain_of_class.empty() ? 0 : chain_of_class[job.input(0)(centre.x, centre.y)]];
  }
};

/// Reads the tables that depend on a region's class, and says what the pass must read for them.
Read add_class_tables(const Value& settings, Regime& regime, StageBuilder& builder) {
  const Value by = settings["by"];
  if (regime.side == 0) by.fail("the whole world has no one class; give \"region\" a size");
  const Layer layer = builder.class_layer(by);
  if (builder.changes_with_time(layer.pass)) {
    by.fail("\"{}\" changes with the tick, but a region keeps one table for good", by.text());
  }
  regime.chain_of_class.resize(layer.classes.size() + 1);
  for (const auto& [name, table] : settings["tables"].entries()) {
    regime.chain_of_class[1 + table.index_in(layer.classes, name, "class")] =
        static_cast<int>(regime.chains.size());
    regime.chains.push_back(with_rows(regime.chains[0], table, builder));
  }
  return {layer.pass, Regions::reach(regime.side)};
}

Layer build_regime(const Value& settings, StageBuilder& builder) {
  const Chain chain = read_chain(settings["table"], builder);
  const Value region = settings["region"];
  Regime regime{{chain}, {}, start_state(chain, settings), region.is_text() ? 0 : region.integer()};
  Pass pass;
  if (settings.has("by")) {
    pass.reads = {add_class_tables(settings, regime, builder)};
  } else if (!settings["tables"].entries().empty()) {
    settings["tables"].fail("name the layer of these classes as \"by\"");
  }
  pass.compute = regime;
  pass.reads_tick = true;
  pass.work = [regime, table = settings["table"].path()](Rect window, Tick tick) {
    return chain_work(regime.cost(window, tick), table);
  };
  pass.histories = [regime](const Job& job, Tick last) { return regime.histories(job, last); };
  return {LayerType::Classes, builder.add(pass), chain.states()};
}

}  // namespace

StageKind regime_kind() {
  using namespace type;
  return {"regime",
          "States that change over time, such as calm, drought and fire. Each region has a Markov "
          "chain of its own, and `--tick` chooses the moment.",
          {
              {"table", chain_table_type(), required,
               "For each state, the weights of the states at the next tick. The states are the "
               "classes."},
              {"start", text("state"), optional,
               "Every region's state at tick 0. Otherwise the first in byte order."},
              {"region", either(integer(2, max_region_side), choice({"world"})), "32",
               "The width of a region in cells, or one region for the whole world."},
              {"by", text("layer"), optional,
               "A layer of classes. The class at a region's centre chooses among `tables`."},
              {"tables", table("class", chain_table_type(), 0, max_classes), "{}",
               "For the regions of each class, rows that replace those of `table`."},
          },
          build_regime};
}

}  // namespace seedmap
