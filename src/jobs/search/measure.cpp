#include "jobs/search/measure.h"

#include "algorithms/distances/walking.h"
#include "core/error.h"

namespace seedmap {
namespace {

/// Where a walk to or from the things may end. In something large that is any open cell, and in a
/// room one within its walls.
std::vector<Cell> ends_of(const Things& things, const Walkway& way, LazyLayers& layers) {
  std::vector<Cell> cells;
  const auto add_where = [&](Rect area, auto holds) {
    for_each_in(area.overlap(way.plan.rect()), [&](int x, int y) {
      if (holds(way.plan(x, y))) cells.push_back({x, y});
    });
  };
  if (things.stages.empty())
    add_where(way.plan.rect(), [&](int value) { return things.values[value] != 0; });
  for (const Object& object : layers.objects(things)) {
    const Rect area = object.box().padded(object.type == "room" ? -1 : 0);
    const std::size_t before = cells.size();
    add_where(area, [&](int value) { return way.blocks[value] == 0; });
    if (cells.size() == before) add_where(area, [](int) { return true; });
  }
  return cells;
}

void add_locks(const Route& route, LazyLayers& layers, Walkway& way) {
  Names locks;
  const auto put = [&](const Object& object, std::map<Cell, KeyRing>& cells) {
    const std::string* lock = object.text_of("lock");
    const std::optional<int> bit = lock ? find_name(locks, *lock) : std::nullopt;
    if (!bit) return;
    for_each_in(object.box().overlap(way.plan.rect()), [&](int x, int y) {
      cells[{x, y}] |= static_cast<KeyRing>(1 << *bit);
    });
  };
  for (const Object& door : layers.objects(route.doors)) {
    const std::string* lock = door.text_of("lock");
    if (lock && !find_name(locks, *lock)) locks.push_back(*lock);
    if (locks.size() > max_walked_locks)
      refuse("a distance heeds at most {} different locks; add locks=open to it", max_walked_locks);
    put(door, way.doors);
  }
  if (locks.empty()) return;
  for (const Object& key : layers.objects(route.keys)) put(key, way.keys);
}

std::optional<std::int64_t> steps_along(const Route& route, const Cells& plan, LazyLayers& layers) {
  Walkway way{plan, route.blocks};
  add_locks(route, layers, way);
  for (const Object& door : layers.objects(route.secret_doors)) way.openings.push_back(door.cell);
  const std::vector<Cell> from = ends_of(route.from, way, layers);
  // Whoever is behind a locked door has its key.
  const std::optional<Walk> arrival =
      way.doors.empty() || route.entrance.stages.empty()
          ? std::nullopt
          : shortest_walk(way, ends_of(route.entrance, way, layers), from);
  const std::optional<Walk> walk = shortest_walk(way, from, ends_of(route.to, way, layers),
                                                 arrival ? arrival->keys : KeyRing{0});
  return walk ? std::optional<std::int64_t>(walk->steps) : std::nullopt;
}

std::optional<std::int64_t> figure_of(const Measure& measure, LazyLayers& layers) {
  const MapLayer& layer = layers[measure.stage];
  if (measure.kind == Measure::Kind::Distance)
    return steps_along(measure.route, layer.cells, layers);
  const Things& things = measure.counted;
  if (!things.stages.empty()) return std::ssize(layers.objects(things));
  return std::ranges::count_if(layer.cells.values(),
                               [&](int value) { return things.values[value] != 0; });
}

}  // namespace

const MapLayer& LazyLayers::operator[](int stage) {
  if (!layers_.contains(stage))
    layers_.emplace(stage, std::move(generator_.map_of({stage}, window_).layers[0]));
  return layers_.at(stage);
}

Objects LazyLayers::objects(const Things& things) {
  Objects found;
  for (const int stage : things.stages) {
    for (const Object& object : (*this)[stage].objects) {
      if (things.includes(object)) found.push_back(object);
    }
  }
  return found;
}

std::optional<std::int64_t> MeasuredWorld::figure(const Measure& measure) {
  std::int64_t sum = 0;
  const FloorRange range = measure.floors.value_or(FloorRange{1, 1});
  for (int number = range.first; number <= range.last; ++number) {
    const WorldKey key{key_.seed, key_.tick, measure.floors ? number : key_.floor};
    const std::optional<std::int64_t> part =
        figure_of(measure, floors_.try_emplace(key.floor, recipe_, key, window_).first->second);
    if (!part) return std::nullopt;
    sum += *part;
  }
  return sum;
}

std::optional<std::vector<double>> measure_world(const Recipe& recipe, WorldKey key, Rect window,
                                                 const std::vector<Condition>& conditions) {
  MeasuredWorld world(recipe, key, window);
  std::vector<double> figures;
  for (const Condition& condition : conditions) {
    const std::optional<std::int64_t> figure = world.figure(condition.measure);
    if (!figure) return std::nullopt;
    figures.push_back(static_cast<double>(*figure) / condition.measure.unit(window));
    if (!condition.accepts(figures.back())) return std::nullopt;
  }
  return figures;
}

}  // namespace seedmap
