// seedmap chunk
#include "cli/make_map.h"
#include "core/error.h"
#include "source/beaten_overrides.h"

namespace seedmap::cli {
namespace {

ExitStatus run_chunk(const Arguments& arguments) {
  Console console(arguments);
  const Source source = find_source(arguments.text("SOURCE"));
  const Seed seed = required_seed(arguments, source, console);
  const Block at = *arguments.place("--at");
  const Recipe recipe = load_source(source, arguments, console);
  const Choices choices = choices_of(arguments);
  report_warnings(BeatenOverrides(recipe, choices.overrides.size())
                      .warnings_on(chosen_floors(arguments, chosen_key(source, choices, seed))),
                  console);
  const std::int64_t side = recipe.chunk_side;
  make_map(arguments, source, recipe, seed, checked_window(at.x * side, at.y * side, side, side),
           fmt::format("chunk_{}_{}", at.x, at.y), console);
  return Done;
}

}  // namespace

Command chunk_command() {
  const Option at{"--at", Option::Count::Required, "CX,CY", "The chunk; 0,0 starts at cell 0,0"};
  return {"chunk", "Make one chunk of a world, in DIR/chunk_CX_CY.",
          "seedmap chunk overworld --seed 12345 --at 3,-7",
          Options{source_option(), at} + seed_options() + world_options() + series_options() +
              output_options(),
          run_chunk};
}

}  // namespace seedmap::cli
