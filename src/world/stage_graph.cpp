#include "world/stage_graph.h"

#include "stages/registry.h"
#include "stages/where.h"

namespace seedmap {
namespace {

/// How far a window may have to be padded, through all the stages that it reads.
constexpr int max_total_reach = 2048;

/// Builds each stage when another first asks for its layer.
class GraphBuilder final : public StageBuilder {
 public:
  GraphBuilder(const Value& stages, const Catalog& catalog, int chunk_side)
      : settings_(stages.items()),
        catalog_(catalog),
        chunk_side_(chunk_side),
        built_(settings_.size()) {
    for (const Value& stage : settings_) declare(stage);
  }

  StageGraph finish() {
    for (int stage = 0; stage < std::ssize(settings_); ++stage) build(stage);
    return std::move(graph_);
  }

  const Catalog& catalog() const override { return catalog_; }
  int chunk_side() const override { return chunk_side_; }
  std::optional<PassId> mask() const override { return open_.back().mask; }

  Layer layer(const std::string& name, const Value& place) override {
    const int stage = place.index_in(graph_.stage_names(), name, "layer");
    refuse_cycle(stage, place);
    build(stage);
    return graph_.stages[stage].layer;
  }

  bool changes_with_time(PassId pass) const override {
    return graph_.nodes[pass].changes_with_time;
  }

  PassId add(Pass pass) override {
    int reach = 0;
    bool timed = pass.histories != nullptr;
    for (const Read& read : pass.reads) {
      reach = std::max(reach, total_reach_[read.pass] + read.reach);
      timed |= changes_with_time(read.pass);
    }
    total_reach_.push_back(reach + (pass.patches ? pass.patches->first.width : 0));
    if (total_reach_.back() > max_total_reach) {
      settings_[open_.back().stage].fail(
          "through the stages that it reads, a cell would depend on cells more than {} away",
          max_total_reach);
    }
    graph_.nodes.push_back({std::move(pass), open_.back().stage, timed});
    return static_cast<PassId>(graph_.nodes.size()) - 1;
  }

 private:
  struct OpenStage {
    int stage;
    std::optional<PassId> mask{};
  };

  void declare(const Value& settings) {
    const std::string& name = settings[settings.has("name") ? "name" : "kind"].text();
    const std::uint32_t id =
        settings.has("stream") ? settings["stream"].unsigned_integer() : name_hash(name);
    if (name.empty()) settings["name"].fail("a stage's name cannot be empty");
    for (const Stage& other : graph_.stages) {
      if (lowercase(other.name) == lowercase(name)) {
        settings.fail("two stages are called \"{}\"; give this one another \"name\"", name);
      }
      if (other.id == id) {
        settings.fail("\"{}\" and \"{}\" would share stream {}; give one another \"stream\"",
                      other.name, name, id);
      }
    }
    graph_.stages.push_back({name, id, {}});
  }

  void refuse_cycle(int stage, const Value& place) const {
    Names cycle;
    for (const OpenStage& open : open_) {
      if (open.stage == stage || !cycle.empty()) cycle.push_back(graph_.stages[open.stage].name);
    }
    if (cycle.empty()) return;
    place.fail("the stages form a cycle: {} reads {}", join(cycle, " reads "), cycle[0]);
  }

  void build(int stage) {
    if (built_[stage]) return;
    const Value& settings = settings_[stage];
    open_.push_back({stage});
    if (settings.has("where")) {
      const PassId inside = add_first_match({{settings, 1}}, *this);
      open_.back().mask = inside;
    }
    const auto kind =
        std::find_if(stage_kinds().begin(), stage_kinds().end(),
                     [&](const StageKind& known) { return known.name == settings["kind"].text(); });
    Layer layer = kind->build(settings, *this);
    if (mask()) layer.pass = add_masked(layer.pass, *mask(), *this);
    graph_.stages[stage].layer = std::move(layer);
    built_[stage] = true;
    open_.pop_back();
  }

  std::vector<Value> settings_;
  const Catalog& catalog_;
  int chunk_side_;
  StageGraph graph_;
  std::vector<bool> built_;
  /// The stages being built, each waiting for the next.
  std::vector<OpenStage> open_;
  std::vector<int> total_reach_;
};

}  // namespace

Type stages_type() {
  using namespace type;
  Fields records;
  for (const StageKind& kind : stage_kinds()) {
    Fields fields = {
        {"kind", text("kind"), required, "One of the kinds below."},
        {"name", text("name"), optional,
         "The name of the stage and of its layer. Otherwise its kind."},
        {"stream", integer(0, UINT32_MAX), optional,
         "Selects the stage's random stream. Otherwise the name does, so renaming rerolls the "
         "stage."},
        where_field(
            "Limits the stage to the cells where every named layer matches; the others stay "
            "empty. Names are classes, or a tile's terrain, tag or name; `none` is an empty cell."),
    };
    fields.insert(fields.end(), kind.fields.begin(), kind.fields.end());
    records.push_back({kind.name, record(fields), optional, kind.help});
  }
  return list(kinds(records), 1, max_stages);
}

Names StageGraph::stage_names() const {
  Names names;
  for (const Stage& stage : stages) names.push_back(stage.name);
  return names;
}

StageGraph build_stages(const Value& stages, const Catalog& catalog, int chunk_side) {
  return GraphBuilder(stages, catalog, chunk_side).finish();
}

}  // namespace seedmap
