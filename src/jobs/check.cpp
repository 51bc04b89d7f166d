#include "jobs/check.h"

#include <set>

#include "core/roots.h"
#include "draw/hidden_layers.h"
#include "jobs/chunk_cost.h"
#include "jobs/load_cost.h"
#include "world/census.h"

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
    if (needed[pass] && !node.is_common) uses[node.stage] = Use::Exported;
    for (const PassId source : node.sources()) {
      needed[source] = needed[source] || needed[pass];
      const StageGraph::Node& input = graph.nodes[source];
      if (input.stage != node.stage && !input.is_common)
        uses[input.stage] = std::max(uses[input.stage], Use::InVain);
    }
  }
  // The passes of a further layer belong to its stage.
  for (std::size_t stage = 0; stage < uses.size(); ++stage) {
    if (needed[graph.stages[stage].layer.pass]) uses[stage] = Use::Exported;
  }
  return uses;
}

std::string class_shares(const Names& classes, std::span<const std::uint16_t> values) {
  std::vector<double> counts(classes.size() + 1);
  for (const std::uint16_t value : values) ++counts[value];
  Names shares;
  for (std::size_t i = 0; i < classes.size(); ++i)
    shares.push_back(fmt::format("{} {:.1f}%", classes[i],
                                 100 * counts[i + 1] / static_cast<double>(values.size())));
  return join(shares, ", ");
}

std::string percentiles(const std::vector<std::uint16_t>& sorted) {
  Names parts;
  for (const std::size_t percent : {1, 10, 25, 50, 75, 90, 99})
    parts.push_back(
        fmt::format("{}% below {:.3f}", percent, sorted[sorted.size() * percent / 100] / 65536.0));
  return join(parts, ", ");
}

/// The trial is too small to tell of features that are as large as itself.
void describe_values(const MapLayer& layer, const Map& trial, Names& lines) {
  const Layer& about = layer.stage->layer;
  const Recipe& recipe = *trial.recipe;
  const bool is_field = about.type == LayerType::Field;
  if (!is_field)
    lines.push_back("in the trial: " + class_shares(about.classes, layer.cells.values()));
  if (!is_field && !recipe.graph.nodes[about.pass].is_even &&
      recipe.size.area() <= trial.window.area())
    return;
  // Every cell, since a coarse look makes rivers and roads too wide.
  constexpr int side = 1024;
  const Size window{std::min(recipe.size.width, side), std::min(recipe.size.height, side)};
  const Census census = take_census(recipe.graph, about.pass, window, trial.world, side);
  lines.push_back(fmt::format(
      "in {}: {}",
      census.is_worldwide ? "the whole world"
                          : fmt::format("{} x {} cells", window.width, window.height),
      is_field ? percentiles(census.values) : class_shares(about.classes, census.values)));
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
  if (!has_tiles(layer.stage->layer.type)) describe_values(layer, trial, lines);
  if (layer.stage->layer.type == LayerType::Objects)
    lines.push_back(fmt::format("in the trial: {}", counted(layer.objects.size(), "object")));
  if (const std::optional<Listing>& listing = layer.stage->layer.listing;
      listing && layer.stage->layer.has_sites) {
    constexpr int squares = 8;
    const Rect area =
        listing->count
            ? listing->extent
            : square_around(
                  {}, static_cast<int>(whole_root(listing->cells_per_object) + 1) * squares / 2);
    const std::size_t count = WorldSurveyor(trial.recipe->graph, trial.world)
                                  .objects(layer.stage->layer.pass, area)
                                  .size();
    lines.push_back(
        fmt::format("in {}: {}",
                    listing->count ? "the whole world" : fmt::format("{0} x {0} cells", area.width),
                    counted(count, "site")));
  }
  describe_placed_tiles(layer, said, trial.recipe->catalog, lines);
  for (const auto& [stage, tried, failed] : trial.blocks) {
    if (stage != layer.stage) continue;
    lines.push_back(fmt::format("{} of {} blocks failed in the trial ({:.1f}%){}", failed, tried,
                                100 * static_cast<double>(failed) / static_cast<double>(tried),
                                failed > 0 ? "; a smaller \"block\" may help" : ""));
  }
  return lines;
}

}  // namespace

CheckReport check_recipe(const Recipe& recipe, const World& world, int threads,
                         double load_milliseconds) {
  const StageGraph& graph = recipe.graph;
  const std::string cost = describe_chunk_cost(recipe, world);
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
  for (const std::string& line : trial.shortfalls + hidden_layers(trial))
    report.text += fmt::format("in the trial, {}\n", line);
  report.text += describe_load_cost(recipe, load_milliseconds) + cost;
  if (!recipe.gains.empty())
    report.text += fmt::format("\"format\": {} may give another map, and would improve this:\n",
                               newest_format);
  for (const std::string& gain : recipe.gains) report.text += fmt::format("  {}\n", gain);
  return report;
}

}  // namespace seedmap
