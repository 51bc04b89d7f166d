#include "stages/wfc/bounded/bounded.h"

#include "stages/wfc/bounded/crowding.h"
#include "stages/wfc/bounded/repair.h"

namespace seedmap::wfc {
namespace {

/// Blocks are solved once and in order, so they must look farther ahead than in an endless world.
constexpr int least_margin = 6;

/// One way to begin. If it leads nowhere, the next is tried.
struct Start {
  bool on_background;
  /// Leaves out all tiles of which there may be only so many, for the repair to add as needed.
  bool sparing;
};

std::vector<Start> starts_for(const BoundedMap& map) {
  constexpr int most_cells_without_background = 128 * 128;
  const bool has_background = map.background.has_value();
  const bool first = has_background && map.constraints.size.area() > most_cells_without_background;
  return {{first, false}, {has_background, true}, {has_background && !first, false}, {false, true}};
}

Limit without_capped_tiles(const BoundedMap& map) {
  const Constraints& rules = map.constraints;
  const auto is_free = [&](const Shape& shape) {
    return std::ranges::none_of(rules.counts, [&](const CountRule& rule) {
      return rule.most < rules.size.area() && rule.tiles[shape.tiles[0]] != 0;
    });
  };
  return {rules.bounds().padded(std::max(rules.size.width, rules.size.height)),
          map.rules->model.shapes_where(is_free)};
}

void solve(const BoundedMap& map, const Cells* mask, const Cells* layout, const Job& job) {
  Stream stream(job.seed);
  // The first failure is the one to report, since later starts add limits of their own.
  std::function<void()> refuse_first;
  const bool solved = std::ranges::any_of(starts_for(map), [&](Start start) {
    const auto board = std::make_shared<Board>(map, mask, layout, stream);
    if (start.on_background) board->lay_background();
    if (const auto block = board->fill(start.sparing ? without_capped_tiles(map) : Limit{})) {
      if (!refuse_first) refuse_first = [=] { board->refuse_block(*block); };
      return false;
    }
    if (const std::optional<Shortfall> shortfall = repair(*board, stream)) {
      if (!refuse_first) refuse_first = [=] { shortfall->rule.fail(shortfall->problem); };
      return false;
    }
    job.out.copy(board->shapes(), job.area);
    return true;
  });
  if (!solved) refuse_first();
  for (ShapeId& shape : job.out.values()) shape = shape == wild_cell ? 0 : shape + 1;
}

/// The solver leaves pinned cells alone, so its limits do not see them.
void check_pinned_cells(const Pins& pins, const Constraints& constraints) {
  for (const AreaRule& rule : constraints.areas) {
    for (const auto& [cell, tile] : pins.covered) {
      if (!rule.area.contains(cell) || (rule.tiles[tile] != 0) == rule.wanted) continue;
      rule.rule.fail(fmt::format("this cannot be met at cell {},{}: a pin or stamp lies there",
                                 cell.x, cell.y));
    }
  }
}

}  // namespace

PassId add_bounded(const Setup& setup, Constraints constraints, StageBuilder& builder) {
  const Rect bounds = constraints.bounds();
  for (const Stamp& stamp : setup.stamps) {
    if (stamp.tiles->rect().overlap(bounds) == stamp.tiles->rect()) continue;
    stamp.place.fail(fmt::format("this reaches outside the map, whose cells run from 0,0 to {},{}",
                                 bounds.width - 1, bounds.height - 1));
  }
  check_pinned_cells(setup.pins, constraints);
  const Work counting = weigh_counts(constraints, setup.rules->model);
  Limits limits = constraints.limits(setup.rules->model);
  limits.insert(limits.end(), setup.pins.limits.begin(), setup.pins.limits.end());
  const auto map = std::make_shared<const BoundedMap>(
      BoundedMap{setup.rules, std::move(constraints), setup.pins, limits, setup.phases.block,
                 std::max(setup.phases.margin, least_margin), setup.background, setup.terrains});

  const std::optional<PassId> mask = builder.mask();
  std::vector<Read> reads;
  if (mask) reads.push_back({*mask});
  if (setup.layout) reads.push_back({*setup.layout, 1});
  const auto solve_map = [map, mask](const Job& job) {
    solve(*map, mask ? &job.input(0) : nullptr,
          map->terrains ? &job.input(job.inputs.size() - 1) : nullptr, job);
  };
  return builder.add(
      {.reads = reads,
       .compute = solve_map,
       .bounds = bounds,
       .work = [counting](Rect /*window*/, Tick /*tick*/) { return Work(counting); }});
}

}  // namespace seedmap::wfc
