// seedmap chunk
#include "cli/make_map.h"
#include "core/error.h"

namespace seedmap::cli {
namespace {

ExitStatus run(const Arguments& arguments) {
  Console console(arguments);
  const Source source = find_source(arguments.text("SOURCE"));
  const std::optional<Seed> seed = given_seed(arguments, source, console);
  if (!seed)
    refuse(
        "a chunk belongs to one world: give --seed, --code or --phrase, or a manifest as SOURCE");
  log_seed(*seed, console);

  const auto [x, y] = *arguments.pair("--at", "3,-7");
  if (std::min(x, y) < -world_limit || std::max(x, y) > world_limit) {
    refuse("--at: chunk {},{} lies outside the world", x, y);
  }
  const Recipe recipe = load_source(source, arguments.all("--set"));
  const int side = recipe.chunk_side;
  make_map(arguments, source, recipe, *seed, checked_window(x * side, y * side, side, side),
           fmt::format("chunk_{}_{}", x, y), console);
  return Done;
}

}  // namespace

Command chunk_command() {
  const Option at{"--at", Option::Count::Required, "CX,CY", "The chunk; 0,0 starts at cell 0,0"};
  return {"chunk", "Make one chunk of a world, in DIR/chunk_CX_CY.",
          "seedmap chunk overworld --seed 12345 --at 3,-7",
          Options{source_option(), at} + seed_options() + output_options(), run};
}

}  // namespace seedmap::cli
