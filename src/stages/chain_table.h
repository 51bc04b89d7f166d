// A Markov chain as a parameter file writes it.
#pragma once

#include "algorithms/chains/chain.h"
#include "algorithms/chains/two_way_walk.h"
#include "stages/stage.h"

namespace seedmap {

/// For each state, the weights of the states that may follow it.
Type chain_table_type();

/// Warns of weights that are too small ever to be picked.
Chain read_chain(const Value& table, StageBuilder& builder);

/// The same chain, with the rows that `table` has in place of its own.
Chain with_rows(const Chain& chain, const Value& table, StageBuilder& builder);

/// The state that a stage's `start` names, or else the first.
int start_state(const Chain& chain, const Value& settings);

/// The key "touching".
Field touching_field();
Touching read_touching(const Value& settings);

/// The work of finding states with `cost`, blamed on the table.
Work chain_work(std::int64_t cost, const JsonPath& table);

/// For a pass that lays `walk` along an axis, a position to every `step` cells. Also lets `check`
/// tell if far windows are slow.
std::function<Work(Rect, Tick)> walk_work(const TwoWayWalk& walk, int step, bool along_x,
                                          const Value& table, StageBuilder& builder);

/// Likewise. Tells of a window in which the walk breaks its table, for want of a past.
decltype(Pass::review) walk_review(const Chain& chain, bool along_x, const Value& settings);

}  // namespace seedmap
