#include "world/stage_graph.h"

#include "stages/registry.h"
#include "stages/where.h"

namespace seedmap {
namespace {

/// How far a window may have to be padded, through all the stages that it reads.
constexpr int max_total_reach = 2048;

const StageKind& kind_of(const Value& settings) {
  return *std::ranges::find(stage_kinds(), settings["kind"].text(), &StageKind::name);
}

/// Builds each stage when another first asks for its layer.
class GraphBuilder final : public StageBuilder {
 public:
  GraphBuilder(const Value& file, const Catalog& catalog)
      : file_(file),
        settings_(file["stages"].items()),
        catalog_(catalog),
        built_(settings_.size()) {
    for (const Value& stage : settings_) declare(stage);
  }

  StageGraph finish() {
    for (int stage = 0; stage < std::ssize(settings_); ++stage) build(stage);
    return std::move(graph_);
  }

  const Catalog& catalog() const override { return catalog_; }
  int chunk_side() const override { return file_["chunk"].integer(); }
  Size usual_size() const override { return file_["size"].size(); }
  std::optional<PassId> mask() const override { return open_.back().mask; }

  Layer layer(const std::string& name, const Value& place) override {
    const int stage = place.index_in(graph_.stage_names(), name, "layer");
    refuse_cycle(stage, place);
    build(stage);
    return graph_.stages[stage].layer;
  }

  void explain_with(Explainer explainer) override {
    graph_.stages[open_.back().stage].explain = std::move(explainer);
  }

  std::optional<std::string> claim(const std::string& what) override {
    const int owner = claims_.emplace(what, open_.back().stage).first->second;
    return owner == open_.back().stage ? std::nullopt : std::optional(graph_.stages[owner].name);
  }

  bool changes_with_time(PassId pass) const override {
    return graph_.nodes[pass].changes_with_time;
  }

  PassId add(Pass pass) override {
    int reach = 0;
    bool timed = pass.histories != nullptr;
    bool has_wholes = pass.patches || pass.bounds || pass.makes_objects;
    for (const Read& read : pass.reads) {
      const StageGraph::Node& input = graph_.nodes[read.pass];
      reach = std::max(reach, read.reach + input.reach);
      timed |= input.changes_with_time;
      has_wholes |= input.has_wholes;
    }
    reach += pass.patches ? pass.patches->first.width : 0;
    if (reach > max_total_reach) {
      settings_[open_.back().stage].fail(
          "through the stages that it reads, a cell would depend on cells more than {} away",
          max_total_reach);
    }
    graph_.nodes.push_back({std::move(pass), open_.back().stage, timed, reach, has_wholes});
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
    graph_.stages.push_back({name, settings["kind"].text(), id, {}});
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
    open_.push_back({stage});
    const Value& settings = settings_[stage];
    graph_.stages[stage].layer =
        settings.has("floors") ? build_by_floor(settings) : build_layer(settings);
    built_[stage] = true;
    open_.pop_back();
  }

  Layer build_layer(const Value& settings) {
    open_.back().mask.reset();
    if (settings.has("where")) {
      const PassId inside = add_first_match({{settings, 1}}, *this);
      open_.back().mask = inside;
    }
    Layer layer = kind_of(settings).build(settings, *this);
    if (mask())
      layer.pass = add_masked(layer.pass, *mask(), *this, layer.type == LayerType::Objects);
    return layer;
  }

  Layer build_by_floor(const Value& settings) {
    Layer usual = build_layer(settings);
    const Explainer explainer = graph_.stages[open_.back().stage].explain;
    Pass choice;
    std::vector<FloorRange> ranges;
    for (const auto& [text, changed] : settings["floors"].entries()) {
      const FloorRange range = parse_floor_range(text, changed.path());
      for (const FloorRange other : ranges) {
        if (range.first > other.last || other.first > range.last) continue;
        changed.fail("floor {} is in two of these ranges", std::max(range.first, other.first));
      }
      const Layer layer = build_layer(changed);
      if (layer.classes != usual.classes || layer.slots != usual.slots) {
        changed.fail("a layer has the same classes and slots on every floor");
      }
      usual.sorts.insert(usual.sorts.end(), layer.sorts.begin(), layer.sorts.end());
      usual.room_kinds.insert(usual.room_kinds.end(), layer.room_kinds.begin(),
                              layer.room_kinds.end());
      ranges.push_back(range);
      choice.reads.push_back({layer.pass});
    }
    ranges.emplace_back();
    choice.reads.push_back({usual.pass});
    usual.pass = add(std::move(choice));
    graph_.nodes.back().floors = std::move(ranges);
    explain_with(explainer);
    return usual;
  }

  Value file_;
  std::vector<Value> settings_;
  const Catalog& catalog_;
  StageGraph graph_;
  std::vector<bool> built_;
  /// The stages being built, each waiting for the next.
  std::vector<OpenStage> open_;
  std::map<std::string, int> claims_;
};

}  // namespace

Type stages_type() {
  using namespace type;
  Fields records;
  for (const StageKind& kind : stage_kinds()) {
    const Fields common = {
        {"kind", text("kind"), required, "One of the kinds below."},
        {"name", text("name"), optional,
         "The name of the stage and of its layer. Otherwise its kind."},
        {"stream", integer(0, UINT32_MAX), optional,
         "Selects the stage's random stream. Otherwise the name does, so renaming rerolls the "
         "stage."},
        where_field(
            "Limits the stage to the cells where every named layer matches; the others stay "
            "empty. Names are classes, or a tile's terrain, tag or name; `none` is an empty cell."),
        {"floors", table("floors", changes(), 0, 64), optional,
         "Other values for this stage's keys on some floors, such as `{\"6..\": {\"fill\": "
         "0.5}}`."},
    };
    records.push_back({kind.name, record(common + kind.fields), optional, kind.help});
  }
  return list(kinds(records), 1, max_stages);
}

Names StageGraph::stage_names() const {
  Names names;
  for (const Stage& stage : stages) names.push_back(stage.name);
  return names;
}

Rect StageGraph::bounds() const {
  Rect all;
  for (const Node& node : nodes) {
    if (node.pass.bounds) all = all.joined(*node.pass.bounds);
  }
  return all;
}

PassId StageGraph::on_floor(PassId pass, int floor) const {
  const std::vector<FloorRange>& ranges = nodes[pass].floors;
  const auto range =
      std::ranges::find_if(ranges, [&](FloorRange each) { return each.contains(floor); });
  return ranges.empty() ? pass : nodes[pass].pass.reads[range - ranges.begin()].pass;
}

std::vector<DrawingRequest> drawings_of(const Value& stages) {
  std::vector<DrawingRequest> requests;
  const auto add = [&](const Value& settings) {
    if (!kind_of(settings).drawings) return;
    std::ranges::move(kind_of(settings).drawings(settings), std::back_inserter(requests));
  };
  for (const Value& settings : stages.items()) {
    add(settings);
    if (!settings.has("floors")) continue;
    for (const auto& changed : settings["floors"].entries()) add(changed.second);
  }
  return requests;
}

StageGraph build_stages(const Value& file, const Catalog& catalog) {
  return GraphBuilder(file, catalog).finish();
}

}  // namespace seedmap
