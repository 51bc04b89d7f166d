// seedmap learn
#include "cli/console.h"
#include "core/error.h"
#include "core/staged_files.h"
#include "jobs/learn/learned_chain.h"

namespace seedmap::cli {
namespace {

/// The named layer, or else the first of classes, or else the first of tiles.
const StoredLayer& chosen_layer(const StoredMap& map, const Arguments& arguments) {
  Names names;
  for (const StoredLayer& layer : map.layers) names.push_back(layer.name);
  if (arguments.has("--layer")) {
    const StoredLayer& layer =
        map.layers[JsonPath{"--layer"}.index_in(names, arguments.text("--layer"), "layer")];
    if (layer.type != LayerType::Classes && layer.type != LayerType::Tiles) {
      refuse("--layer: \"{}\" holds neither classes nor tiles", layer.name);
    }
    return layer;
  }
  for (const LayerType type : {LayerType::Classes, LayerType::Tiles}) {
    const auto found = std::ranges::find(map.layers, type, &StoredLayer::type);
    if (found != map.layers.end()) return *found;
  }
  refuse("{} has no layer of classes or tiles", arguments.text("EXAMPLE"));
}

ExitStatus run_learn(const Arguments& arguments) {
  Console console(arguments);
  const bool along_x = arguments.choice("--along", {"x", "y"}).value_or("x") == "x";
  const int step = arguments.integer("--step", 1, 65536).value_or(1);
  const fs::path output = arguments.has("--output") ? arguments.text("--output") : "-";
  std::error_code ignored;
  if (fs::equivalent(output, arguments.text("EXAMPLE"), ignored)) {
    refuse("-o: {} is the example itself", output.string());
  }

  if (fs::is_regular_file(output, ignored) && !could_be_learned(read_file(output))) {
    refuse("-o: {} exists, and is not a file that learn wrote; choose another name",
           output.string());
  }

  const fs::path example = arguments.text("EXAMPLE");
  const StoredMap map =
      read_stored_map(fs::is_directory(example, ignored) ? example / "map.json" : example);
  const StoredLayer& layer = chosen_layer(map, arguments);
  const LearnedChain chain = learn_chain(layer, along_x, step);
  write_one_file(output, learned_parameter_file(chain, map.from_picture));
  console.say(fmt::format("counted {} transitions between {} states in the layer \"{}\"",
                          chain.transitions, chain.counts.size(), layer.name));
  return Done;
}

}  // namespace

Command learn_command() {
  using Count = Option::Count;
  return {
      "learn",
      "Count the transitions in an example, and write a parameter file with their table.",
      "seedmap learn example.png --along x --step 4 -o learned.json",
      {{"EXAMPLE", Count::Required, "", "A map.json, a Tiled map, or a PNG with one pixel a cell"},
       {"--along", Count::Optional, "AXIS", "x (the default) or y"},
       {"--step", Count::Optional, "N", "The width of a band in cells (default: 1)"},
       {"--layer", Count::Optional, "NAME", "The layer (default: the first of classes)"},
       {"-o,--output", Count::Optional, "FILE", "The file to write (default: standard output)"},
       quiet_option()},
      run_learn};
}

}  // namespace seedmap::cli
