// Builds the stages of a parameter file into a graph of passes.
#include "stages/registry.h"
#include "stages/where.h"
#include "world/census.h"
#include "world/load_watcher.h"

namespace seedmap {
namespace {

/// How far a window may have to be padded, through all the stages that it reads.
constexpr int max_total_reach = 2048;
/// A distance or a rank keeps a table of up to half a megabyte.
constexpr int max_measures = 1024;

/// Thrown past the stages that read a faulty one, since its fault is all that there is to report.
struct FaultyInput : std::exception {};

/// A stage's layers, bottom first. Its own is called "", and comes first.
using Layers = NamedLayers;

void check_declarations(const Pass& pass, std::size_t earlier_passes) {
  const auto require = [](bool holds, const char* rule) {
    if (!holds) throw std::logic_error(rule);
  };
  require((pass.compute == nullptr) != (pass.find == nullptr), "a pass gives cells or findings");
  for (const PassId other : pass.lookups)
    require(static_cast<std::size_t>(other) < earlier_passes, "a pass looks up earlier ones only");
  require(pass.coarse == Coarse::Never || (!pass.patches && !pass.bounds),
          "patches and bounds are made of cells");
  for (const Read& read : pass.reads) {
    require(static_cast<std::size_t>(read.pass) < earlier_passes, "a pass reads earlier ones only");
    require(read.reach >= 0, "a reach is not negative");
  }
  require(!pass.patches || !pass.reads.empty(), "patches lie on a first input");
  require(!pass.patches || (!pass.bounds && !pass.makes_objects),
          "patches have no bounds or objects");
  require(!pass.part_of_patch || pass.patches, "only a patch has a part");
  require(!pass.histories || pass.reads_tick, "a history needs the tick");
}

/// Builds each stage when another first asks for its layer.
class GraphBuilder final : public StageBuilder {
 public:
  GraphBuilder(const Value& file, const Catalog& catalog, Assets& assets, Problems& problems,
               const LoadWatcher& watch)
      : file_(file), catalog_(catalog), assets_(assets), problems_(problems), watch_(watch) {
    for (const Value& settings : file["stages"].items()) declare(settings);
  }

  StageGraph finish() {
    for (int stage = 0; stage < std::ssize(drafts_); ++stage) build(stage);
    std::vector<int> places;
    for (const Draft& draft : drafts_) {
      places.push_back(static_cast<int>(graph_.stages.size()));
      for (const auto& [name, layer] : draft.layers) {
        const std::string full_name = name.empty()           ? draft.name
                                      : layer.is_named_alone ? name
                                                             : draft.name + '/' + name;
        if (!name.empty() && find_name(names_, full_name)) continue;
        graph_.stages.push_back({full_name, draft.settings["kind"].text(), draft.id, layer,
                                 name.empty() ? draft.explain : nullptr});
      }
    }
    for (StageGraph::Node& node : graph_.nodes) node.stage = places[node.stage];
    return std::move(graph_);
  }

  const Catalog& catalog() const override { return catalog_; }
  Assets& assets() override { return assets_; }
  int chunk_side() const override { return file_["chunk"].integer(); }
  Size usual_size() const override { return file_["size"].size(); }
  std::optional<PassId> mask() const override { return open_.back().mask; }

  Layer layer(const std::string& name, const Value& place) override {
    const std::size_t slash = find_name(names_, name) ? std::string::npos : name.rfind('/');
    const bool is_further = slash != std::string::npos && find_name(names_, name.substr(0, slash));
    const int stage = place.index_in(names_, is_further ? name.substr(0, slash) : name, "layer");
    refuse_cycle(stage, place);
    build(stage);
    const Layers& layers = drafts_[stage].layers;
    if (layers.empty()) throw FaultyInput();
    if (!is_further) return layers[0].second;
    Names further;
    for (const auto& entry : layers)
      further.push_back(names_[stage] + (entry.first.empty() ? "" : '/' + entry.first));
    return layers[place.index_in(further, name, "layer")].second;
  }

  Layers layers_of(const Value& name) override {
    const int stage = name.index_in(names_, name.text(), "stage");
    layer(names_[stage], name);
    return drafts_[stage].layers;
  }

  void add_layer(const std::string& name, Layer layer) override {
    if (layer.is_named_alone && (find_name(names_, name) || claim("the name " + lowercase(name))))
      drafts_[open_.back().stage].settings.fail(
          "this gives a layer \"{}\", and another stage has or gives that name too", name);
    open_.back().layers.emplace_back(name, std::move(layer));
  }

  void warn(const JsonPath& place, std::string_view problem) override {
    assets_.warn(fmt::format("{}: {}", place.text(), problem));
  }

  void explain_with(Explainer explainer) override {
    drafts_[open_.back().stage].explain = std::move(explainer);
  }

