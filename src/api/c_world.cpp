// The C interface: errors, sources, worlds and maps.
#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "api/c_call.h"
#include "api/state.h"
#include "core/files.h"
#include "formats/map_json.h"
#include "records/recorded_edits.h"

namespace api = seedmap::api;
using api::c_call;
using api::c_text;

// NOLINTBEGIN(readability-identifier-naming)
struct seedmap_options : api::Options {};
struct seedmap_source : api::Source {};
struct seedmap_world : api::World {};
struct seedmap_map : api::Map {};
// NOLINTEND(readability-identifier-naming)

namespace {

/// Not a string, so that a lack of memory can be reported too.
thread_local char last_error[2048];

char* c_list(const std::vector<api::TypedObject>& objects) {
  seedmap::Names entries;
  for (const auto& [type, place, tile, properties] : objects)
    entries.push_back(seedmap::object_json(
        {type, {place.x, place.y}, 0, {place.width, place.height}, properties}, tile));
  return c_text("[" + seedmap::join(entries, ", ") + "]");
}

seedmap_picture c_picture(const api::Picture& picture) {
  const auto& [width, height, rgba] = picture;
  return {width, height, rgba.empty() ? nullptr : api::c_copy(rgba.data(), rgba.size())};
}

api::Source c_source(const char* name, api::Options options) try {
  return api::Source(name, std::move(options));
} catch (const api::Error& error) {
  throw api::Error(
      api::reworded(error.what(), {{api::accept_changes_option, "seedmap_options_accept_changes"},
                                   {api::params_option, "seedmap_options_params"}}));
}

seedmap::Property parse_property(const char* json) {
  const seedmap::Json value =
      api::with_public_errors([&] { return seedmap::parse_json(json, "the property"); });
  if (value.is_null() || value.is_structured())
    throw api::Error(fmt::format("the property {} is no number, text, true or false", json));
  return seedmap::property_in(value);
}

}  // namespace

seedmap_status api::failed(seedmap_status status, const char* message) noexcept {
  std::strncpy(last_error, message, sizeof(last_error) - 1);
  return status;
}

const char* seedmap_error() { return last_error; }

void seedmap_text_free(char* text) { std::free(text); }
void seedmap_options_free(seedmap_options* options) { delete options; }
void seedmap_source_free(seedmap_source* source) { delete source; }
void seedmap_world_free(seedmap_world* world) { delete world; }
void seedmap_map_free(seedmap_map* map) { delete map; }

void seedmap_picture_free(seedmap_picture* picture) {
  if (picture) std::free(std::exchange(picture->rgba, nullptr));
}

seedmap_status seedmap_options_new(seedmap_options** options) {
  return c_call({options}, [&] { *options = new seedmap_options(); });
}

seedmap_status seedmap_options_file(seedmap_options* options, const char* path, const void* bytes,
                                    size_t size) {
  return c_call({options, path, api::array_pointer(bytes, size)}, [&] {
    api::with_public_errors([&] { seedmap::check_input_size(path, size); });
    options->files[path] = std::string_view(static_cast<const char*>(bytes), size);
  });
}

seedmap_status seedmap_options_set(seedmap_options* options, const char* assignment) {
  return c_call({options, assignment}, [&] { options->set.emplace_back(assignment); });
}

seedmap_status seedmap_options_accept_changes(seedmap_options* options) {
  return c_call({options}, [&] { options->accept_changes = true; });
}

seedmap_status seedmap_options_cache_bytes(seedmap_options* options, size_t bytes) {
  return c_call({options}, [&] { options->cache_bytes = bytes; });
}

seedmap_status seedmap_options_params(seedmap_options* options, const char* path) {
  return c_call({options, path}, [&] { options->params = path; });
}

seedmap_status seedmap_options_reader(seedmap_options* options, seedmap_reader read,
                                      void* context) {
  return c_call({options, reinterpret_cast<const void*>(read)}, [&] {
    options->read = [read, context](const std::string& path) -> std::optional<std::string> {
      const void* bytes = nullptr;
      size_t size = 0;
      if (!read(context, path.c_str(), &bytes, &size)) return std::nullopt;
      if (!api::array_pointer(bytes, size)) throw api::Error("the reader gave a null pointer");
      seedmap::check_input_size(path, size);
      return std::string(std::string_view(static_cast<const char*>(bytes), size));
    };
  });
}

seedmap_status seedmap_source_open(const char* name, const seedmap_options* options,
                                   seedmap_source** source) {
  return c_call({name, source}, [&] {
    *source = new seedmap_source{c_source(name, options ? api::Options(*options) : api::Options())};
  });
}

seedmap_status seedmap_source_describe(const seedmap_source* source, char** json) {
  return c_call({source, json}, [&] { *json = c_text(source->describe()); });
}

seedmap_status seedmap_source_value_name(const seedmap_source* source, const char* layer,
                                         int32_t value, char** name) {
  return c_call({source, layer, name}, [&] { *name = c_text(source->value_name(layer, value)); });
}

seedmap_status seedmap_source_sprite(const seedmap_source* source, const char* layer, int32_t value,
                                     seedmap_picture* picture, int32_t* x, int32_t* y) {
  return c_call({source, layer, picture, x, y}, [&] {
    const api::Sprite sprite = source->sprite(layer, value);
    *picture = c_picture(sprite.picture);
    *x = sprite.x;
    *y = sprite.y;
  });
}

