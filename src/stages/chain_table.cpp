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

Chain checked_chain(const Names& states, Chain::Table rows, const Value& table,
                    StageBuilder& builder) {
  Chain chain(states, std::move(rows));
  for (const auto& [from, to] : chain.undrawn_steps()) {
    builder.warn(
        table.path(),
        fmt::format(
            R"("{}" is never followed by "{}", whose weight is under a four-billionth of the row's sum)",
            states[from], states[to]));
  }
  return chain;
}

}  // namespace

Type chain_table_type() {
  using namespace type;
  return or_csv(table("state", table("next state", weight(), 0, max_classes), 1, max_classes));
}

Chain read_chain(const Value& table, StageBuilder& builder) {
  const Names states = read_states(table);
  return checked_chain(states, read_rows(table, states), table, builder);
}

Chain with_rows(const Chain& chain, const Value& table, StageBuilder& builder) {
  return checked_chain(chain.states(), read_rows(table, chain.states(), chain.table()), table,
                       builder);
}

int start_state(const Chain& chain, const Value& settings) {
  if (!settings.has("start")) return 0;
  return settings["start"].index_in(chain.states(), settings["start"].text(), "state");
}

Field touching_field() {
  return {"touching", type::choice({"any", "listed"}), R"("any")",
          "With `listed`, two states touch only if one has a weight after the other."};
}

Touching read_touching(const Value& settings) {
  return settings["touching"].text() == "listed" ? Touching::Listed : Touching::Any;
}

Work chain_work(std::int64_t cost, const JsonPath& table) {
  return {cost, table,
          "with these weights a state is so seldom left that it must be traced from far back; "
          "bring the weights closer together"};
}

std::function<Work(Rect, Tick)> walk_work(const TwoWayWalk& walk, int step, bool along_x,
                                          const Value& table, StageBuilder& builder) {
  builder.explain_with([walk, step](const Catalog&) {
    constexpr std::int64_t noticeable = 50'000'000;
    const int far = world_limit / step;
    Explanation said;
    if (std::max(walk.cost(-far, 1), walk.cost(far, 1)) > noticeable)
      said.lines.emplace_back(
          "a state is so seldom left that windows far from the origin are slow; a larger \"step\" "
          "gives long runs at less cost");
    return said;
  });
  return [=, place = table.path()](Rect window, Tick /*tick*/) {
    return chain_work(walk.cost((along_x ? window.x : window.y) / step,
                                (along_x ? window.width : window.height) / step),
                      place);
  };
}

decltype(Pass::review) walk_review(const Chain& chain, bool along_x, const Value& settings) {
  // A table that leaves no choice is a ruler, whose first state is meant to go on.
  const bool is_ruler = std::ranges::all_of(chain.table(), [](const std::vector<Weight>& row) {
    return std::ranges::count(row, Weight{0}) + 1 == std::ssize(row);
  });
  const int start = start_state(chain, settings);
  if (is_ruler || chain.has_endless_past(start) || read_touching(settings) == Touching::Listed)
    return {};
  const std::string line = fmt::format(
      R"(no loop of the table leads to "{}", so before the origin a state repeats against its )"
      R"(weight of 0; "touching": "listed" reads the table outward there)",
      chain.states()[start]);
  return [=](const Survey&, Rect area) {
    return (along_x ? area.x : area.y) < 0 ? Names{line} : Names{};
  };
}

}  // namespace seedmap
