#include "api/state.h"
#include "world/locate.h"

namespace seedmap::api {

struct World::State {
  State(Source of, seedmap::World start) : source(std::move(of)), world(std::move(start)) {}

  Map map(Rect window) {
    std::unique_lock lock(mutex);
    seedmap::World part(world, world.edits.within(window));
    part.is_recorded = world.is_recorded;
    lock.unlock();
    Generator generator(source.state_->recipe, std::move(part), 1, &source.state_->cache);
    return Map(std::make_shared<const Map::State>(Map::State{source, generator.map(window)}));
  }

  const Source source;
  std::mutex mutex;
  seedmap::World world;
};

namespace {

Key required_key(const Source& source) {
  const std::optional<Key> key = source.recorded_key();
  if (!key) throw Error("only a manifest or a save has a seed of its own; give one");
  return *key;
}

}  // namespace

World::World(const Source& source, Key key) {
  state_ = with_public_errors([&] {
    if (key.floor < 0 || key.floor > max_floor)
      refuse("floor {} is not between 1 and {}", key.floor, max_floor);
    const WorldKey own{key.seed, key.tick,
                       key.floor == 0 ? std::nullopt : std::optional<int>(key.floor)};
    return std::make_shared<State>(source,
                                   world_of(source.state_->source, source.state_->recipe, own));
  });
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

Map World::window(Window cells) const {
  return with_public_errors(
      [&] { return state_->map(checked_window(cells.x, cells.y, cells.width, cells.height)); });
}

Map World::chunk(std::int32_t x, std::int32_t y) const {
  const std::int64_t side = state_->source.chunk_side();
  return with_public_errors(
      [&] { return state_->map(checked_window(x * side, y * side, side, side)); });
}

std::vector<Object> World::locate(const std::string& layer, std::int32_t x, std::int32_t y,
                                  const std::string& type, std::int32_t limit) const {
  Source::State& source = *state_->source.state_;
  std::unique_lock lock(state_->mutex);
  const WorldKey key = state_->world;
  lock.unlock();
  const Located found = with_public_errors([&] {
    return seedmap::locate(source.recipe, key, {layer, x, y, type, limit}, &source.cache);
  });
  std::vector<Object> sites;
  sites.reserve(found.sites.size());
  for (const seedmap::Object& site : found.sites)
    sites.push_back(public_object(site, source.recipe.catalog));
  return sites;
}

void World::edit(const std::string& layer, std::int32_t x, std::int32_t y,
                 const std::string& value) {
  const std::lock_guard lock(state_->mutex);
  with_public_errors([&] {
    state_->world.edit(state_->source.state_->recipe, layer, x, y, value,
                       {fmt::format("edit {}:{},{}", layer, x, y)});
  });
}

std::string World::save(const std::string& folder) const {
  const Source::State& source = *state_->source.state_;
  const std::lock_guard lock(state_->mutex);
  return with_public_errors(
      [&] { return save_text(source.recipe, state_->world, source.window(), folder); });
}

}  // namespace seedmap::api
