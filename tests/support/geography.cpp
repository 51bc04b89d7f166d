#include "support/geography.h"

#include <set>

#include "core/sides.h"

namespace seedmap::test {
namespace {

bool has_class(const MapLayer& layer, Cell cell, const char* name) {
  const int value = layer.cells(cell.x, cell.y);
  return value != 0 && layer.stage->layer.classes[value - 1] == name;
}

void add_fault(Walk& walk, const char* fault, Cell cell) {
  walk.faults.push_back(fmt::format("{} at {},{}", fault, cell.x, cell.y));
}

/// Whether the bridge through `cell` leads along `side`'s axis to a road at both ends.
bool spans(const MapLayer& roads, Cell cell, Side side, int span) {
  int length = 1;
  for (const Side way : {side, opposite(side)}) {
    Cell at = neighbour_of(cell, way);
    for (; roads.cells.rect().contains(at) && has_class(roads, at, "bridge");
         at = neighbour_of(at, way))
      ++length;
    if (roads.cells.rect().contains(at) && !has_class(roads, at, "road")) return false;
  }
  return length <= span;
}

}  // namespace

const MapLayer& layer_of(const Map& map, const std::string& name) {
  const auto found = std::ranges::find_if(
      map.layers, [&](const MapLayer& layer) { return layer.stage->name == name; });
  return map.layers.at(found - map.layers.begin());
}

std::vector<Rect> windows_to_walk(int count, int side) {
  constexpr int spread = 1000;
  const std::array<Cell, 4> regions = {
      {{-world_limit, -world_limit},
       {-spread / 2, -spread / 2},
       {7'000'000, -300'000'000},
       {world_limit - spread - side, world_limit - spread - side}}};
  Stream stream(5);
  std::vector<Rect> windows;
  for (int i = 0; i < count; ++i) {
    const Cell region = regions[i * regions.size() / count];
    windows.push_back({region.x + static_cast<int>(stream.below(spread)),
                       region.y + static_cast<int>(stream.below(spread)), side, side});
  }
  return windows;
}

void walk_rivers(const Map& map, const std::string& water, Walk& walk) {
  const MapLayer& layer = layer_of(map, water);
  Grid<bool> is_walked(map.window, false);
  for_each_in(map.window, [&](int x, int y) {
    if (is_walked(x, y) || !has_class(layer, {x, y}, "river")) return;
    bool has_end = false;
    for (std::vector<Cell> open = {{x, y}}; !open.empty();) {
      const Cell cell = open.back();
      open.pop_back();
      for (const Side side : all_sides) {
        const Cell next = neighbour_of(cell, side);
        if (!map.window.contains(next) || has_class(layer, next, "lake") ||
            has_class(layer, next, "sea")) {
          has_end = true;
        } else if (has_class(layer, next, "river") &&
                   !std::exchange(is_walked(next.x, next.y), true)) {
          open.push_back(next);
        }
      }
    }
    ++walk.seen;
    if (!has_end) add_fault(walk, "a river ends dry", {x, y});
  });
}

void walk_roads(const Map& map, const std::string& roads, const std::string& water,
                const Names& sites, int span, Walk& walk) {
  const MapLayer& paving = layer_of(map, roads);
  const MapLayer& wet = layer_of(map, water);
  std::set<Cell> goals;
  for (const std::string& name : sites) {
    for (const Object& site : layer_of(map, name).objects) goals.insert(site.cell);
  }
  for_each_in(map.window.padded(-1), [&](int x, int y) {
    const Cell cell{x, y};
    if (paving.cells(x, y) == 0) return;
    ++walk.seen;
    const auto ways = std::ranges::count_if(all_sides, [&](Side side) {
      const Cell next = neighbour_of(cell, side);
      return paving.cells(next.x, next.y) != 0;
    });
    if (ways == 0 || (ways == 1 && !goals.contains(cell)))
      add_fault(walk, "a road leads nowhere", cell);
    const bool is_bridge = has_class(paving, cell, "bridge");
    if (is_bridge != (wet.cells(x, y) != 0))
      add_fault(walk, is_bridge ? "a bridge lies on land" : "a road lies in water", cell);
    if (is_bridge && !spans(paving, cell, Top, span) && !spans(paving, cell, Left, span))
      add_fault(walk, "a bridge is bent or long", cell);
  });
}

void walk_prefabs(const Map& map, const std::string& stage,
                  std::map<std::string, std::string>& looks, Walk& walk) {
  Grid<bool> is_built(map.window, false);
  for (const Object& prefab : layer_of(map, stage).objects) {
    const Rect box{prefab.cell.x, prefab.cell.y, prefab.size.width, prefab.size.height};
    if (box.padded(1).overlap(map.window) != box.padded(1)) continue;
    ++walk.seen;
    bool meets = false;
    for_each_in(box.padded(1), [&](int x, int y) { meets |= is_built(x, y); });
    is_built.fill(box, true);
    if (meets) add_fault(walk, "two prefabs meet", prefab.cell);
    std::string look;
    for (const MapLayer& layer : map.layers) {
      if (layer.stage->name.starts_with(stage + '/'))
        for_each_in(box.padded(1),
                    [&](int x, int y) { look += std::to_string(layer.cells(x, y)) + ' '; });
    }
    if (looks.emplace(prefab.type, look).first->second != look)
      add_fault(walk, "a prefab is cut", prefab.cell);
  }
}

}  // namespace seedmap::test
