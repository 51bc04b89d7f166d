// seedmap check
#include <set>

#include "cli/map_options.h"
#include "core/staged_files.h"

namespace seedmap::cli {
namespace {

constexpr Rect usual_trial{0, 0, 256, 256};

/// By stage: whether it is exported, or read by one that is.
std::vector<bool> stages_in_use(const Recipe& recipe) {
  const StageGraph& graph = recipe.graph;
  std::vector<bool> needed(graph.nodes.size());
  std::vector<bool> used(graph.stages.size());
  for (const int stage : recipe.exported)
    needed[graph.stages[stage].layer.pass] = used[stage] = true;
  for (auto pass = std::ssize(needed) - 1; pass >= 0; --pass) {
    if (!needed[pass]) continue;
    used[graph.nodes[pass].stage] = true;
    for (const Read& read : graph.nodes[pass].pass.reads) needed[read.pass] = true;
  }
  return used;
}

void describe_classes(const MapLayer& layer, Names& lines) {
  const Names& classes = layer.stage->layer.classes;
  std::vector<double> counts(classes.size() + 1);
  for (const std::uint16_t value : layer.cells.values()) ++counts[value];
  Names shares;
  for (std::size_t i = 0; i < classes.size(); ++i) {
    const double share = 100 * counts[i + 1] / static_cast<double>(layer.cells.rect().area());
    shares.push_back(fmt::format("{} {:.1f}%", classes[i], share));
  }
  lines.push_back(fmt::format("in the trial: {}", abridged(shares)));
}

void describe_tiles(const MapLayer& layer, const Catalog& catalog, Names& lines) {
  const Explanation said = layer.stage->explain(catalog);
  lines.insert(lines.end(), said.lines.begin(), said.lines.end());
  std::set<int> unseen(said.tiles.begin(), said.tiles.end());
  for (const std::uint16_t value : layer.cells.values()) unseen.erase(value);
  Names names;
  for (const int tile : unseen) names.push_back(catalog.reference(static_cast<TileId>(tile)));
  if (!names.empty())
    lines.push_back(fmt::format("allowed, but not seen in the trial: {}", abridged(names)));
}

Names describe(const MapLayer& layer, const Map& trial) {
  Names lines;
  if (layer.stage->layer.type == LayerType::Classes) describe_classes(layer, lines);
  if (layer.stage->layer.type == LayerType::Objects)
    lines.push_back(fmt::format("in the trial: {}", counted(layer.objects.size(), "object")));
  if (layer.stage->explain) describe_tiles(layer, trial.recipe->catalog, lines);
  for (const auto& [stage, tried, failed] : trial.blocks) {
    if (stage != layer.stage) continue;
    lines.push_back(fmt::format("{} of {} blocks failed in the trial ({:.1f}%){}", failed, tried,
                                100 * static_cast<double>(failed) / static_cast<double>(tried),
                                failed > 0 ? "; a smaller \"block\" may help" : ""));
  }
  return lines;
}

std::string chunk_cost(const Recipe& recipe, const World& world) {
  const auto start = std::chrono::steady_clock::now();
  const Map chunk = generate(recipe, world, BlockGrid{recipe.chunk_side}.cells_of({}));
  const std::chrono::duration<double, std::milli> taken = std::chrono::steady_clock::now() - start;
  std::size_t blocks = 0;
  for (const BlockCount& count : chunk.blocks) blocks += count.tried;
  return fmt::format("a chunk of {0} x {0} cells alone takes {1:.1f} ms on one thread{2}\n",
                     recipe.chunk_side, taken.count(),
                     blocks == 0 ? "" : fmt::format(", and {} of WFC", counted(blocks, "block")));
}

ExitStatus run_check(const Arguments& arguments) {
  Console console(arguments);
  const Source source = find_source(arguments.text("SOURCE"));
  const Seed seed = given_seed(arguments, source, console).value_or(1);
  Recipe recipe = load_source(source, arguments, console);
  const World world = chosen_world(arguments, source, recipe, seed);
  const std::vector<bool> used = stages_in_use(recipe);
  const std::string cost = chunk_cost(recipe, world);

  recipe.exported.clear();
  for (int stage = 0; stage < std::ssize(used); ++stage) {
    if (!recipe.graph.stages[stage].layer.is_on_request) recipe.exported.push_back(stage);
  }
  const Rect edge = recipe.graph.bounds(recipe.exported, world.floor.value_or(1));
  const Rect trial_window = edge.empty() ? usual_trial : edge;
  const Map trial = generate(recipe, world, trial_window, thread_count(arguments));
  std::string report = fmt::format("{}: {}, {}; the trial is {} x {} cells of seed {}\n",
                                   recipe.name, counted(recipe.exported.size(), "stage"),
                                   counted(recipe.catalog.tile_count(), "tile"), trial_window.width,
                                   trial_window.height, seed);
  for (std::size_t stage = 0; const MapLayer& layer : trial.layers) {
    report += fmt::format("{} ({})\n", layer.stage->name, name_of(layer.stage->layer.type));
    if (!used[recipe.exported[stage++]]) report += "  nothing reads it, and it is not exported\n";
    for (const std::string& line : describe(layer, trial)) report += fmt::format("  {}\n", line);
  }
  write_standard_output(report + cost);
  const auto falls_short = [&](const Stage& stage) {
    return stage.explain && stage.explain(recipe.catalog).falls_short;
  };
  return std::ranges::any_of(recipe.graph.stages, falls_short) ? Negative : Done;
}

}  // namespace

Command check_command() {
  return {"check", "Explain a parameter file: what cannot appear, what is missing, what it costs.",
          "seedmap check my-world/overworld.json",
          Options{source_option()} + seed_options() + world_options() +
              Options{threads_option(), quiet_option()},
          run_check};
}

}  // namespace seedmap::cli
