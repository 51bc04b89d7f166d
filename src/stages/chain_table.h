// A Markov chain as a parameter file writes it.
#pragma once

#include "algorithms/chains/chain.h"
#include "stages/stage.h"

namespace seedmap {

/// For each state, the weights of the states that may follow it.
Type chain_table_type();

Chain read_chain(const Value& table);

/// The same chain, with the rows that `table` has in place of its own.
Chain with_rows(const Chain& chain, const Value& table);

/// The state that a stage's `start` names, or else the first.
int start_state(const Chain& chain, const Value& settings);

}  // namespace seedmap
