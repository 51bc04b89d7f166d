// The stages of a parameter file, built into one graph of passes.
#pragma once

#include "core/problems.h"
#include "stages/stage.h"

namespace seedmap {

constexpr int max_stages = 256;

Type stages_type(const Names& kind_names);

/// What selects one world of a recipe, and one moment of it.
struct WorldKey {
  Seed seed = 0;
  Tick tick = 0;
  /// Without one the seed is used as it is, with the settings of floor 1.
  std::optional<int> floor{};

  bool operator==(const WorldKey&) const = default;
};

/// One layer: a stage's own, or a further one that is called "stage/name".
struct Stage {
  std::string name;
  std::string kind;
  /// Selects its random streams.
  std::uint32_t id;
  Layer layer;
  /// Not every kind has one.
  Explainer explain{};
};

/// Overrides that may make a chunk quicker, and the stage that offers them.
struct Shortcut {
  std::string stage;
  Names overrides;
};

struct StageGraph {
  struct Node {
    Pass pass;
    /// Indexes `stages`.
    int stage;
    bool changes_with_time;
    /// How far off its cells may depend on others, through all that it reads.
    int reach;
    /// Whether it or any pass before it works on more than it is asked for.
    bool has_wholes;
    /// If there are any, the pass only stands for the first of its reads whose floors hold.
    std::vector<FloorRange> floors{};
    /// Selects its random streams.
    std::uint32_t stream = 0;
    /// Whether it and all before it are quick at any step, and alike all over the world.
    bool is_even = false;
    /// Whether it serves any stage that asks, and not just its own.
    bool is_common = false;
    /// Takes its place at a step above 1.
    std::optional<PassId> stand_in{};

    /// What it reads, and then what it looks up.
    std::vector<PassId> sources() const;
  };

  /// In the order of the file, each followed by its further layers.
  std::vector<Stage> stages;
  /// By PassId. A pass reads earlier ones only.
  std::vector<Node> nodes;
  /// Those that stages asked for. They are taken on floor 1, and serve all floors.
  std::map<PassId, std::vector<std::uint16_t>> censuses;
  std::vector<Shortcut> shortcuts;

  Names stage_names() const;
  /// By PassId: whether these layers need it on this floor.
  std::vector<bool> passes_behind(const std::vector<int>& layers, int floor) const;
  /// Whether one layer depends on the other, on floor 1, and not just through where some sites lie.
  bool heeds(int reader, int source) const;
  /// Around all the maps with an edge that these layers need; empty if there are none.
  Rect bounds(const std::vector<int>& layers, int floor) const;
  /// The pass that does the work of `pass` on this floor.
  PassId on_floor(PassId pass, int floor) const;
  bool has_time() const { return std::ranges::any_of(nodes, &Node::changes_with_time); }
};

std::vector<DrawingRequest> drawings_of(const Value& stages);

/// Builds the "stages" of a whole parameter file, which may be listed in any order. A stage without
/// a kind is known to be faulty. The graph is of no use if there are problems afterwards.
StageGraph build_stages(const Value& file, const Catalog& catalog, Assets& assets,
                        Problems& problems);

}  // namespace seedmap
