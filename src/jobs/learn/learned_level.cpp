#include "jobs/learn/learned_level.h"

#include <nlohmann/json.hpp>

#include "core/error.h"
#include "jobs/learn/hidden_states.h"
#include "params/formats.h"

namespace seedmap {
namespace {

struct LevelFit {
  Cutting cutting;
  CuttingRules rules;
  /// With which it can be crossed, if any.
  std::optional<Jump> jump{};
};

/// Whether a level with these segments is more than a small part of the drawing, over and over.
bool does_justice(const Cutting& cutting, int width) {
  return cutting.has_choices() && 3 * cutting.columns() >= 2 * width;
}

/// The most faithful first.
std::vector<LevelFit> possible_fits(const Seams& seams, const LevelWishes& wishes) {
  const int least_width = std::max(wishes.least_width, wishes.player.width);
  const int most_flaws = std::min(2, seams.size().height / 20);
  std::vector<CuttingRules> all;
  if (!wishes.mirrors.value_or(false)) all.push_back({least_width, 0, false, true});
  for (int flaws = 0; flaws <= most_flaws && !wishes.mirrors.value_or(false); ++flaws)
    all.push_back({least_width, flaws, false});
  if (wishes.mirrors.value_or(true)) all.push_back({least_width, 0, true});
  std::vector<LevelFit> fits;
  for (CuttingRules rules : all) {
    // A narrow segment may be all gap, or too short for a way that doubles back.
    for (const int width : {least_width, 3 * least_width}) {
      rules.least_width = width;
      fits.push_back({cut_drawing(seams, rules), rules});
    }
  }
  return fits;
}

std::vector<LevelFit> passable_fits(const std::vector<LevelFit>& fits, const Scene& scene,
                                    const LevelWishes& wishes) {
  const std::vector<Jump> usual = {{3, 3}, {4, 4}, {5, 6}, {6, 8}};
  std::vector<LevelFit> passable;
  for (const LevelFit& fit : fits) {
    LevelFit best{{}, fit.rules};
    for (const Jump jump : wishes.jump ? std::vector{*wishes.jump} : usual) {
      const Cutting kept = passable_part(fit.cutting, scene, {wishes.player, jump});
      if (kept.columns() > best.cutting.columns()) best = {kept, fit.rules, jump};
      if (kept.columns() == fit.cutting.columns()) break;
    }
    passable.push_back(best);
    if (does_justice(best.cutting, scene.rect().width)) break;
  }
  return passable;
}

/// A level that can be crossed is best. But a drawing may need lifts or doors, so unless the jump
/// is known, one that cannot is better than a scrap.
LevelFit best_fit(const Seams& seams, const Scene& scene, const LevelWishes& wishes) {
  std::vector<LevelFit> fits = possible_fits(seams, wishes);
  const auto columns = [](const LevelFit& fit) { return fit.cutting.columns(); };
  if (std::ranges::max(fits, {}, columns).cutting.segments.empty()) {
    refuse("no part of the drawing can follow another; {}",
           wishes.mirrors.value_or(true)
               ? "draw more of it, or lower --step"
               : "draw the same column near both of its ends, or allow --mirror");
  }
  fits = passable_fits(fits, scene, wishes) + (wishes.jump ? std::vector<LevelFit>{} : fits);
  for (const LevelFit& fit : fits) {
    if (does_justice(fit.cutting, seams.size().width)) return fit;
  }
  LevelFit widest = std::ranges::max(fits, {}, columns);
  if (widest.cutting.segments.empty()) {
    refuse(
        "--jump: with it the player gets through no part of the drawing that can repeat; name "
        "what is solid with --ground, or leave --jump out");
  }
  return widest;
}

Names state_names(const std::vector<HiddenState>& states, int left) {
  Names names;
  for (const HiddenState& state : states) {
    const DrawnSegment segment = state.segments[0];
    names.push_back(fmt::format("\"x{}{}\"", left + segment.first, segment.is_mirrored ? "m" : ""));
  }
  return names;
}

std::string states_text(const std::vector<HiddenState>& states, int left) {
  const Names names = state_names(states, left);
  Names rows;
  Names emissions;
  for (std::size_t from = 0; from < states.size(); ++from) {
    Names weights;
    for (std::size_t to = 0; to < states.size(); ++to) {
      if (const int weight = states[from].weights[to]; weight > 0)
        weights.push_back(fmt::format("{}: {}", names[to], weight));
    }
    Names segments;
    for (const auto& [first, width, is_mirrored, can_open] : states[from].segments) {
      segments.push_back(fmt::format(R"({{"columns": [{}, {}]{}}})", left + first,
                                     left + first + width - 1,
                                     is_mirrored ? R"(, "mirrored": true)" : ""));
    }
    rows.push_back(fmt::format("{}: {{{}}}", names[from], join(weights, ", ")));
    emissions.push_back(
        fmt::format(R"({}: {{"segments": [{}]}})", names[from], join(segments, ",\n         ")));
  }
  const auto start = std::ranges::find_if(
      states, [](const HiddenState& state) { return state.segments[0].can_open; });
  return fmt::format(
      "\"start\": {},\n     \"table\": {{\n       {}}},\n     \"states\": {{\n       {}}}",
      names[start - states.begin()], join(rows, ",\n       "), join(emissions, ",\n       "));
}

std::string play_text(const Parts& parts, Size player, std::optional<Jump> jump) {
  Names named;
  for (std::size_t part = parts.size(); part-- > 0;)
    named.push_back(fmt::format("\"{}\": {}", part_keys[part], json_list(parts[part])));
  return fmt::format(
      "\"parts\": {{{}}},\n     \"player\": {{\"width\": {}, \"height\": {}}}, {}",
      join(named, ", "), player.width, player.height,
      jump ? fmt::format(R"("jump": {{"height": {}, "length": {}}})", jump->height, jump->length)
           : R"("passable": "unchecked")");
}

std::string unused_columns(const Cutting& cutting, Rect area) {
  std::map<int, int> ends = {{area.width, area.width}};
  for (const DrawnSegment& segment : cutting.segments)
    ends[segment.first] = segment.first + segment.width;
  Names ranges;
  for (int next = 0; const auto& [first, end] : ends) {
    if (first > next) ranges.push_back(std::to_string(area.x + next));
    if (first > next + 1) ranges.back() += fmt::format("..{}", area.x + first - 1);
    next = end;
  }
  return join(ranges, ", ");
}

void report_fit(const LevelFit& fit, std::size_t states, const Parts& parts, const SideView& view,
                const Listener& listener) {
  const Cutting& cutting = fit.cutting;
  listener.say(fmt::format("cut {} of the {} columns into {}, in {}", cutting.columns(),
                           view.rect().width, counted(cutting.segments.size(), "segment"),
                           counted(states, "state")));
  if (cutting.columns() < view.rect().width) {
    listener.say(fmt::format("columns left out, since no way leads both to and from them: {}",
                             unused_columns(cutting, view.rect())));
  }
  if (std::ranges::any_of(cutting.segments, &DrawnSegment::is_mirrored))
    listener.say(
        "the level also runs through the drawing's mirror image; --mirror no forbids that");
  if (fit.rules.most_flaws > 0)
    listener.say(fmt::format("a join may show in {}", counted(fit.rules.most_flaws, "row")));
  if (!cutting.has_choices())
    listener.warn_of({"the segments fit in only one order, so every seed gives the same level"});
  if (fit.jump) {
    listener.say(fmt::format("with {} as the ground, a jump {} high or {} far always gets through",
                             abridged(parts.back()), fit.jump->height, fit.jump->length));
  } else if (parts.back().empty()) {
    listener.warn_of(
        {"the level is not checked for a way through; name what is solid with --ground"});
  } else {
    listener.warn_of({fmt::format(
        "the level is not checked for a way through: with {} as the ground, running, jumping and "
        "climbing cross too little of the drawing; name other --ground, or give a --jump to keep "
        "just that part",
        abridged(parts.back()))});
  }
}

}  // namespace

std::string learn_level(const fs::path& drawing, const std::string& reference,
                        const LevelWishes& wishes, const Listener& listener) {
  const Json name = drawing.generic_string();
  const Json no_entries = Json::array();
  const Value file(name, {"EXAMPLE"});
  Assets assets(read_file, {});
  const Catalog catalog =
      read_catalog(Value(no_entries, file.path()), {{.file = file, .with_objects = true}}, assets,
                   TileNumbering::Packed, TagScope::Shared);
  listener.warn_of(assets.warnings());
  const SideView view(file, catalog);
  Parts parts = view.usual_parts();
  for (const std::string& label : wishes.ground) {
    JsonPath{"--ground"}.index_in(view.labels(), label, "layer, tile or object");
    for (Names& names : parts)
      std::erase_if(names,
                    [&](const std::string& other) { return equal_ignoring_case(other, label); });
  }
  if (!wishes.ground.empty()) parts.back() = wishes.ground;

  const LevelFit fit = best_fit(Seams(view, catalog), view.scene(parts), wishes);
  const std::vector<HiddenState> states = hidden_states(fit.cutting);
  report_fit(fit, states.size(), parts, view, listener);
  const Rect area = view.rect();
  return fmt::format(
      "{{\n  \"format\": {}, \"size\": [{}, {}],\n  \"stages\": [\n"
      "    {{\"name\": \"level\", \"kind\": \"hmm\", \"file\": {},\n     {},\n     {}}}\n  ],\n"
      "  \"layers\": [\"level\"]\n}}\n",
      newest_format, 2 * area.width, area.height, json_string(reference),
      play_text(parts, wishes.player, fit.jump), states_text(states, area.x));
}

}  // namespace seedmap
