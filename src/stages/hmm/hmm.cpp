// The `hmm` stage: a side-scrolling level from a hidden Markov model over columns.
#include "stages/chain_table.h"
#include "stages/hmm/course.h"

namespace seedmap {
namespace hmm {
namespace {

constexpr int max_height = 1000;

enum Part { Air, Ledge, Surface, Ground, Platform, Hazard, Ceiling, PartCount };

Names part_names() {
  return {"air", "ledge", "surface", "ground", "platform", "hazard", "ceiling"};
}

/// How the columns of one hidden state are drawn.
struct Look {
  /// The cell value of each Part.
  std::array<std::uint16_t, PartCount> values;
  std::optional<int> headroom;
};

struct Level {
  Course course;
  std::vector<Look> looks;
  int baseline;

  void operator()(const Job& job) const {
    const Rect area = job.area;
    const std::vector<Column> columns = course.columns(job.seed, area.x - 1, area.width + 2);
    for_each_in(area, [&](int x, int y) {
      const Column* column = &columns[x - area.x + 1];
      job.out(x, y) = looks[column->state].values[part_at(column, baseline - y)];
    });
  }

  /// `column` has a neighbour on each side.
  Part part_at(const Column* column, int height) const {
    const std::optional<int> headroom = looks[column->state].headroom;
    // The ceiling clears the neighbours' ground too, or it would close the way up a step.
    if (headroom &&
        height > *headroom + std::max({column[-1].height, column->height, column[1].height})) {
      return Ceiling;
    }
    const int above = height - column->height;
    if (column->feature == Feature::Gap) return Air;
    if (above <= 0) return above == 0 ? Surface : Ground;
    if (column->feature == Feature::Platform) {
      if (above == course.jump.height) return Platform;
      if (above == course.jump.height + 1) return Ledge;
    }
    if (above > 1) return Air;
    return column->feature == Feature::Hazard ? Hazard : Ledge;
  }
};

Emissions read_emissions(const Value& state) {
  Emissions emissions;
  for (const auto& [name, weight] : state["height"].entries()) {
    const std::optional<int> height = parse_number<int>(name.substr(name.starts_with('+')));
    if (!height || *height < -max_height || *height > max_height) {
      weight.fail("a height is a whole number from -{0} to {0}", max_height);
    }
    if (weight.weight() == 0) continue;
    emissions.heights.push_back(*height);
    emissions.height_weights.add(weight.weight());
  }
  if (emissions.heights.empty()) state["height"].fail("the weights sum to zero");

  const Names features = {"gap", "hazard", "none", "platform"};
  std::vector<Weight> weights(features.size());
  for (const auto& [name, weight] : state["feature"].entries()) {
    weights[weight.index_in(features, name, "feature")] += weight.weight();
  }
  for (const Weight weight : weights) emissions.feature_weights.add(weight);
  if (emissions.feature_weights.total() == 0) state["feature"].fail("the weights sum to zero");
  return emissions;
}

/// Adds the state's own names to `classes`.
Look read_look(const Value& state, Jump jump, Names& classes) {
  Look look{};
  for (int part = 0; part < PartCount; ++part) {
    look.values[part] = static_cast<std::uint16_t>(part + 1);
  }
  for (const auto& [part, name] : state["classes"].entries()) {
    if (!find_name(classes, name.text())) classes.push_back(name.text());
    if (classes.size() > max_classes) name.fail("more than the limit of {} classes", max_classes);
    look.values[name.index_in(part_names(), part, "class")] =
        static_cast<std::uint16_t>(1 + *find_name(classes, name.text()));
  }
  if (state.has("headroom")) look.headroom = state["headroom"].integer();
  if (look.headroom && *look.headroom <= jump.height) {
    state["headroom"].fail("a jump of height {} needs a headroom of at least {}", jump.height,
                           jump.height + 1);
  }
  return look;
}

/// The settings of each state of the chain, in its order.
std::vector<Value> state_settings(const Value& states, const Chain& chain) {
  Names described;
  for (const auto& [name, state] : states.entries()) {
    state.index_in(chain.states(), name, "state");
    described.push_back(name);
  }
  std::vector<Value> ordered;
  for (const std::string& name : chain.states()) {
    const std::optional<int> index = find_name(described, name);
    if (!index) states.fail("say what \"{0}\" emits; \"{0}\": {{}} is level ground", name);
    ordered.push_back(states[described[*index]]);
  }
  return ordered;
}

Layer build(const Value& settings, StageBuilder& builder) {
  const Chain chain = read_chain(settings["table"], builder);
  const Jump jump{settings["jump"]["height"].integer(), settings["jump"]["length"].integer()};
  std::vector<Emissions> emissions;
  std::vector<Look> looks;
  Names classes = part_names();
  for (const Value& state : state_settings(settings["states"], chain)) {
    emissions.push_back(read_emissions(state));
    looks.push_back(read_look(state, jump, classes));
  }

  const int ramp = ramp_columns(chain, emissions, jump);
  const int step = settings["step"].integer();
  if (step < ramp + 2) {
    settings["step"].fail(
        "with a jump of height {}, a span needs {} columns to climb, one for a feature and one to "
        "land; raise this to {} or more, or bring the heights closer together",
        jump.height, ramp, ramp + 2);
  }
  const Course course{TwoWayWalk(chain, start_state(chain, settings)), emissions, jump, step, ramp};
  const Pass pass{.reads = {},
                  .compute = Level{course, looks, settings["baseline"].integer()},
                  .work = walk_work(course.walk, step, true, settings["table"], builder)};
  return {LayerType::Classes, builder.add(pass), classes};
}

}  // namespace
}  // namespace hmm

StageKind hmm_kind() {
  using namespace type;
  const Type jump = record({
      {"height", integer(1, 64), "3", "The highest step that the player can climb, in cells."},
      {"length", integer(1, 64), "3", "The widest gap that the player can clear, in cells."},
  });
  const Type state = record({
      {"height", weights("height"), R"({"0": 1})",
       "The ground's height at the end of a span, in cells above the baseline."},
      {"feature", weights("feature"), R"({"none": 1})",
       "What a span holds: `none`, `gap`, `hazard`, or a `platform` one jump up."},
      {"headroom", integer(2, hmm::max_height), optional,
       "Adds a ceiling, with this many free cells below it."},
      {"classes", table("class", text("class")), "{}",
       "Other names for the classes in this state, so that it can have other art."},
  });
  return {
      "hmm",
      "A side view without end that can always be crossed. Each span of columns has a hidden "
      "state, which emits a height and a feature. The classes are `air`, `ledge` (air to stand "
      "in), `surface`, `ground`, `platform`, `hazard` and `ceiling`.",
      {
          {"table", chain_table_type(), required,
           "For each hidden state, the weights of those that follow it."},
          {"states", table("state", state, 1, max_classes), required,
           "What each hidden state emits."},
          {"start", text("state"), optional,
           "The state at column 0. Otherwise the first in byte order."},
          {"step", integer(3, 4096), "6", "The columns of a span."},
          {"baseline", integer(-1'000'000, 1'000'000), "24", "The row of the surface at height 0."},
          {"jump", jump, "{}", "What a player, one cell in size, can do."},
      },
      hmm::build};
}

}  // namespace seedmap