seedmap_status seedmap_world_open(const seedmap_source* source, const seedmap_key* key,
                                  seedmap_world** world) {
  return c_call({source, world}, [&] {
    *world = new seedmap_world{key ? api::World(*source, {key->seed, key->tick, key->floor})
                                   : api::World(*source)};
  });
}

seedmap_status seedmap_world_key(const seedmap_world* world, seedmap_key* key) {
  return c_call({world, key}, [&] {
    const auto [seed, tick, floor] = world->key();
    *key = {seed, tick, floor};
  });
}

seedmap_status seedmap_world_set_tick(seedmap_world* world, uint32_t tick) {
  return c_call({world}, [&] { world->set_tick(tick); });
}

seedmap_status seedmap_world_set_floor(seedmap_world* world, int32_t floor) {
  return c_call({world}, [&] { world->set_floor(floor); });
}

seedmap_status seedmap_world_window(const seedmap_world* world, int32_t x, int32_t y, int32_t width,
                                    int32_t height, seedmap_map** map) {
  return c_call({world, map}, [&] {
    *map = new seedmap_map{world->window({x, y, width, height})};
  });
}

seedmap_status seedmap_world_chunk(const seedmap_world* world, int32_t x, int32_t y,
                                   seedmap_map** map) {
  return c_call({world, map}, [&] { *map = new seedmap_map{world->chunk(x, y)}; });
}

seedmap_status seedmap_world_locate(const seedmap_world* world, const char* layer, int32_t x,
                                    int32_t y, const char* type, int32_t limit, char** json) {
  return c_call({world, layer, json},
                [&] { *json = c_list(world->locate(layer, x, y, type ? type : "", limit)); });
}

seedmap_status seedmap_world_edit(seedmap_world* world, const char* layer, int32_t x, int32_t y,
                                  const char* value) {
  return c_call({world, layer, value}, [&] { world->edit(layer, x, y, value); });
}

seedmap_status seedmap_world_take(seedmap_world* world, const char* layer, int32_t x, int32_t y,
                                  const char* which) {
  return c_call({world, layer}, [&] { world->take(layer, x, y, which ? which : ""); });
}

seedmap_status seedmap_world_set_property(seedmap_world* world, const char* layer, int32_t x,
                                          int32_t y, const char* which, const char* key,
                                          const char* json) {
  return c_call({world, layer, key, json}, [&] {
    world->set_property(layer, x, y, which ? which : "", key, parse_property(json));
  });
}

seedmap_status seedmap_world_game(const seedmap_world* world, char** json) {
  return c_call({world, json}, [&] { *json = c_text(world->game()); });
}

seedmap_status seedmap_world_set_game(seedmap_world* world, const char* json) {
  return c_call({world, json}, [&] { world->set_game(json); });
}

seedmap_status seedmap_world_stream(const seedmap_world* world, const char* label,
                                    seedmap_stream* stream) {
  return c_call({world, label, stream}, [&] {
    const auto [seed, position] = world->stream(label);
    *stream = {seed, position};
  });
}

seedmap_status seedmap_world_set_stream(seedmap_world* world, const char* label,
                                        const seedmap_stream* stream) {
  return c_call({world, label, stream}, [&] {
    world->set_stream(label, {stream->seed, stream->position});
  });
}

seedmap_status seedmap_world_roll_loot(const seedmap_world* world, const char* stage,
                                       const char* table, seedmap_stream* stream, int32_t offer,
                                       char** json) {
  return c_call({world, stage, table, stream, json}, [&] {
    api::Stream draws{stream->seed, stream->position};
    *json = c_list(world->roll_loot(stage, table, draws, offer));
    stream->position = draws.position;
  });
}

seedmap_status seedmap_world_save(const seedmap_world* world, const char* folder, char** text) {
  return c_call({world, folder, text}, [&] { *text = c_text(world->save(folder)); });
}

seedmap_status seedmap_map_window(const seedmap_map* map, seedmap_window* window) {
  return c_call({map, window}, [&] {
    const auto [x, y, width, height] = map->window();
    *window = {x, y, width, height};
  });
}

seedmap_status seedmap_map_cells(const seedmap_map* map, const char* layer, int32_t* cells,
                                 size_t count) {
  return c_call({map, layer, cells}, [&] {
    const std::vector<std::int32_t> values = map->cells(layer);
    if (count != values.size())
      throw api::Error(fmt::format("the map has {} cells, not {}", values.size(), count));
    std::ranges::copy(values, cells);
  });
}

seedmap_status seedmap_map_objects(const seedmap_map* map, const char* layer, char** json) {
  return c_call({map, layer, json}, [&] { *json = c_list(map->typed_objects(layer)); });
}

seedmap_status seedmap_map_object_ids(const seedmap_map* map, const char* layer, char** json) {
  return c_call({map, layer, json},
                [&] { *json = c_text(seedmap::json_list(map->object_ids(layer))); });
}

seedmap_status seedmap_map_picture(const seedmap_map* map, int32_t scale,
                                   seedmap_picture* picture) {
  return c_call({map, picture}, [&] { *picture = c_picture(map->picture(scale)); });
}
