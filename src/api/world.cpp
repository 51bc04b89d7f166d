#include "api/state.h"
#include "world/locate.h"

namespace seedmap::api {

struct World::State {
  State(Source of, WorldKey key)
      : source(std::move(of)),
        world(world_of(source.state_->source, source.state_->recipe, key)),
        game(game_of(source.state_->source, key.seed)),
        baselines(known_baselines(source.state_->source, source.state_->recipe, key.seed)) {}

  void edit_objects(const ObjectsInCell& choice, const ObjectEdit& change) {
    const JsonPath place{fmt::format("the objects at {}:{},{}", choice.layer, choice.x, choice.y)};
    const std::lock_guard lock(mutex);
    with_public_errors([&] {
      world.edit_objects(source.state_->recipe, choice, change, place, &source.state_->cache);
    });
  }

  Map map(Rect window) {
    std::unique_lock lock(mutex);
    seedmap::World part(
        world, world.edits.reaching(window, source.state_->recipe, world.floor.value_or(1)));
    part.is_recorded = world.is_recorded;
    lock.unlock();
    Generator generator(source.state_->recipe, std::move(part), 1, &source.state_->cache);
    return Map(std::make_shared<const Map::State>(Map::State{source, generator.map(window)}));
  }

  const Source source;
  std::mutex mutex;
  seedmap::World world;
  GameState game;
  /// Saving may generate, and must not hold up the threads that ask for chunks meanwhile.
  std::mutex saving;
  Baselines baselines;
};

namespace {

Key required_key(const Source& source) {
  const std::optional<Key> key = source.recorded_key();
  if (!key) throw Error("only a manifest or a save has a seed of its own; give one");
  return *key;
}

std::optional<int> checked_floor(std::int32_t floor) {
  if (floor < 0 || floor > max_floor)
    throw Error(fmt::format("floor {} is not between 1 and {}", floor, max_floor));
  return floor == 0 ? std::nullopt : std::optional<int>(floor);
}

const Stage& stage_with_tables(const StageGraph& graph, const std::string& name) {
  Names names;
  for (const Stage& stage : graph.stages) {
    if (stage.layer.roll) names.push_back(stage.name);
  }
  if (names.empty()) refuse("this world has no loot to roll; a loot stage has the tables");
  const std::string& found = names[JsonPath{"loot"}.index_in(names, name, "loot stage")];
  return *std::ranges::find(graph.stages, found, &Stage::name);
}

}  // namespace

World::World(const Source& source, Key key) {
  const WorldKey own{key.seed, key.tick, checked_floor(key.floor)};
  state_ = with_public_errors([&] { return std::make_shared<State>(source, own); });
}

World::World(const Source& source) : World(source, required_key(source)) {}

Key World::key() const {
  const std::lock_guard lock(state_->mutex);
  return public_key(state_->world);
}

void World::set_tick(std::uint32_t tick) {
  const std::lock_guard lock(state_->mutex);
  state_->world.is_recorded &= state_->world.tick == tick;
  state_->world.tick = tick;
}

void World::set_floor(std::int32_t floor) {
  const std::optional<int> other = checked_floor(floor);
  const std::lock_guard lock(state_->mutex);
  state_->world.go_to(other);
}

Map World::window(Window cells) const {
  return with_public_errors(
      [&] { return state_->map(checked_window(cells.x, cells.y, cells.width, cells.height)); });
}

Map World::chunk(std::int32_t x, std::int32_t y) const {
  const std::int64_t side = state_->source.chunk_side();
  return with_public_errors(
      [&] { return state_->map(checked_window(x * side, y * side, side, side)); });
}

std::vector<TypedObject> World::locate(const std::string& layer, std::int32_t x, std::int32_t y,
                                       const std::string& type, std::int32_t limit) const {
  Source::State& source = *state_->source.state_;
  std::unique_lock lock(state_->mutex);
  const WorldKey key = state_->world;
  lock.unlock();
  const Located found = with_public_errors([&] {
    return seedmap::locate(source.recipe, key, {layer, x, y, type, limit}, &source.cache);
  });
  return public_objects(found.sites, source.recipe.catalog);
}

void World::edit(const std::string& layer, std::int32_t x, std::int32_t y,
                 const std::string& value) {
  const std::lock_guard lock(state_->mutex);
  with_public_errors([&] {
    state_->world.edit(state_->source.state_->recipe, layer, x, y, value,
                       {fmt::format("edit {}:{},{}", layer, x, y)});
  });
}

void World::take(const std::string& layer, std::int32_t x, std::int32_t y,
                 const std::string& which) {
  state_->edit_objects({layer, x, y, which}, {.is_taken = true});
}

void World::set_property(const std::string& layer, std::int32_t x, std::int32_t y,
                         const std::string& which, const std::string& key, const Property& value) {
  state_->edit_objects({layer, x, y, which}, {.properties = {{key, value}}});
}

std::vector<TypedObject> World::roll_loot(const std::string& stage, const std::string& table,
                                          Stream& stream, std::int32_t offer) const {
  constexpr int most_offered = 256;
  const Recipe& recipe = state_->source.state_->recipe;
  const Key now = key();
  Stream after = stream;
  const Objects items = with_public_errors([&] {
    if (offer < 1 || offer > most_offered)
      refuse("an offer of {} is not between 1 and {}", offer, most_offered);
    const Stage& found = stage_with_tables(recipe.graph, stage);
    return found.layer.roll(
        {table, offer, std::max(now.floor, 1), stage_seed(now.seed, found.id), after.next()});
  });
  stream = after;
  return public_objects(items, recipe.catalog);
}

Stream World::stream(const std::string& label) const {
  const std::lock_guard lock(state_->mutex);
  const auto found = state_->game.streams.find(label);
  if (found == state_->game.streams.end()) return Stream{state_->world.seed}.labelled(label);
  return {found->second[0], found->second[1]};
}

void World::set_stream(const std::string& label, const Stream& stream) {
  if (!is_utf8(label)) throw Error("a stream's label must be UTF-8 text");
  const std::lock_guard lock(state_->mutex);
  state_->game.streams[label] = {stream.seed, stream.position};
}

std::string World::game() const {
  const std::lock_guard lock(state_->mutex);
  return state_->game.json;
}

void World::set_game(std::string_view json) {
  std::string checked = with_public_errors([&] { return game_json(json, "the game's JSON"); });
  const std::lock_guard lock(state_->mutex);
  state_->game.json = std::move(checked);
}

std::string World::save(const std::string& folder) const {
  Source::State& source = *state_->source.state_;
  const std::lock_guard saving(state_->saving);
  std::unique_lock lock(state_->mutex);
  const seedmap::World world = state_->world;
  const GameState game = state_->game;
  lock.unlock();
  return with_public_errors([&] {
    const Rect window = source.window();
    Baselines& baselines = state_->baselines;
    baselines =
        baselines_of(source.recipe, world, window, std::exchange(baselines, {}), &source.cache);
    return save_text(source.recipe, world, baselines, game, folder);
  });
}

}  // namespace seedmap::api
