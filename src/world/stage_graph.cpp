#include "world/stage_graph.h"

#include "stages/registry.h"
#include "stages/where.h"

namespace seedmap {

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
        where_field("Limits the stage to the cells where an expression holds, or where every named "
                    "layer matches; the others stay empty. Names are classes, or a tile's terrain, "
                    "tag or name; `none` is an empty cell."),
        {"floors", table("floors", changes(), 0, 64), optional,
         "Other values for this stage's keys on some floors, such as `{\"6..\": {\"fill\": "
         "0.5}}`."},
    };
    records.push_back({kind.name, record(common + kind.fields), optional, kind.help});
  }
  return list(kinds(records), 1, max_stages);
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
  std::vector<bool> needed(nodes.size());
  for (const int stage : layers) needed[on_floor(stages[stage].layer.pass, floor)] = true;
  for (auto pass = std::ssize(nodes) - 1; pass >= 0; --pass) {
    if (!needed[pass]) continue;
    for (const PassId source : nodes[pass].sources()) needed[on_floor(source, floor)] = true;
  }
  return needed;
}

bool StageGraph::heeds(int reader, int source) const {
  std::vector<bool> needed(nodes.size());
  needed[on_floor(stages[reader].layer.pass, 1)] = true;
  for (auto pass = std::ssize(nodes) - 1; pass >= 0; --pass) {
    if (!needed[pass]) continue;
    if (nodes[pass].stage == source && !nodes[pass].is_common) return true;
    if (nodes[pass].pass.list) continue;
    for (const PassId input : nodes[pass].sources()) needed[on_floor(input, 1)] = true;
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
