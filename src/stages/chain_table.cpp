#include "stages/chain_table.h"

#include <numeric>

namespace seedmap {
namespace {

Names read_states(const Value& table) {
  Names states;
  for (const auto& [state, row] : table.entries()) {
    if (find_name(states, state)) row.fail("this state is repeated in another letter case");
    states.push_back(state);
  }
  return states;
}

/// Replaces those of `rows` that the table has.
Chain::Table read_rows(const Value& table, const Names& states, Chain::Table rows = {}) {
  rows.resize(states.size());
  for (const auto& [state, row] : table.entries()) {
    std::vector<Weight>& weights = rows[row.index_in(states, state, "state")];
    weights.assign(states.size(), 0);
    for (const auto& [next, weight] : row.entries()) {
      const std::optional<int> index = find_name(states, next);
      if (!index) weight.fail("\"{}\" has no row in the table{}", next, suggestion(next, states));
      weights[*index] += weight.weight();
    }
    if (std::accumulate(weights.begin(), weights.end(), Weight{0}) == 0) {
      row.fail("this row sums to zero; give a weight to a state that may follow \"{}\"", state);
    }
  }
  return rows;
}

}  // namespace

Type chain_table_type() {
  using namespace type;
  return or_csv(table("state", table("next state", weight(), 0, max_classes), 1, max_classes));
}

Chain read_chain(const Value& table) {
  const Names states = read_states(table);
  return {states, read_rows(table, states)};
}

Chain with_rows(const Chain& chain, const Value& table) {
  return {chain.states(), read_rows(table, chain.states(), chain.table())};
}

int start_state(const Chain& chain, const Value& settings) {
  if (!settings.has("start")) return 0;
  return settings["start"].index_in(chain.states(), settings["start"].text(), "state");
}

}  // namespace seedmap