  void offer_shortcut(const std::vector<Change>& changes) override {
    const Draft& draft = drafts_[open_.back().stage];
    const std::string& stage_steps = draft.settings.path().steps;
    Shortcut shortcut{draft.name, {}};
    for (const auto& [setting, value] : changes) {
      // An override cannot reach into a CSV file.
      if (!setting.steps.starts_with(stage_steps)) return;
      shortcut.overrides.push_back(
          fmt::format("{}{}={}", draft.name, setting.steps.substr(stage_steps.size()), value));
    }
    graph_.shortcuts.push_back(std::move(shortcut));
  }

  std::optional<std::string> claim(const std::string& what) override {
    const int owner = claims_.emplace(what, open_.back().stage).first->second;
    return owner == open_.back().stage ? std::nullopt : std::optional(names_[owner]);
  }

  bool changes_with_time(PassId pass) const override {
    return graph_.nodes[pass].changes_with_time;
  }

  PassId add(Pass pass) override {
    check_declarations(pass, graph_.nodes.size());
    return add_node(std::move(pass));
  }

  PassId shared(const std::string& key, const std::function<PassId()>& make) override {
    if (const auto found = shared_.find(key); found != shared_.end()) return found->second;
    count_measure();
    const std::size_t first = graph_.nodes.size();
    const PassId pass = make();
    for (StageGraph::Node& node : std::span(graph_.nodes).subspan(first))
      node.is_common |= node.stage == open_.back().stage;
    return shared_[key] = pass;
  }

  void stand_in_for(PassId pass, PassId likeness) override {
    graph_.nodes[pass].stand_in = likeness;
  }

  const std::vector<std::uint16_t>& census(PassId pass) override {
    count_measure();
    if (!graph_.censuses.contains(pass))
      graph_.censuses[pass] = take_census(graph_, pass, usual_size(), WorldKey{}).values;
    return graph_.censuses[pass];
  }

 private:
  struct Draft {
    Value settings;
    std::string name;
    std::uint32_t id;
    bool is_done;
    /// Empty until it is done, and for good if it is faulty.
    Layers layers{};
    Explainer explain{};
  };

  struct OpenStage {
    int stage;
    std::optional<PassId> mask{};
    Layers layers{};
  };

  void declare(const Value& settings) {
    const std::string& name = settings[settings.has("name") ? "name" : "kind"].text();
    const std::uint32_t id =
        settings.has("stream") ? settings["stream"].unsigned_integer() : name_hash(name);
    const bool is_sound =
        settings.has("kind") && problems_.attempt([&] { check_identity(settings, name, id); });
    drafts_.push_back({settings, name, id, !is_sound});
    names_.push_back(name);
  }

  void check_identity(const Value& settings, const std::string& name, std::uint32_t id) const {
    if (name.empty()) settings["name"].fail("a stage's name cannot be empty");
    for (const Draft& other : drafts_) {
      if (equal_ignoring_case(other.name, name))
        settings.fail("two stages are called \"{}\"; give this one another \"name\"", name);
      if (other.id == id) {
        settings.fail("\"{}\" and \"{}\" would share stream {}; give one another \"stream\"",
                      other.name, name, id);
      }
    }
  }

  PassId add_node(Pass pass) {
    int reach = 0;
    for (const Read& read : pass.reads)
      reach = std::max(reach, read.reach + graph_.nodes[read.pass].reach);
    const int patch_side = pass.patches ? pass.patches->first.width : 0;
    reach += patch_side;
    if (reach > max_total_reach) refuse_reach(patch_side == chunk_side());

    const int stage = open_.back().stage;
    StageGraph::Node node{
        .pass = Pass{},
        .stage = stage,
        .changes_with_time = pass.reads_tick,
        .reach = reach,
        .has_wholes = pass.patches || pass.bounds || (pass.makes_objects && !pass.list),
        .stream = drafts_[stage].id,
        .is_even = (pass.coarse != Coarse::Never || !pass.compute) && pass.lookups.empty() &&
                   !pass.has_landmarks};
    node.pass = std::move(pass);
    for (const PassId source : node.sources()) {
      const StageGraph::Node& input = graph_.nodes[source];
      node.changes_with_time |= input.changes_with_time;
      node.has_wholes |= input.has_wholes;
      node.is_even &= input.is_even;
    }
    graph_.nodes.push_back(std::move(node));
    return static_cast<PassId>(graph_.nodes.size()) - 1;
  }

  [[noreturn]] void refuse_reach(bool works_in_chunks) const {
    const Draft& draft = drafts_[open_.back().stage];
    if (works_in_chunks) {
      file_["chunk"].fail(
          "the stage \"{}\" works on whole chunks, so a cell would depend on cells more than {} "
          "away; lower \"chunk\"",
          draft.name, max_total_reach);
    }
    draft.settings.fail(
        "through the stages that it reads, a cell would depend on cells more than {} away",
        max_total_reach);
  }

  void count_measure() {
    if (++measures_ <= max_measures) return;
    drafts_[open_.back().stage].settings.fail(
        "the file's expressions have more than the limit of {} conditions, distances and ranks",
        max_measures);
  }

