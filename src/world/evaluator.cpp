#include "world/evaluator.h"

#include "core/parallel.h"

namespace seedmap {
namespace {

/// Large enough to spread the cost of a pass's padding, small enough for the processor's cache.
constexpr int piece_side = 256;

/// A pass that reads hardly beyond its own cell does little with each, and waits mostly for memory,
/// which comes far quicker in whole rows.
std::vector<Rect> pieces_for(const Pass& pass, Rect area) {
  const bool streams = !pass.reads.empty() && pass.lookups.empty() &&
                       std::ranges::all_of(pass.reads, [](Read read) { return read.reach <= 1; });
  if (!streams) return cut_evenly(area, piece_side);
  constexpr int fewest_rows = 16;
  const int rows = std::max(fewest_rows, piece_side * piece_side / area.width);
  std::vector<Rect> pieces;
  for (int y = area.y; y < area.bottom(); y += rows)
    pieces.push_back(area.overlap({area.x, y, area.width, rows}));
  return pieces;
}

/// How a cache keeps the passes that have no patches of their own.
constexpr PatchGrid shared_squares{32, {0, 0, 32, 32}};

}  // namespace

std::vector<Rect> cut_evenly(Rect area, int side) {
  const auto parts = [&](int length) { return std::max(1, (length + side / 2) / side); };
  const auto part_of = [](std::int64_t length, int part, int count) {
    return static_cast<int>(length * part / count);
  };
  const int columns = parts(area.width);
  const int rows = parts(area.height);
  std::vector<Rect> pieces;
  for_each_in({0, 0, columns, rows}, [&](int column, int row) {
    pieces.push_back(Rect::between(area.x + part_of(area.width, column, columns),
                                   area.y + part_of(area.height, row, rows),
                                   area.x + part_of(area.width, column + 1, columns),
                                   area.y + part_of(area.height, row + 1, rows)));
  });
  return pieces;
}

std::vector<Rect> bands_of(Rect window, int band_cells) {
  constexpr int band_width = 4096;
  const int width = std::min(window.width, band_width);
  const int height = std::min(band_cells / width, band_width);
  std::vector<Rect> bands;
  for (int x = window.x; x < window.right(); x += width) {
    for (int y = window.y; y < window.bottom(); y += height) {
      bands.push_back(window.overlap({x, y, width, height}));
    }
  }
  return bands;
}

Evaluator::Evaluator(WorldSurveyor& world, EvaluatorOptions options)
    : world_(world),
      graph_(world.graph()),
      lattice_(options.lattice),
      threads_(options.threads),
      cache_(options.cache),
      layouts_(options.layouts),
      states_(graph_.nodes.size()) {
  if (layouts_ && layouts_->size() > 0) trace_edits();
  if (!cache_ || !options.expects_neighbours) return;
  // Neighbouring windows need much the same of what is read from afar.
  constexpr int far = 8;
  for (const StageGraph::Node& node : graph_.nodes) {
    for (const Read& read : node.pass.reads) {
      const PassId input = working(read.pass);
      const Pass& pass = graph_.nodes[input].pass;
      const bool is_background = node.pass.patches && &read == node.pass.reads.data();
      states_[input].is_shared |= (node.pass.patches || read.reach >= far) && !is_background &&
                                  !pass.makes_objects && !pass.bounds && !pass.patches;
    }
  }
}

void Evaluator::trace_edits() {
  for (const auto& [stage, values] : layouts_->values()) {
    if (!values.empty())
      states_[working(graph_.stages[stage].layer.pass)].edited_stages.push_back(stage);
  }
  const auto is_edited = [&](const Read& read) {
    const PassState& input = states_[working(read.pass)];
    return input.sees_edits || !input.edited_stages.empty();
  };
  for (std::size_t id = 0; id < states_.size(); ++id) {
    const Pass& pass = graph_.nodes[id].pass;
    if (std::ranges::none_of(pass.reads, is_edited)) continue;
    (pass.makes_objects ? states_[id].is_sheltered : states_[id].sees_edits) = true;
  }
  unedited_ = std::make_unique<Evaluator>(world_, EvaluatorOptions{threads_, cache_});
}

void Evaluator::evaluate(Rect area, const std::vector<PassId>& wanted) {
  const auto count = static_cast<PassId>(states_.size());
  for (PassState& state : states_) {
    give_up_cells(state);
    state.needed = {};
    state.last_reader = -1;
  }
  for (const PassId pass : wanted) {
    states_[working(pass)].needed = area;
    states_[working(pass)].last_reader = count;
  }
  // Patches are kept for the next window, but only in proportion to this one.
  room_for_patches_ = std::max<std::int64_t>(1 << 22, 256 * area.area());
  for (PassId pass = count - 1; pass >= 0; --pass) plan(pass);
  for (PassId pass = 0; pass < count; ++pass) {
    PassState& state = states_[pass];
    if (state.needed.empty()) continue;
    state.is_sheltered ? compute_sheltered(pass) : compute(pass);
    for (const int stage : state.edited_stages) layouts_->apply(stage, state.product.cells);
  }
}

Objects Evaluator::objects(PassId pass, Rect area) {
  Objects found;
  for (const Rect band : bands_of(area)) {
    evaluate(band, {pass});
    for (const Object& object : product(pass).objects) {
      if (band.contains(object.cell)) found.push_back(object);
    }
  }
  return found;
}

/// Passes take turns with a few grids, so a long chain of them needs no more memory than a short
/// one.
void Evaluator::give_up_cells(PassState& state) {
  if (!state.product.cells.rect().empty())
    spare_cells_.push_back(std::exchange(state.product.cells, {}));
}

void Evaluator::take_cells(PassState& state) {
  if (!spare_cells_.empty()) {
    state.product.cells = std::move(spare_cells_.back());
    spare_cells_.pop_back();
  }
  state.product.cells.move_to(state.needed);
}

/// Finds what is missing of the cells that the pass's readers need, and asks its inputs in turn.
void Evaluator::plan(PassId id) {
  const Pass& pass = graph_.nodes[id].pass;
  PassState& state = states_[id];
  state.pieces.clear();
  if (state.needed.empty() || state.is_sheltered) return;

  const auto ask = [&](PassId input, Rect area) {
    PassState& asked = states_[working(input)];
    asked.needed = asked.needed.joined(area);
    asked.last_reader = std::max(asked.last_reader, id);
  };
  if (is_picked(pass)) {
    constexpr int picked_side = 64;
    for (const Rect piece : cut_evenly(state.needed, picked_side))
      state.pieces.emplace_back(piece, &state.product.cells);
    return;
  }
  if (pass.patches || state.is_shared) {
    const PatchGrid grid = pass.patches.value_or(shared_squares);
    const Rect touched = grid.patches_over(state.needed);
    std::erase_if(state.patches, [&](const auto& entry) {
      return !touched.contains({entry.first.x, entry.first.y});
    });
    for_each_in(touched, [&](int x, int y) {
      Rect area = grid.cells_of({x, y});
      if (pass.part_of_patch) area = pass.part_of_patch(area, world_.survey_for(id).seed);
      if (!area.overlap(state.needed).empty()) plan_patch(id, {x, y}, area);
    });
    if (pass.patches) ask(pass.reads[0].pass, state.needed);
  } else if (pass.bounds) {
    // Far from its bounds, its inputs would have to span the way there.
    if (pass.reads.empty() || !state.needed.overlap(*pass.bounds).empty())
      plan_patch(id, {}, *pass.bounds);
  } else if (pass.makes_objects) {
    state.pieces.emplace_back(state.needed, &state.product.cells);
  } else {
    for (const Rect piece : pieces_for(pass, state.needed)) {
      state.pieces.emplace_back(piece, &state.product.cells);
    }
  }
  for (const Read& read : pass.reads) {
    const int reach = pass.coarse == Coarse::Scaled ? lattice_.steps_over(read.reach) : read.reach;
    for (const auto& piece : state.pieces) ask(read.pass, piece.first.padded(reach));
  }
}

void Evaluator::plan_patch(PassId id, Block place, Rect area) {
  PassState& state = states_[id];
  PatchCache::Patch& patch = state.patches[place];
  if (patch) return;
  if (cache_for(id)) patch = cache_->find(world_.cache_key(id, {place.x, place.y}));
  if (patch) {
    state.product.objects = patch->objects;
    state.product.attachment = patch->attachment;
    return;
  }
  const auto fresh = std::make_shared<Product>();
  patch = fresh;
  state.fresh.emplace_back(place, fresh);
  state.pieces.emplace_back(area, &fresh->cells);
}

PassId Evaluator::working(PassId pass) const {
  pass = graph_.on_floor(pass, world_.key().floor.value_or(1));
  return lattice_.step > 1 ? graph_.nodes[pass].stand_in.value_or(pass) : pass;
}

std::vector<RegionHistory> Evaluator::histories(PassId pass, Rect area, Tick last) {
  std::vector<PassId> wanted = {pass};
  for (const Read& read : graph_.nodes[pass].pass.reads) wanted.push_back(read.pass);
  evaluate(area, wanted);
  return graph_.nodes[pass].pass.histories(
      job(pass, area, inputs_of(pass), states_[pass].product.cells), last);
}

std::vector<const Product*> Evaluator::inputs_of(PassId pass) const {
  std::vector<const Product*> inputs;
  for (const Read& read : graph_.nodes[pass].pass.reads) inputs.push_back(&product(read.pass));
  return inputs;
}

Job Evaluator::job(PassId pass, Rect area, std::span<const Product* const> inputs, Cells& out) {
  const Survey survey = world_.survey_for(pass);
  return {
      .area = area,
      .seed = survey.seed,
      .run_seed = survey.run_seed,
      .tick = graph_.nodes[pass].pass.reads_tick ? std::optional(world_.key().tick) : std::nullopt,
      .floor = survey.floor,
      .inputs = inputs,
      .out = out,
      .objects = states_[pass].product.objects,
      .attachment = states_[pass].product.attachment,
      .tally = states_[pass].tally,
      .survey = survey,
      .lattice = lattice_};
}

void Evaluator::compute(PassId id) {
  const Pass& pass = graph_.nodes[id].pass;
  PassState& state = states_[id];
  const std::vector<const Product*> inputs = inputs_of(id);
  Cells& cells = state.product.cells;
  take_cells(state);

  if (!state.pieces.empty()) state.product.objects.clear();
  parallel_for(state.pieces.size(), threads_, [&](std::size_t index) {
    const auto [area, out] = state.pieces[index];
    if (is_picked(pass)) return world_.pick(id, area, lattice_, cells);
    if (out != &cells) out->move_to(area);
    pass.compute(job(id, area, inputs, *out));
  });

  if (is_picked(pass)) return;

  for (const auto& [place, patch] : std::exchange(state.fresh, {})) {
    if (!cache_for(id)) break;
    patch->objects = state.product.objects;
    patch->attachment = state.product.attachment;
    cache_->keep(world_.cache_key(id, {place.x, place.y}), patch);
  }

  if (pass.bounds) cells.fill(state.needed, 0);
  if (pass.patches) cells.copy(inputs[0]->cells, state.needed);
  for (const auto& [place, patch] : state.patches) {
    cells.copy(patch->cells, patch->cells.rect().overlap(state.needed));
  }
  forget_spent(id);
}

void Evaluator::compute_sheltered(PassId id) {
  PassState& state = states_[id];
  unedited_->evaluate(state.needed, {id});
  const Product& made = unedited_->product(id);
  take_cells(state);
  state.product.cells.copy(made.cells, state.needed);
  state.product.objects = made.objects;
  state.product.attachment = made.attachment;
}

void Evaluator::forget_spent(PassId id) {
  const Pass& pass = graph_.nodes[id].pass;
  for (const Read& read : pass.reads) {
    PassState& input = states_[working(read.pass)];
    if (input.last_reader == id) give_up_cells(input);
  }
  if (pass.bounds) return;
  for (const auto& entry : states_[id].patches)
    room_for_patches_ -= entry.second->cells.rect().area();
  if (room_for_patches_ < 0) states_[id].patches.clear();
}

}  // namespace seedmap
