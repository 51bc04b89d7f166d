#include "jobs/check.h"

#include <chrono>
#include <set>

namespace seedmap {
namespace {

constexpr Rect usual_trial{0, 0, 256, 256};

/// In vain, if other stages read it and none of them leads to an exported layer.
enum class Use { None, InVain, Exported };

/// By stage, on any floor.
std::vector<Use> uses_of_stages(const Recipe& recipe) {
  const StageGraph& graph = recipe.graph;
  std::vector<bool> needed(graph.nodes.size());
  std::vector<Use> uses(graph.stages.size(), Use::None);
  for (const int stage : recipe.exported) {
    needed[graph.stages[stage].layer.pass] = true;
    uses[stage] = Use::Exported;
  }
  for (auto pass = std::ssize(needed) - 1; pass >= 0; --pass) {
    const StageGraph::Node& node = graph.nodes[pass];
    if (needed[pass]) uses[node.stage] = Use::Exported;
    for (const Read& read : node.pass.reads) {
      needed[read.pass] = needed[read.pass] || needed[pass];
      const int input = graph.nodes[read.pass].stage;
      if (input != node.stage) uses[input] = std::max(uses[input], Use::InVain);
    }
  }
  return uses;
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

void describe_placed_tiles(const MapLayer& layer, const Explanation& said, const Catalog& catalog,
                           Names& lines) {
  lines.insert(lines.end(), said.lines.begin(), said.lines.end());
  std::set<int> unseen(said.tiles.begin(), said.tiles.end());
  for (const std::uint16_t value : layer.cells.values()) unseen.erase(value);
  Names names;
  for (const int tile : unseen) names.push_back(catalog.reference(static_cast<TileId>(tile)));
  if (!names.empty())
    lines.push_back(fmt::format("allowed, but not seen in the trial: {}", abridged(names)));
}

Names describe(const MapLayer& layer, const Explanation& said, const Map& trial) {
  Names lines;
  if (layer.stage->layer.type == LayerType::Classes) describe_classes(layer, lines);
  if (layer.stage->layer.type == LayerType::Objects)
    lines.push_back(fmt::format("in the trial: {}", counted(layer.objects.size(), "object")));
  describe_placed_tiles(layer, said, trial.recipe->catalog, lines);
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

}  // namespace

CheckReport check_recipe(const Recipe& recipe, const World& world, int threads) {
  const StageGraph& graph = recipe.graph;
  const std::string cost = chunk_cost(recipe, world);
  std::vector<int> stages;
  for (int stage = 0; stage < std::ssize(graph.stages); ++stage) {
    if (!graph.stages[stage].layer.is_on_request) stages.push_back(stage);
  }
  const Rect edge = graph.bounds(stages, world.floor.value_or(1));
  const Map trial =
      Generator(recipe, world, threads).map_of(stages, edge.empty() ? usual_trial : edge);

  CheckReport report{fmt::format("{}: {}, {}; the trial is {} x {} cells of seed {}\n", recipe.name,
                                 counted(stages.size(), "stage"),
                                 counted(recipe.catalog.tile_count(), "tile"), trial.window.width,
                                 trial.window.height, world.seed)};
  const std::vector<Use> uses = uses_of_stages(recipe);
  for (std::size_t i = 0; const MapLayer& layer : trial.layers) {
    const Stage& stage = *layer.stage;
    report.text += fmt::format("{} ({})\n", stage.name, name_of(stage.layer.type));
    const Use use = uses[stages[i++]];
    if (use == Use::None) report.text += "  nothing reads it, and it is not exported\n";
    if (use == Use::InVain) report.text += "  only stages that are not exported read it\n";
    const Explanation said = stage.explain ? stage.explain(recipe.catalog) : Explanation{};
    for (const std::string& line : describe(layer, said, trial))
      report.text += fmt::format("  {}\n", line);
    report.falls_short |= said.falls_short;
  }
  report.text += cost;
  if (!recipe.gains.empty())
    report.text += fmt::format("\"format\": {} may give another map, and would improve this:\n",
                               newest_format);
  for (const std::string& gain : recipe.gains) report.text += fmt::format("  {}\n", gain);
  return report;
}

}  // namespace seedmap
