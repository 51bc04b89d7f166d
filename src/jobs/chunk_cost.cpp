#include "jobs/chunk_cost.h"

#include <ctime>
#include <set>

namespace seedmap {
namespace {

constexpr double frame_milliseconds = 16;
/// A shortcut is named if it leaves at most this much of the time. Less could be chance.
constexpr double helpful_share = 0.75;
constexpr std::size_t most_shortcuts_named = 4;

/// Books the time that passes to the stage at work. Stages call on others, and are not charged for
/// those.
class TimeSheet {
 public:
  explicit TimeSheet(ChunkCost& cost) : cost_(cost) {}

  template <class Result, class... Arguments>
  void watch(std::function<Result(Arguments...)>& work, int stage) {
    if (!work) return;
    work = [this, stage, work](Arguments... arguments) {
      const Shift shift(*this, stage);
      return work(arguments...);
    };
  }

  void start() { since_ = std::clock(); }

  /// Returns the stage that was at work. The world itself is none.
  std::optional<int> hand_over(std::optional<int> stage) {
    const std::clock_t now = std::clock();
    const double taken =
        1000 * static_cast<double>(now - std::exchange(since_, now)) / CLOCKS_PER_SEC;
    cost_.milliseconds += taken;
    if (stage_) cost_.stages[*stage_].milliseconds += taken;
    return std::exchange(stage_, stage);
  }

 private:
  struct Shift {
    Shift(TimeSheet& owner, int stage) : sheet(owner), caller(owner.hand_over(stage)) {}
    Shift(const Shift&) = delete;
    ~Shift() { sheet.hand_over(caller); }

    TimeSheet& sheet;
    std::optional<int> caller;
  };

  ChunkCost& cost_;
  std::optional<int> stage_;
  std::clock_t since_ = 0;
};

struct MeanCost : ChunkCost {
  double most_milliseconds = 0;
};

/// They lie far apart. The first 4 take each place in a grid of 2 x 2 chunks, and the first 16 each
/// in one of 4 x 4, since a chunk's cost depends on where it lies among a stage's blocks.
Block trial_chunk(int index) {
  const int far = index % 2 == 0 ? 4 * index : -4 * index;
  return {3 * far + (index & 1) + (index >> 1 & 2),
          2 * far * (index % 3 - 1) + (index >> 1 & 1) + (index >> 2 & 2)};
}

/// Measures a recipe and its shortcuts on the same chunks.
class Trial {
 public:
  /// Chunks differ, and a shortcut changes the map, so it takes as many as there is time for.
  Trial(const Recipe& recipe, const World& world, const ChunkMeter& measure)
      : recipe_(recipe), world_(world), measure_(measure) {
    if (!recipe.graph.bounds(recipe.exported, world.floor.value_or(1)).empty()) return;
    constexpr double most_milliseconds = 800;
    const double first = measure(recipe, world, {}).milliseconds;
    for (const int count : {4, 16}) {
      if (count * first < most_milliseconds) chunk_count_ = count;
    }
  }

  int chunk_count() const { return chunk_count_; }

  MeanCost mean_cost(const Recipe& recipe) const {
    MeanCost mean{ChunkCost{.stages = std::vector<StageCost>(recipe.graph.stages.size())}};
    for (int index = 0; index < chunk_count_; ++index) {
      const ChunkCost next = measure_(recipe, world_, trial_chunk(index));
      mean.most_milliseconds = std::max(mean.most_milliseconds, next.milliseconds);
      mean.milliseconds += next.milliseconds / chunk_count_;
      mean.blocks += next.blocks;
      for (std::size_t stage = 0; stage < mean.stages.size(); ++stage) {
        mean.stages[stage].milliseconds += next.stages[stage].milliseconds / chunk_count_;
        mean.stages[stage].cells += next.stages[stage].cells;
      }
    }
    mean.blocks /= chunk_count_;
    for (StageCost& stage : mean.stages) stage.cells /= chunk_count_;
    return mean;
  }

  /// Nothing if the overrides spoil the file.
  std::optional<double> milliseconds_with(const Names& overrides) {
    std::optional<double> taken;
    Problems().attempt([&] {
      const Recipe changed = load_recipe(recipe_.file, recipe_.overrides + overrides,
                                         {&catalogs_, recipe_.overrides.size()});
      if (changed.warnings.size() <= recipe_.warnings.size())
        taken = mean_cost(changed).milliseconds;
    });
    return taken;
  }