  void refuse_cycle(int stage, const Value& place) const {
    Names cycle;
    for (const OpenStage& open : open_) {
      if (open.stage == stage || !cycle.empty()) cycle.push_back(names_[open.stage]);
    }
    if (cycle.empty()) return;
    place.fail("the stages form a cycle: {} reads {}", join(cycle, " reads "), cycle[0]);
  }

  void build(int stage) {
    Draft& draft = drafts_[stage];
    if (draft.is_done) return;
    open_.push_back({stage});
    tell_watcher();
    try {
      draft.layers = draft.settings.has("floors") ? build_by_floor(draft.settings)
                                                  : build_layers(draft.settings);
    } catch (const InputError& error) {
      problems_.add(error.what());
    } catch (const FaultyInput&) {
      draft.layers.clear();
    }
    draft.is_done = true;
    open_.pop_back();
    tell_watcher();
  }

  void tell_watcher() const {
    if (!watch_) return;
    watch_(open_.empty() ? rest_of_loading
                         : fmt::format("the stage \"{}\"", names_[open_.back().stage]));
  }

  Layers build_layers(const Value& settings) {
    open_.back().mask.reset();
    if (settings.has("where")) {
      const PassId inside = add_first_match({{settings, 1}}, *this);
      open_.back().mask = inside;
    }
    const Layer own = stage_kind(settings["kind"].text()).build(settings, *this);
    Layers layers = Layers{{"", own}} + std::exchange(open_.back().layers, {});
    for (auto& [name, layer] : layers) {
      if (!mask()) break;
      if (!layer.obeys_mask)
        layer.pass = add_masked(layer.pass, *mask(), *this, layer.type == LayerType::Objects);
      layer.why_empty += layer.why_empty.empty() ? "" : ", or ";
      layer.why_empty += R"(its "where" does not hold there)";
      layer.outer_wall = 0;
    }
    return layers;
  }

  /// Each layer's pass then only stands for that of the floor at hand.
  Layers build_by_floor(const Value& settings) {
    Layers usual = build_layers(settings);
    const Explainer explainer = drafts_[open_.back().stage].explain;
    std::map<std::string, Pass> choices;
    std::vector<FloorRange> ranges;
    for (const auto& [text, changed] : settings["floors"].entries()) {
      ranges.push_back(separate_range(text, ranges, changed));
      const Layers layers = build_layers(changed);
      for (auto& [name, layer] : usual) {
        const auto found = std::ranges::find(layers, name, &Layers::value_type::first);
        if (found == layers.end() || found->second.classes != layer.classes ||
            found->second.claimable != layer.claimable) {
          changed.fail(
              "a stage has the same layers and classes on every floor, and offers the same to "
              "other stages");
        }
        layer.sorts = layer.sorts + found->second.sorts;
        layer.decor = layer.decor + found->second.decor;
        if (layer.why_empty.empty()) layer.why_empty = found->second.why_empty;
        layer.largest_object = std::max(layer.largest_object, found->second.largest_object);
        if (layer.listing && found->second.listing)
          layer.listing = layer.listing->widened(*found->second.listing);
        else
          layer.listing.reset();
        if (layer.roll) {
          layer.roll = [range = ranges.back(), own = found->second.roll,
                        other = layer.roll](const TableRoll& asked) {
            return range.contains(asked.floor) ? own(asked) : other(asked);
          };
        }
        choices[name].reads.push_back({found->second.pass});
      }
    }
    ranges.emplace_back();
    for (auto& [name, layer] : usual) {
      choices[name].reads.push_back({layer.pass});
      layer.pass = add_node(std::move(choices[name]));
      graph_.nodes.back().floors = ranges;
    }
    explain_with(explainer);
    return usual;
  }

  static FloorRange separate_range(const std::string& text, const std::vector<FloorRange>& others,
                                   const Value& place) {
    const FloorRange range = parse_floor_range(text, place.path());
    for (const FloorRange other : others) {
      if (range.first <= other.last && other.first <= range.last)
        place.fail("floor {} is in two of these ranges", std::max(range.first, other.first));
    }
    return range;
  }

  Value file_;
  const Catalog& catalog_;
  Assets& assets_;
  Problems& problems_;
  const LoadWatcher& watch_;
  StageGraph graph_;
  /// In the order of the file. Until `finish`, the nodes' stages index these.
  std::vector<Draft> drafts_;
  Names names_;
  /// The stages being built, each waiting for the next.
  std::vector<OpenStage> open_;
  std::map<std::string, int> claims_;
  std::map<std::string, PassId> shared_;
  int measures_ = 0;
};

}  // namespace

StageGraph build_stages(const Value& file, const Catalog& catalog, Assets& assets,
                        Problems& problems) {
  return build_stages(file, catalog, assets, problems, nullptr);
}

StageGraph build_stages(const Value& file, const Catalog& catalog, Assets& assets,
                        Problems& problems, const LoadWatcher& watch) {
  return GraphBuilder(file, catalog, assets, problems, watch).finish();
}

}  // namespace seedmap
