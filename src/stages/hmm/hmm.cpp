// The `hmm` stage: a side-scrolling level from a hidden Markov model over columns.
#include "stages/chain_table.h"
#include "stages/findings.h"
#include "stages/hmm/level.h"
#include "stages/hmm/passage.h"

namespace seedmap {
namespace hmm {
namespace {

constexpr int max_height = 1000;

/// Only a segment can have a ladder.
Names part_names(bool has_segments) {
  const Names names = {"air", "ledge", "surface", "ground", "platform", "hazard", "ceiling"};
  return has_segments ? names + Names{"ladder"} : names;
}

Weight span_weight(const Value& state) {
  return state.has("segments") ? state["span_weight"].weight() : unit_weight;
}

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
Look read_look(const Value& state, Player player, const Names& parts, Names& classes) {
  Look look{};
  for (int part = 0; part < PartCount; ++part) {
    look.values[part] = static_cast<std::uint16_t>(part + 1);
  }
  for (const auto& [part, name] : state["classes"].entries()) {
    const std::uint16_t value = class_value(name.text(), classes);
    if (classes.size() > max_classes) name.fail("more than the limit of {} classes", max_classes);
    look.values[name.index_in(parts, part, "class")] = value;
  }
  if (state.has("headroom")) look.headroom = state["headroom"].integer();
  const int least = player.jump.height + player.size.height;
  if (look.headroom && *look.headroom < least) {
    state["headroom"].fail(
        "a player {} high with a jump of height {} needs a headroom of at least {}",
        player.size.height, player.jump.height, least);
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

/// Also notes in `emissions` what each option is.
StretchOptions read_options(const Value& state, const Segments& segments, int step,
                            Emissions& emissions) {
  StretchOptions options;
  emissions.options.clear();
  const auto add = [&](const Segment* segment, Weight weight) {
    if (weight == 0) return;
    emissions.options.push_back(segment);
    options.widths.push_back(segment ? segment->width() : step);
    options.weights.add(weight);
  };
  for (const Value& entry :
       state.has("segments") ? state["segments"].items() : std::vector<Value>{})
    add(&segments.of(entry), entry.is_text() ? unit_weight : entry["weight"].weight());
  add(nullptr, span_weight(state));
  if (options.widths.empty()) state["segments"].fail("the weights sum to zero");
  return options;
}

void fit_spans(const Chain& chain, const Value& step, Course& course) {
  course.ramp = ramp_columns(chain, course);
  if (course.room() > 0) return;
  step.fail(
      "with a jump of height {}, a span needs {} columns to climb, one for a feature and {} of "
      "level ground; raise this to {} or more, or bring the heights closer together",
      course.player.jump.height, course.ramp, course.step - course.ramp - course.room(),
      course.step - course.room() + 1);
}

std::optional<int> least_headroom(const Level& level) {
  std::optional<int> least;
  for (std::size_t state = 0; const Look& look : level.looks) {
    if (level.course.emissions[state++].has_spans() && look.headroom)
      least = std::min(*look.headroom, least.value_or(max_height));
  }
  return least;
}

void lay_evenly(const TwoWayWalk& walk, Level& level) {
  level.stretches = [walk, step = level.course.step](const Survey& survey, int first, int last) {
    std::vector<Stretch> spans;
    int span = floor_div(first, step);
    for (const int state : walk.states(survey.seed, span, floor_div(last, step) - span + 1))
      spans.push_back({state, 0, span++ * step, step});
    return spans;
  };
}

/// All layers share the stretches, which are found a section of columns at a time.
void lay_unevenly(const UnevenWalk& walk, Level& level, StageBuilder& builder) {
  constexpr int side = 4096;
  const auto find = [walk](const Survey& survey, Subject section) {
    return walk.over(survey.seed, section[0] * side, section[0] * side + side - 1);
  };
  const auto finder = add_finder({}, find, builder);
  level.lookups = {finder.pass};
  level.stretches = [finder](const Survey& survey, int first, int last) {
    std::vector<Stretch> found;
    for (int section = floor_div(first, int{side}); section * side <= last; ++section) {
      const auto stretches = finder(survey, {section});
      for (const Stretch& stretch : *stretches) {
        const bool is_new = found.empty() || found.back().x < stretch.x;
        if (is_new && stretch.x <= last && stretch.x + stretch.width > first)
          found.push_back(stretch);
      }
    }
    return found;
  };
}

Course bare_course(const Value& settings) {
  const Value player = settings["player"];
  const Value jump = settings["jump"];
  return {.emissions = {},
          .player = {{player["width"].integer(), player["height"].integer()},
                     {jump["height"].integer(), jump["length"].integer()}},
          .baseline = settings["baseline"].integer(),
          .step = settings["step"].integer()};
}

Layer build(const Value& settings, StageBuilder& builder) {
  const Chain chain = read_chain(settings["table"], builder);
  const int start = start_state(chain, settings);
  const std::vector<Value> states = state_settings(settings["states"], chain);
  const bool has_spans = std::ranges::any_of(states, span_weight);
  const auto level = std::make_shared<Level>(Level{nullptr, bare_course(settings), {}});
  Course& course = level->course;
  level->segments = std::make_shared<const Segments>(
      settings, has_spans ? std::optional(course.baseline) : std::nullopt, builder.catalog());
  const bool has_segments = !level->segments->all().empty();

  const Names parts = part_names(has_segments);
  Names classes = parts;
  std::vector<StretchOptions> options;
  for (const Value& state : states) {
    Emissions& emissions = course.emissions.emplace_back(read_emissions(state));
    options.push_back(read_options(state, *level->segments, course.step, emissions));
    level->looks.push_back(read_look(state, course.player, parts, classes));
  }
  if (has_segments) course.lead = course.player.size.width;
  refuse_groundless_edges(chain, course);
  if (has_spans) fit_spans(chain, settings["step"], course);
  if (settings["passable"].text() == "checked")
    refuse_impassable(chain, start, course, least_headroom(*level));

  Pass pass = classes_pass(level);
  if (has_segments) {
    lay_unevenly(UnevenWalk(chain, start, options), *level, builder);
    pass.lookups = level->lookups;
    add_drawn_layers(level, builder);
  } else {
    const TwoWayWalk walk(chain, start, read_touching(settings));
    lay_evenly(walk, *level);
    pass.work = walk_work(walk, course.step, true, settings["table"], builder);
    pass.review = walk_review(chain, true, settings);
  }
  // Where all is drawn, the classes' colours would only show through the sky.
  return {.type = LayerType::Classes,
          .pass = builder.add(pass),
          .classes = classes,
          .style = {.is_hidden = !has_spans}};
}

}  // namespace
}  // namespace hmm

StageKind hmm_kind() {
  using namespace type;
  const Type jump = record({
      {"height", integer(1, max_jump), "3",
       "The highest step that the player can climb, in cells."},
      {"length", integer(1, max_jump), "3", "The widest gap that the player can clear, in cells."},
  });
  const Type player = record({
      {"width", integer(1, max_player_side), "1", "In cells."},
      {"height", integer(1, max_player_side), "1", "In cells."},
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
      {"segments", either(text("path"), list(hmm::segment_type(), 1, hmm::max_segments)), optional,
       "Drawn pieces of the level, of which the state emits one in place of a span: Tiled maps, or "
       "PNGs with one pixel a cell."},
      {"span_weight", weight(), "0", "With `segments`: the weight of a span among them."},
  });
  return {
      "hmm",
      "A side view without end that can always be crossed. Hidden states follow each other, and "
      "each emits a span of columns with a height and a feature, or a drawn segment. The classes "
      "are "
      "`air`, `ledge` (air to stand in), `surface`, `ground`, `platform`, `hazard` and `ceiling`. "
      "Segments add `ladder`, and bring the layers `NAME/LAYER` with their tiles and "
      "`NAME/objects`.",
      {
          {"table", chain_table_type(), required,
           "For each hidden state, the weights of those that follow it."},
          {"states", table("state", state, 1, max_classes), required,
           "What each hidden state emits."},
          {"start", text("state"), optional,
           "The state at column 0. Otherwise the first in byte order."},
          {"step", integer(3, 4096), "6", "The columns of a span."},
          {"baseline", integer(-1'000'000, 1'000'000), "24", "The row of the surface at height 0."},
          {"player", player, "{}", "The player's size."},
          {"jump", jump, "{}", "What the player can do."},
          {"file", text("path"), optional, "The drawing of the segments that name none."},
          hmm::parts_field(),
          {"passable", choice({"checked", "unchecked"}), R"("checked")",
           "Whether segments are refused if the player cannot get through them rightward."},
          touching_field(),
      },
      hmm::build,
      hmm::segment_drawings};
}

}  // namespace seedmap
