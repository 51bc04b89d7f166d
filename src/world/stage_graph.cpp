#include "world/stage_graph.h"

#include "stages/registry.h"
#include "stages/where.h"

namespace seedmap {
namespace {

/// By PassId: those that the layers lead to, by way of the nodes that it `goes_through`.
std::vector<bool> walk_back(const StageGraph& graph, const std::vector<int>& layers, int floor,
                            bool (*goes_through)(const StageGraph::Node&)) {
  std::vector<bool> needed(graph.nodes.size());
  for (const int stage : layers)
    needed[graph.on_floor(graph.stages[stage].layer.pass, floor)] = true;
  for (auto pass = std::ssize(needed) - 1; pass >= 0; --pass) {
    if (!needed[pass] || !goes_through(graph.nodes[pass])) continue;
    for (const PassId source : graph.nodes[pass].sources())
      needed[graph.on_floor(source, floor)] = true;
  }
  return needed;
}

}  // namespace

Type stages_type(const Names& kind_names) {
  using namespace type;
  Fields records;
  for (const std::string& name : kind_names) {
    const StageKind& kind = stage_kind(name);
    Fields common = {
        {"kind", text("kind"), required, "One of the kinds below."},
        {"name", text("name"), optional,
         "The name of the stage and of its layer. Otherwise its kind."},
        {"stream", integer(0, UINT32_MAX), optional,
         "Selects the stage's random stream. Otherwise the name does, so renaming rerolls the "
         "stage."},
        where_field("Limits the stage to the cells where an expression holds, or where every named "
                    "layer matches; the others stay empty. Names are classes, or a tile's terrain, "
                    "tag or name; `none` is an empty cell."),
        {"floors", table("floors", changes(), 0, 64), optional,
         "Other values for this stage's keys on some floors, such as `{\"6..\": {\"fill\": "
         "0.5}}`."},
    };
    records.push_back({kind.name, record(std::move(common) + kind.fields), optional, kind.help});
  }
  return list(kinds(std::move(records)), 1, max_stages);
}

std::vector<PassId> StageGraph::Node::sources() const {
  std::vector<PassId> read;
  read.reserve(pass.reads.size());
  for (const Read& each : pass.reads) read.push_back(each.pass);
  return read + pass.lookups;
}

Names StageGraph::stage_names() const {
  Names names;
  for (const Stage& stage : stages) names.push_back(stage.name);
  return names;
}

std::vector<bool> StageGraph::passes_behind(const std::vector<int>& layers, int floor) const {
  return walk_back(*this, layers, floor, [](const Node&) { return true; });
}

bool StageGraph::heeds(int reader, int source) const {
  const std::vector<bool> needed =
      walk_back(*this, {reader}, 1, [](const Node& node) { return !node.pass.list; });
  for (std::size_t pass = 0; pass < nodes.size(); ++pass) {
    if (needed[pass] && nodes[pass].stage == source && !nodes[pass].is_common) return true;
  }
  return false;
}

Rect StageGraph::bounds(const std::vector<int>& layers, int floor) const {
  const std::vector<bool> needed = passes_behind(layers, floor);
  Rect all;
  for (std::size_t pass = 0; pass < nodes.size(); ++pass) {
    if (needed[pass] && nodes[pass].pass.bounds) all = all.joined(*nodes[pass].pass.bounds);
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
  int stage = 0;
  const auto add = [&](const Value& settings) {
    const StageKind& kind = stage_kind(settings["kind"].text());
    if (!kind.drawings) return;
    for (const DrawingRequest& request : kind.drawings(settings))
      requests.emplace_back(request).stage = stage;
  };
  for (const Value& settings : stages.items()) {
    ++stage;
    if (!settings.has("kind")) continue;
    add(settings);
    if (!settings.has("floors")) continue;
    for (const auto& changed : settings["floors"].entries()) add(changed.second);
  }
  return requests;
}

}  // namespace seedmap
