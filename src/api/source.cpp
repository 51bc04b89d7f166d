#include "api/state.h"
#include "formats/map_json.h"
#include "params/presets.h"

namespace seedmap::api {
namespace {

std::string normal_path(const fs::path& path) {
  return path_beside({}, path.string()).lexically_normal().generic_string();
}

seedmap::Source open_source(const std::string& name, std::map<std::string, std::string> given) {
  const auto files = std::make_shared<std::map<std::string, std::string>>();
  for (auto& [path, bytes] : given) {
    check_input_size(path, bytes.size());
    (*files)[normal_path(path)] = std::move(bytes);
  }
  const FileReader read = [files](const fs::path& path) {
    const auto file = files->find(normal_path(path));
    return file == files->end() ? read_file(path) : file->second;
  };
  return files->contains(normal_path(name)) ? read_source(normal_path(name), read)
                                            : find_source(name, read);
}

std::string stage_entry(const Stage& stage) {
  return fmt::format(R"({{"name": {}, "kind": {}, "type": "{}", "classes": {}}})",
                     json_string(stage.name), json_string(stage.kind), name_of(stage.layer.type),
                     json_list(stage.layer.classes));
}

std::string key_entry(const std::optional<Key>& key) {
  if (!key) return "null";
  return fmt::format(R"({{"seed": {}, "tick": {}, "floor": {}}})", key->seed, key->tick,
                     key->floor);
}

}  // namespace

Source::Source(const std::string& name, Options options) {
  state_ = with_public_errors([&] {
    seedmap::Source source = open_source(name, std::move(options.files));
    Choices choices{std::move(options.set), options.accept_changes};
    if (!options.params.empty()) choices.parameters = normal_path(options.params);
    Recipe recipe = load_source(source, choices);
    return std::make_shared<State>(std::move(source), std::move(choices), std::move(recipe),
                                   options.cache_bytes);
  });
}

std::optional<Key> Source::recorded_key() const {
  const Provenance* recorded = state_->source.recorded();
  return recorded ? std::optional(public_key(recorded->key)) : std::nullopt;
}

int Source::chunk_side() const { return state_->recipe.chunk_side; }

Tile Source::tile(int id) const {
  const Catalog& catalog = state_->recipe.catalog;
  const TileId found = catalog.find_public_id(id).value_or(0);
  if (found == 0) {
    throw Error(
        catalog.has_gaps_in_ids()
            ? fmt::format("there is no tile {}; describe() lists the ids", id)
            : fmt::format("there is no tile {}; ids run from 1 to {}", id, catalog.tile_count()));
  }
  const Tileset& tileset = catalog.tileset_of(found);
  const seedmap::Tile& tile = catalog.tile(found);
  return {tileset.name,     tile.name, tile.original.value_or(found - tileset.first_id),
          tile.orientation, tile.tags, tile.terrains};
}

std::string Source::value_name(const std::string& layer, std::int32_t value) const {
  return with_public_errors([&] {
    const Recipe& recipe = state_->recipe;
    Layer about = recipe.graph.stages[exported_stage(recipe, layer, {recipe.name})].layer;
    if (about.type == LayerType::Objects) about.type = LayerType::Tiles;
    const bool is_class = about.type == LayerType::Classes;
    std::int64_t stored = std::int64_t{value} + (is_class ? 1 : 0);
    if (has_tiles(about.type)) {
      const std::optional<TileId> tile = recipe.catalog.find_public_id(value);
      stored = tile ? *tile : -1;
    }
    const std::int64_t most = is_class ? std::ssize(about.classes) : field_max;
    if (stored < 0 || stored > most)
      refuse("no cell of the layer \"{}\" can hold {}", layer, value);
    return seedmap::value_name(about, recipe.catalog, static_cast<std::uint16_t>(stored));
  });
}

std::string Source::describe() const {
  const Recipe& recipe = state_->recipe;
  Names stages;
  Names layers;
  for (int index = 0; const Stage& stage : recipe.graph.stages) {
    if (!stage.layer.is_on_request || std::ranges::count(recipe.exported, index) > 0)
      stages.push_back(stage_entry(stage));
    ++index;
  }
  for (const int stage : recipe.exported) layers.push_back(recipe.graph.stages[stage].name);
  const Rect window = with_public_errors([&] { return state_->window(); });
  const std::optional<int> floor = chosen_key(state_->source, state_->choices, 0).floor;
  const Names warnings = recipe.notes + recipe.warnings +
                         cropping_warnings(state_->source, state_->choices, recipe, {floor});
  return fmt::format(
      R"({{"name": {}, "version": {}, "origin": [{}, {}], "size": [{}, {}], "chunk": {}, "cell": [{}, {}], )"
      R"("isometric": {}, "timed": {}, "key": {}, "layers": {}, "stages": [{}], "warnings": {}, "tiles": [{}]}})",
      json_string(recipe.name), json_string(recipe.version), window.x, window.y, window.width,
      window.height, recipe.chunk_side, recipe.cell.size.width, recipe.cell.size.height,
      recipe.cell.isometric, recipe.graph.has_time(), key_entry(recorded_key()), json_list(layers),
      join(stages, ", "), json_list(warnings), tile_entries(recipe.catalog));
}

}  // namespace seedmap::api