 private:
  const Recipe& recipe_;
  const World& world_;
  const ChunkMeter& measure_;
  int chunk_count_ = 1;
  CatalogCache catalogs_;
};

std::string dearest_stage(const Recipe& recipe, const ChunkCost& cost) {
  const auto stage = std::ranges::max_element(cost.stages, {}, &StageCost::milliseconds);
  const std::int64_t chunks = stage->cells / recipe.chunk_side / recipe.chunk_side;
  return fmt::format(R"(  that is more than a frame; the stage "{}" takes {:.0f}% of it{})",
                     recipe.graph.stages[stage - cost.stages.begin()].name,
                     100 * stage->milliseconds / cost.milliseconds,
                     chunks > 1 ? fmt::format(", and makes the cells of {} chunks", chunks) : "");
}

/// Nothing unless the dearest stage makes more than a chunk at once.
Names edge_remark(const Recipe& recipe, const ChunkCost& cost) {
  const auto stage =
      std::ranges::max_element(cost.stages, {}, &StageCost::milliseconds) - cost.stages.begin();
  for (const StageGraph::Node& node : recipe.graph.nodes) {
    const Rect edge = node.pass.bounds.value_or(Rect{});
    if (node.stage == stage && std::max(edge.width, edge.height) > recipe.chunk_side)
      return {fmt::format(
          "  it has an edge, so the first chunk that is asked for makes all its {} x {} cells",
          edge.width, edge.height)};
  }
  return {};
}

/// As they are typed in a shell.
std::string as_options(const Names& overrides) {
  Names options;
  for (const std::string& each : overrides) {
    const bool is_plain = std::ranges::all_of(each, [](unsigned char letter) {
      return std::isalnum(letter) ||
             std::string_view("._=-").find(static_cast<char>(letter)) != std::string::npos;
    });
    options.push_back(is_plain ? "--set " + each
                               : fmt::format("--set '{}'", join(split(each, "'"), R"('\'')")));
  }
  return join(options, " ");
}

Names keys_of(Names overrides) {
  for (std::string& each : overrides) each.resize(each.find('='));
  return overrides;
}

Names helpful_shortcuts(const Recipe& recipe, double milliseconds, Trial& trial) {
  constexpr int usual_chunk_side = 32;
  std::vector<Shortcut> shortcuts = recipe.graph.shortcuts;
  if (recipe.chunk_side > usual_chunk_side)
    shortcuts.push_back({{}, {fmt::format("chunk={}", recipe.chunk_side / 2)}});

  std::multimap<double, std::string> helpful;
  std::set<Names> named;
  Names sound;
  const auto try_out = [&](const std::string& cause, const Names& overrides) {
    const std::optional<double> taken = trial.milliseconds_with(overrides);
    // Of two ways to change one setting, the stage offers the better first.
    if (taken && *taken <= helpful_share * milliseconds && named.insert(keys_of(overrides)).second)
      helpful.emplace(*taken, fmt::format("  {} it dear: {:.1f} ms with {}", cause, *taken,
                                          as_options(overrides)));
    return taken.has_value();
  };
  for (const auto& [stage, overrides] : shortcuts) {
    if (try_out(stage.empty() ? "its size makes" : json_string(stage) + " makes", overrides))
      sound = sound + overrides;
  }
  // Two stages that ask for the same cells hide each other's gain.
  if (helpful.empty() && shortcuts.size() > 1 && !sound.empty())
    try_out("several settings make", sound);

  Names lines;
  for (const auto& entry : helpful) lines.push_back(entry.second);
  lines.resize(std::min(lines.size(), most_shortcuts_named));
  return lines;
}

}  // namespace

ChunkCost measure_chunk(const Recipe& recipe, const World& world, Block chunk) {
  Recipe watched = recipe;
  ChunkCost cost{.stages = std::vector<StageCost>(recipe.graph.stages.size())};
  std::vector<std::int64_t> cells(recipe.graph.nodes.size());
  TimeSheet sheet(cost);
  for (std::size_t id = 0; id < cells.size(); ++id) {
    StageGraph::Node& node = watched.graph.nodes[id];
    Pass& pass = node.pass;
    if (pass.compute) {
      pass.compute = [&made = cells[id], compute = pass.compute](const Job& job) {
        made += job.area.area();
        compute(job);
      };
    }
    sheet.watch(pass.compute, node.stage);
    sheet.watch(pass.find, node.stage);
    sheet.watch(pass.list, node.stage);
  }
  sheet.start();
  const Map map = generate(watched, world, BlockGrid{recipe.chunk_side}.cells_of(chunk));
  sheet.hand_over({});

  for (const BlockCount& count : map.blocks) cost.blocks += count.tried;
  for (std::size_t id = 0; id < cells.size(); ++id) {
    std::int64_t& most = cost.stages[recipe.graph.nodes[id].stage].cells;
    most = std::max(most, cells[id]);
  }
  return cost;
}

std::string describe_chunk_cost(const Recipe& recipe, const World& world,
                                const ChunkMeter& measure) {
  Trial trial(recipe, world, measure);
  const MeanCost cost = trial.mean_cost(recipe);
  Names lines = {fmt::format(
      "a chunk of {0} x {0} cells alone takes {1:.1f} ms on one thread{2}", recipe.chunk_side,
      cost.milliseconds,
      cost.blocks == 0 ? "" : fmt::format(", and {} of WFC", counted(cost.blocks, "block")))};
  if (trial.chunk_count() > 1)
    lines[0] += fmt::format(" (the mean of {}; the slowest took {:.1f} ms)", trial.chunk_count(),
                            cost.most_milliseconds);
  if (cost.milliseconds > frame_milliseconds) {
    const Names advice = helpful_shortcuts(recipe, cost.milliseconds, trial);
    lines = lines + Names{dearest_stage(recipe, cost)} + edge_remark(recipe, cost) + advice;
    lines.emplace_back(advice.empty() ? "  no setting was found that saves a quarter of the time"
                                      : "  such a change may give another map, so look at it");
  }
  return join(lines, "\n") + '\n';
}

}  // namespace seedmap
