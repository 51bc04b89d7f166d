#include "world/world_surveyor.h"

#include "world/evaluator.h"

namespace seedmap {

WorldSurveyor::WorldSurveyor(const StageGraph& graph, WorldKey key, PatchCache* shared)
    : graph_(graph),
      key_(key),
      floor_seed_(key.floor ? floor_seed(key.seed, *key.floor) : key.seed),
      own_(std::size_t{64} << 20),
      shared_(shared) {}

Cells WorldSurveyor::sample(PassId pass, Rect nodes, int step) {
  Evaluator evaluator(*this, {.cache = &own_, .lattice = {step}});
  Cells cells(nodes);
  for (const Rect band : bands_of(nodes)) {
    evaluator.evaluate(band, {pass});
    cells.copy(evaluator.product(pass).cells, band);
  }
  return cells;
}

Objects WorldSurveyor::objects(PassId pass, Rect area) {
  pass = graph_.on_floor(pass, key_.floor.value_or(1));
  if (const Lister& list = graph_.nodes[pass].pass.list) return list(survey_for(pass), area);
  return Evaluator(*this, {.cache = &own_}).objects(pass, area);
}

Attachment WorldSurveyor::finding(PassId pass, Subject subject) {
  const PatchCache::Key key = cache_key(pass, subject);
  if (const PatchCache::Patch known = own_.find(key)) return known->attachment;
  PatchCache::Patch found = shared_ ? shared_->find(key) : nullptr;
  if (!found) {
    found = std::make_shared<const Product>(Product{
        .cells = {}, .attachment = graph_.nodes[pass].pass.find(survey_for(pass), subject)});
    if (shared_) shared_->keep(key, found);
  }
  own_.keep(key, found);
  return found->attachment;
}

void WorldSurveyor::pick(PassId pass, Rect nodes, Lattice lattice, Cells& out) {
  // Past this step, a cell alone costs less than the cells between two nodes.
  constexpr int lone_step = 64;
  Evaluator evaluator(*this, {.cache = &own_});
  const int side = lattice.step > lone_step ? 1 : 512 / lattice.step;
  for (const Rect part : cut_evenly(nodes, side)) {
    const Cell first = lattice.cell_of({part.x, part.y});
    const Cell last = lattice.cell_of({part.right() - 1, part.bottom() - 1});
    evaluator.evaluate(Rect::between(first.x, first.y, last.x + 1, last.y + 1), {pass});
    const Cells& cells = evaluator.product(pass).cells;
    for_each_in(part, [&](int x, int y) { out(x, y) = cells(x * lattice.step, y * lattice.step); });
  }
}

Survey WorldSurveyor::survey_for(PassId pass) {
  const StageGraph::Node& node = graph_.nodes[pass];
  return {.seed = stage_seed(floor_seed_, node.stream),
          .run_seed = stage_seed(key_.seed, node.stream),
          .floor = node.pass.reads_floor ? std::optional(key_.floor.value_or(1)) : std::nullopt,
          .asker = pass,
          .lookups = node.pass.lookups,
          .surveyor = this,
          .world_seed = key_.seed};
}

PatchCache::Key WorldSurveyor::cache_key(PassId pass, Subject subject) const {
  const Tick tick = graph_.nodes[pass].changes_with_time ? key_.tick : 0;
  return {key_.seed, key_.floor.value_or(0), tick, pass, subject};
}

}  // namespace seedmap
