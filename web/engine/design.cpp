#include "design.h"

#include <set>

#include "draw/tile_box.h"

namespace seedmap::explorer {
namespace {

/// How many cells from its own a picture can show.
int overhang_of(const Recipe& recipe) {
  const Size cell = recipe.cell.size;
  const Rect own{0, -cell.height, cell.width, cell.height};
  Rect drawn = own;
  for (const Tileset& tileset : recipe.catalog.tilesets()) {
    for (const Tile& tile : tileset.tiles) {
      if (tileset.has_art() && !tile.picture.pixels().empty())
        drawn = drawn.joined(drawn_box(tile, tileset, cell));
    }
  }
  Pixel shift;
  for (const Stage& stage : recipe.graph.stages) {
    const Pixel offset = stage.layer.style.offset;
    shift = {std::max(shift.x, std::abs(offset.x)), std::max(shift.y, std::abs(offset.y))};
  }
  const int across =
      Lattice{cell.width}.steps_over(shift.x + std::max(-drawn.x, drawn.right() - own.right()));
  const int down =
      Lattice{cell.height}.steps_over(shift.y + std::max(own.y - drawn.y, drawn.bottom()));
  return recipe.cell.isometric ? across + down + 1 : std::max(across, down);
}

/// The stage, if any, that makes every cell when it is asked for every Nth.
Json dense_stage(const StageGraph& graph, const std::vector<int>& layers, int floor) {
  std::set<PassId> needed;
  const auto need = [&](PassId pass) {
    pass = graph.on_floor(pass, floor);
    needed.insert(graph.nodes[pass].stand_in.value_or(pass));
  };
  for (const int layer : layers) {
    if (graph.stages[layer].layer.type != LayerType::Objects) need(graph.stages[layer].layer.pass);
  }
  while (!needed.empty()) {
    const StageGraph::Node& node = graph.nodes[needed.extract(*needed.rbegin()).value()];
    if (node.pass.coarse == Coarse::Never && node.pass.compute && !node.pass.list)
      return graph.stages[node.stage].name;
    for (const PassId source : node.sources()) need(source);
  }
  return nullptr;
}

/// The entries of the file's "stages" whose layers an entry reads.
std::set<int> inputs_of(const Design& design, int entry) {
  const StageGraph& graph = design.recipe().graph;
  std::set<int> inputs;
  std::set<PassId> open;
  for (PassId pass = 0; pass < std::ssize(graph.nodes); ++pass) {
    const StageGraph::Node& node = graph.nodes[pass];
    if (design.entry_of(node.stage) == entry && !node.is_common) open.insert(pass);
  }
  // A common pass belongs to whichever stage asked first, so it is looked through.
  while (!open.empty()) {
    for (const PassId source : graph.nodes[open.extract(*open.rbegin()).value()].sources()) {
      if (graph.nodes[source].is_common) {
        open.insert(source);
      } else {
        inputs.insert(design.entry_of(graph.nodes[source].stage));
      }
    }
  }
  inputs.erase(entry);
  return inputs;
}

Json layer_entry(const Design& design, int index, int floor) {
  const StageGraph& graph = design.recipe().graph;
  const Stage& stage = graph.stages[index];
  const int entry = design.entry_of(index);
  std::set<std::string> sorts;
  for (const Object& sort : stage.layer.sorts) sorts.insert(sort.name());
  return {{"name", stage.name},
          {"kind", stage.kind},
          {"type", name_of(stage.layer.type)},
          {"stage", entry},
          {"line", design.line_of(fmt::format("stages[{}]", entry)).value_or(1)},
          {"inputs", inputs_of(design, entry)},
          {"classes", stage.layer.classes},
          {"sorts", sorts},
          {"canLocate", stage.layer.listing.has_value()},
          {"hasSites", stage.layer.has_sites},
          {"isExported", std::ranges::count(design.recipe().exported, index) > 0},
          {"isContinuation", stage.layer.is_continuation},
          {"dense", dense_stage(graph, {index}, floor)}};
}

std::set<std::string> names_in(const Catalog& catalog) {
  std::set<std::string> names;
  for (const Tileset& tileset : catalog.tilesets()) {
    names.insert(tileset.name);
    for (const Tile& tile : tileset.tiles) {
      for (const std::string& name : tile.tags + tile.terrains) names.insert(name);
      if (!tile.original && !parse_number<int>(tile.name)) names.insert(tile.name);
    }
  }
  return names;
}

}  // namespace

ParameterFile edited_file(const fs::path& path, const std::string& text, const FileReader& read) {
  return {path, false, [=](const fs::path& asked) { return asked == path ? text : read(asked); }};
}

WorldKey key_in(const Json& request) {
  const Json& key = request.at("key");
  const int floor = key.at("floor");
  return {key.at("seed"), key.at("tick"), floor == 0 ? std::nullopt : std::optional(floor)};
}

Design::Design(const fs::path& path, const std::string& text, CatalogCache& catalogs)
    : recipe_(load_recipe(edited_file(path, text), {}, {&catalogs})),
      checked_(parse_json(text, path.string()), text, path.string(), {}, 0),
      places_(json_places(text)) {
  Assets assets(read_file, path);
  Problems none;
  checked_.check(assets, none);
  // A stage's layers follow each other, and share its id.
  const std::vector<Stage>& stages = recipe_.graph.stages;
  for (std::size_t i = 0; i < stages.size(); ++i)
    entries_.push_back(i == 0 ? 0 : entries_.back() + (stages[i].id != stages[i - 1].id ? 1 : 0));
}

std::optional<int> Design::line_of(const std::string& steps) const {
  const auto found = places_.find(lowercase(steps));
  return found == places_.end() ? std::nullopt : std::optional(found->second.line);
}

std::vector<int> Design::layers_for(const std::string& name) const {
  if (name.empty()) return recipe_.exported;
  const std::vector<Stage>& stages = recipe_.graph.stages;
  const int owner = JsonPath{recipe_.name}.index_in(recipe_.graph.stage_names(), name, "layer");
  std::vector<int> layers = {owner};
  for (int other = 0; other < std::ssize(stages); ++other) {
    const Layer& layer = stages[other].layer;
    if (layer.is_continuation && stages[other].name.starts_with(stages[owner].name + '/'))
      layers.insert(layer.lies_beneath ? std::ranges::find(layers, owner) : layers.end(), other);
  }
  return layers;
}

StageGraph Design::graph_with(Json probe) const {
  const std::vector<Stage>& layers = recipe_.graph.stages;
  const auto layer_with = [&](std::uint32_t id) {
    return std::ranges::find(layers, id, &Stage::id);
  };
  std::uint32_t free_stream = 0;
  while (layer_with(free_stream) != layers.end()) ++free_stream;

  Json file = document();
  Json& streamless = probe.contains("stream")
                         ? file["stages"][entries_[layer_with(probe["stream"]) - layers.begin()]]
                         : probe;
  streamless["stream"] = free_stream;
  probe["name"] = "\tprobe";
  file["stages"].push_back(std::move(probe));

  Assets assets(read_file, recipe_.file.path);
  Problems problems;
  StageGraph graph = build_stages({file, {recipe_.name}}, recipe_.catalog, assets, problems);
  problems.refuse_any();
  return graph;
}

Json describe(Design& design, const Json& request) {
  const Recipe& recipe = design.recipe();
  const StageGraph& graph = recipe.graph;
  const int floor = key_in(request).floor.value_or(1);
  Json layers = Json::array();
  for (int index = 0; index < std::ssize(graph.stages); ++index)
    layers.push_back(layer_entry(design, index, floor));
  return {{"size", {recipe.size.width, recipe.size.height}},
          {"chunk", recipe.chunk_side},
          {"cell", {recipe.cell.size.width, recipe.cell.size.height}},
          {"isometric", recipe.cell.isometric},
          {"overhang", overhang_of(recipe)},
          {"dense", dense_stage(graph, recipe.exported, floor)},
          {"layers", layers},
          {"names", names_in(recipe.catalog)},
          {"warnings", recipe.notes + recipe.warnings}};
}

Json list_inputs(Design& design, const Json& /*request*/) {
  const ParameterFile& file = design.recipe().file;
  std::set<std::string> paths;
  // A recipe's own list leaves out files that are only looked for, such as project.godot.
  const FileReader noting = [&](const fs::path& path) {
    std::string bytes = file.reader()(path);
    paths.insert(path.lexically_normal().generic_string());
    return bytes;
  };
  load_recipe({file.path, false, noting});
  return paths;
}

}  // namespace seedmap::explorer
