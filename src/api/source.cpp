#include "api/state.h"
#include "draw/class_colors.h"
#include "draw/sprite.h"
#include "draw/tile_box.h"
#include "formats/map_json.h"
#include "params/presets.h"

namespace seedmap::api {
namespace {

std::string normal_path(const fs::path& path) {
  return path_beside({}, path.string()).lexically_normal().generic_string();
}

FileReader reader_through(const decltype(Options::read)& read) {
  return [read](const fs::path& path) {
    std::optional<std::string> bytes = read(normal_path(path));
    if (!bytes) refuse("cannot read {}: there is no such file", normal_path(path));
    check_input_size(path, bytes->size());
    return std::move(*bytes);
  };
}

seedmap::Source open_source(const std::string& name, Options& options) {
  const auto files = std::make_shared<std::map<std::string, std::string>>();
  for (auto& [path, bytes] : options.files) {
    check_input_size(path, bytes.size());
    (*files)[normal_path(path)] = std::move(bytes);
  }
  const FileReader read_other = options.read ? reader_through(options.read) : read_file;
  const FileReader read = [files, read_other](const fs::path& path) {
    const auto file = files->find(normal_path(path));
    return file == files->end() ? read_other(path) : file->second;
  };
  const std::string path = normal_path(name);
  if (options.read && !files->contains(path)) {
    // Only reading it tells whether it is there, so it is kept for those who read it next.
    if (std::optional<std::string> bytes = options.read(path)) {
      check_input_size(path, bytes->size());
      (*files)[path] = std::move(*bytes);
    }
  }
  if (files->contains(path)) return read_source(path, read);
  return options.read ? preset_source(name) : find_source(name, read);
}

/// As the layer's cells hold it inside.
std::uint16_t stored_value(const Stage& stage, const Catalog& catalog, std::int32_t value) {
  const bool is_class = stage.layer.type == LayerType::Classes;
  std::int64_t stored = std::int64_t{value} + (is_class ? 1 : 0);
  if (has_tiles(stage.layer.type)) {
    const std::optional<TileId> tile = catalog.find_public_id(value);
    stored = tile ? *tile : -1;
  }
  const std::int64_t most = is_class ? std::ssize(stage.layer.classes) : field_max;
  if (stored < 0 || stored > most)
    refuse("no cell of the layer \"{}\" can hold {}", stage.name, value);
  return static_cast<std::uint16_t>(stored);
}

Sprite tile_sprite(TileId id, const Recipe& recipe) {
  const Tileset& tileset = recipe.catalog.tileset_of(id);
  const seedmap::Tile& tile = recipe.catalog.tile(id);
  if (tile.picture.is_clear()) return {};
  if (!tileset.has_art()) return {public_picture(swatch(tile.picture(0, 0), recipe.cell))};
  const Rect box = drawn_box(tile, tileset, recipe.cell.size);
  return {public_picture(resized(tile.picture, box.size())), box.x,
          box.y + recipe.cell.size.height};
}

std::string stage_entry(const Stage& stage) {
  const auto& [offset, tint, is_hidden] = stage.layer.style;
  return fmt::format(R"({{"name": {}, "kind": {}, "type": "{}", "classes": {}, )"
                     R"("offset": [{}, {}], "tint": "{}", "hidden": {}}})",
                     json_string(stage.name), json_string(stage.kind), name_of(stage.layer.type),
                     json_list(stage.layer.classes), offset.x, offset.y, color_text(tint),
                     is_hidden);
}

std::string origin_entries(const Recipe& recipe) {
  Names entries;
  for (int id = 1; id <= recipe.catalog.tile_count(); ++id) {
    const seedmap::Tile& tile = recipe.catalog.tile(static_cast<TileId>(id));
    if (tile.godot_origin.empty() || tile.original) continue;
    const std::string origin = normal_path(recipe.file.path.parent_path() / tile.godot_origin);
    entries.push_back(fmt::format(R"("{}": {})", recipe.catalog.public_id(static_cast<TileId>(id)),
                                  json_string(origin)));
  }
  return join(entries, ", ");
}

std::string part_entries(const Catalog& catalog) {
  Names entries;
  for (const Tileset& tileset : catalog.tilesets()) {
    for (int index = 0; index < tileset.original_count(); ++index) {
      Names parts;
      for (const TilePart& part : tileset.tiles[index].parts) {
        Names points;
        for (const Pixel point : part.outline)
          points.push_back(fmt::format("[{}, {}]", point.x, point.y));
        parts.push_back(fmt::format(R"({{"tile": {}, "shift": [{}, {}], "outline": [{}]}})",
                                    catalog.public_id(tileset.id(part.index)), part.shift.x,
                                    part.shift.y, join(points, ", ")));
      }
      if (!parts.empty())
        entries.push_back(
            fmt::format(R"("{}": [{}])", catalog.public_id(tileset.id(index)), join(parts, ", ")));
    }
  }
  return join(entries, ", ");
}

std::string key_entry(const std::optional<Key>& key) {
  if (!key) return "null";
  return fmt::format(R"({{"seed": {}, "tick": {}, "floor": {}}})", key->seed, key->tick,
                     key->floor);
}

}  // namespace

Source::Source(const std::string& name, Options options) {
  state_ = with_public_errors([&] {
    seedmap::Source source = open_source(name, options);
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
  return {tileset.name,     tile.name, catalog.original_index(found),
          tile.orientation, tile.tags, tile.terrains};
}

std::string Source::value_name(const std::string& layer, std::int32_t value) const {
  return with_public_errors([&] {
    const Recipe& recipe = state_->recipe;
    const Stage& stage = recipe.graph.stages[exported_stage(recipe, layer, {recipe.name})];
    Layer about = stage.layer;
    if (about.type == LayerType::Objects) about.type = LayerType::Tiles;
    return seedmap::value_name(about, recipe.catalog, stored_value(stage, recipe.catalog, value));
  });
}

Sprite Source::sprite(const std::string& layer, std::int32_t value) const {
  return with_public_errors([&]() -> Sprite {
    const Recipe& recipe = state_->recipe;
    const Stage& stage = recipe.graph.stages[exported_stage(recipe, layer, {recipe.name})];
    const std::uint16_t stored = stored_value(stage, recipe.catalog, value);
    const int color = color_index(stage.layer, stored);
    if (color < 0) return {};
    if (has_tiles(stage.layer.type)) return tile_sprite(stored, recipe);
    return {public_picture(swatch(layer_colors(stage.layer)[color], recipe.cell))};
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
  Names warnings = recipe.notes + recipe.warnings +
                   cropping_warnings(state_->source, state_->choices, recipe, {floor});
  for (std::string& warning : warnings) warning = in_library_terms(warning);
  return fmt::format(
      R"({{"name": {}, "version": {}, "origin": [{}, {}], "size": [{}, {}], "chunk": {}, "cell": [{}, {}], )"
      R"("isometric": {}, "timed": {}, "key": {}, "layers": {}, "stages": [{}], "warnings": {}, )"
      R"("origins": {{{}}}, "parts": {{{}}}, "tiles": [{}]}})",
      json_string(recipe.name), json_string(recipe.version), window.x, window.y, window.width,
      window.height, recipe.chunk_side, recipe.cell.size.width, recipe.cell.size.height,
      recipe.cell.isometric, recipe.graph.has_time(), key_entry(recorded_key()), json_list(layers),
      join(stages, ", "), json_list(warnings), origin_entries(recipe), part_entries(recipe.catalog),
      tile_entries(recipe.catalog));
}

}  // namespace seedmap::api
