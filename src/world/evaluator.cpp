#include "world/evaluator.h"

#include "core/parallel.h"

namespace seedmap {
namespace {

/// Large enough to spread the cost of a pass's padding, small enough for the processor's cache.
constexpr int piece_side = 256;

/// Cuts `area` into pieces of nearly equal size.
std::vector<Rect> cut_into_pieces(Rect area) {
  const auto parts = [](int length) { return std::max(1, (length + piece_side / 2) / piece_side); };
  const int columns = parts(area.width);
  const int rows = parts(area.height);
  std::vector<Rect> pieces;
  for_each_in({0, 0, columns, rows}, [&](int column, int row) {
    pieces.push_back(Rect::between(
        area.x + area.width * column / columns, area.y + area.height * row / rows,
        area.x + area.width * (column + 1) / columns, area.y + area.height * (row + 1) / rows));
  });
  return pieces;
}

}  // namespace

Evaluator::Evaluator(const StageGraph& graph, Seed seed, int threads)
    : graph_(graph),
      seed_(seed),
      threads_(threads),
      states_(graph.nodes.size()),
      tallies_(graph.stages.size()) {}

void Evaluator::evaluate(Rect area, const std::vector<PassId>& wanted) {
  for (PassState& state : states_) state.needed = {};
  for (const PassId pass : wanted) states_[pass].needed = area;
  const auto count = static_cast<PassId>(states_.size());
  for (PassId pass = count - 1; pass >= 0; --pass) plan(pass);
  for (PassId pass = 0; pass < count; ++pass) compute(pass);
}

/// Finds what is missing of the cells that the pass's readers need, and asks its inputs in turn.
void Evaluator::plan(PassId id) {
  const Pass& pass = graph_.nodes[id].pass;
  PassState& state = states_[id];
  state.pieces.clear();
  if (state.needed.empty()) return;

  if (pass.blocks) {
    const Rect touched = pass.blocks->blocks_over(state.needed);
    std::erase_if(state.blocks, [&](const auto& entry) {
      return !touched.contains({entry.first.x, entry.first.y});
    });
    for_each_in(touched, [&](int x, int y) {
      if (state.blocks.try_emplace({x, y}).second)
        state.pieces.push_back(pass.blocks->cells_of({x, y}));
    });
  } else {
    state.pieces = cut_into_pieces(state.needed);
  }

  for (const Read& read : pass.reads) {
    Rect& needed = states_[read.pass].needed;
    for (const Rect piece : state.pieces) needed = needed.joined(piece.padded(read.reach));
  }
}

void Evaluator::compute(PassId id) {
  const Pass& pass = graph_.nodes[id].pass;
  const int stage = graph_.nodes[id].stage;
  PassState& state = states_[id];
  if (state.needed.empty()) return;

  std::vector<const Cells*> inputs;
  for (const Read& read : pass.reads) inputs.push_back(&states_[read.pass].cells);
  const auto run = [&, seed = stage_seed(seed_, graph_.stages[stage].id)](Rect piece, Cells& out) {
    pass.compute({piece, seed, inputs, out, tallies_[stage]});
  };
  const auto paste = [&](const Cells& block) {
    state.cells.copy(block, block.rect().overlap(state.needed));
  };

  state.cells.move_to(state.needed);
  for (const auto& entry : state.blocks) paste(entry.second);
  parallel_for(state.pieces.size(), threads_, [&](std::size_t index) {
    const Rect piece = state.pieces[index];
    if (!pass.blocks) return run(piece, state.cells);
    Cells& block = state.blocks.at(pass.blocks->block_at({piece.x, piece.y})) = Cells(piece);
    run(piece, block);
    paste(block);
  });
}

}  // namespace seedmap
