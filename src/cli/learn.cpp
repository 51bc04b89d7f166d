// seedmap learn
#include "jobs/learn/learn.h"

#include "cli/console.h"
#include "core/error.h"

namespace seedmap::cli {
namespace {

std::optional<LevelWishes> level_wishes(const Arguments& arguments) {
  const bool is_level = arguments.choice("--kind", {"markov", "hmm"}) == "hmm";
  for (const std::string& option : is_level ? Names{"--along", "--layer"}
                                            : Names{"--ground", "--player", "--jump", "--mirror"}) {
    if (arguments.has(option))
      refuse("{} goes with --kind {}", option, is_level ? "markov" : "hmm");
  }
  if (!is_level) return std::nullopt;
  LevelWishes wishes{.ground = arguments.all("--ground")};
  wishes.least_width = arguments.integer("--step", 1, 65536).value_or(wishes.least_width);
  wishes.player = arguments.size("--player", "1x2", max_player_side).value_or(wishes.player);
  if (const std::optional<Size> jump = arguments.size("--jump", "3,4", max_jump))
    wishes.jump = {jump->width, jump->height};
  if (const auto mirror = arguments.choice("--mirror", {"yes", "no"}))
    wishes.mirrors = mirror == "yes";
  return wishes;
}

ExitStatus run_learn(const Arguments& arguments) {
  Console console(arguments);
  const Lesson lesson{
      arguments.text("EXAMPLE"),
      arguments.has("--layer") ? std::optional(arguments.text("--layer")) : std::nullopt,
      arguments.choice("--along", {"x", "y"}).value_or("x") == "x",
      arguments.integer("--step", 1, 65536).value_or(1), level_wishes(arguments)};
  learn(lesson, arguments.has("--output") ? arguments.text("--output") : "-", console.listener());
  return Done;
}

}  // namespace

Command learn_command() {
  using Count = Option::Count;
  return {
      "learn",
      "Fit a chain to an example, such as a drawn side view, and write its parameter file.",
      "seedmap learn example.png --along x --step 4 -o learned.json",
      {{"EXAMPLE", Count::Required, "", "A map.json, a Tiled map, or a PNG with one pixel a cell"},
       {"--kind", Count::Optional, "markov|hmm", "Bands (the default), or a side view"},
       {"--along", Count::Optional, "AXIS", "x (the default) or y"},
       {"--step", Count::Optional, "N",
        "The width of a band (default: 1), or the least of a segment (default: 4)"},
       {"--layer", Count::Optional, "NAME", "The layer (default: the first of classes)"},
       {"--ground", Count::Any, "NAME", "A layer, tag or colour that is solid; may be repeated"},
       {"--player", Count::Optional, "WxH", "The player's size in cells (default: 1x1)"},
       {"--jump", Count::Optional, "HIGH,FAR",
        "The player's jump in cells (default: as the drawing needs)"},
       {"--mirror", Count::Optional, "yes|no",
        "Use the mirror image too (default: if it is needed)"},
       {"-o,--output", Count::Optional, "FILE", "The file to write (default: standard output)"},
       quiet_option()},
      run_learn};
}

}  // namespace seedmap::cli
