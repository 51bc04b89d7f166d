#include "stages/fabric/stacks.h"

#include "algorithms/boxes/cover.h"
#include "algorithms/quilt/fabric.h"
#include "core/error.h"

namespace seedmap {
namespace {

constexpr std::size_t most_markers = 8;

class Stacker {
 public:
  explicit Stacker(const std::vector<DrawnMap>& maps) {
    std::vector<LayerNames> names;
    names.reserve(maps.size());
    for (const DrawnMap& map : maps)
      names.push_back(add_named_layers(*map.layers, *map.objects, all_.layers));
    if (all_.layers.size() > max_stack_height)
      refuse("there are {} layers, past the limit of {}", all_.layers.size(), max_stack_height);
    all_.cell = maps.front().layers->front().look.cell;
    for (std::size_t i = 0; i < maps.size(); ++i) add_sheet(maps[i], names[i]);
  }

  Stacks finish() {
    for (std::size_t layer = 0; layer < all_.layers.size(); ++layer)
      all_.is_scenery.push_back(!is_note(layer));
    return std::move(all_);
  }

 private:
  /// Some games draw their trees and walls in a layer called "collision", so the name is not
  /// enough. A layer of markers is faint, or nearly all one tile.
  bool is_note(std::size_t layer) const {
    const auto& [name, style, has_objects] = all_.layers[layer];
    bool is_named_so = false;
    for (const char* word : {"collision", "walkable", "obstacle"})
      is_named_so |= lowercase(name).find(word) != std::string::npos;
    if (style.is_hidden || !is_named_so || has_objects) return style.is_hidden;
    std::map<TileId, int> counts;
    int cells = 0;
    int most = 0;
    for (const Grid<int>& sheet : all_.sheets) {
      for (const int stack : sheet.values()) {
        const TileId tile = all_.stacks[stack].tiles[layer];
        cells += tile != 0;
        if (tile != 0) most = std::max(most, ++counts[tile]);
      }
    }
    return style.tint.alpha < 255 || (counts.size() < most_markers && 5 * most >= 3 * cells);
  }

  int number_of(const DrawnObject& drawn, int layer) {
    const Size size = is_area(drawn) ? Size{1, 1} : drawn.cells.size();
    const auto [entry, is_new] =
        object_numbers_.emplace(std::tuple(layer, drawn.type, drawn.tile, size.width, size.height,
                                           is_area(drawn), drawn.properties),
                                all_.objects.size());
    if (is_new)
      all_.objects.push_back({layer, Object{drawn.type, {}, drawn.tile, size, drawn.properties},
                              is_area(drawn), drawn.form != DrawnObject::Form::Point});
    return entry->second;
  }

  std::map<Cell, std::vector<int>> objects_by_cell(const DrawnMap& map, const LayerNames& names) {
    const Rect drawn = map.layers->front().tiles.rect();
    std::map<Cell, std::vector<int>> numbers;
    for (auto name = names.objects.begin(); const DrawnObject& object : *map.objects) {
      const int number = number_of(object, find_layer(all_.layers, *name++));
      const Rect whole =
          is_area(object) ? object.cells : Rect{object.cells.x, object.cells.y, 1, 1};
      const std::vector<Rect> parts = is_area(object) && object.form == DrawnObject::Form::Outline
                                          ? object.covered
                                          : std::vector{whole};
      for (const Rect part : parts) {
        object_cells_ += part.overlap(drawn).area();
        if (object_cells_ > 8 * max_stacked_cells)
          refuse("the objects cover more than the limit of {} cells", 8 * max_stacked_cells);
        for_each_in(part.overlap(drawn), [&](int x, int y) {
          std::vector<int>& here = numbers[{x, y}];
          if (std::ranges::count(here, number) == 0) here.push_back(number);
        });
      }
    }
    return numbers;
  }

  void add_sheet(const DrawnMap& map, const LayerNames& names) {
    const Rect drawn = map.layers->front().tiles.rect();
    const std::map<Cell, std::vector<int>> objects = objects_by_cell(map, names);
    std::vector<int> places;
    places.reserve(names.tiles.size());
    for (const std::string& name : names.tiles) places.push_back(find_layer(all_.layers, name));
    Grid<int>& sheet = all_.sheets.emplace_back(Rect{0, 0, drawn.width, drawn.height});
    Stack stack{std::vector<TileId>(all_.layers.size())};
    for_each_in(drawn, [&](int x, int y) {
      for (std::size_t i = 0; i < places.size(); ++i)
        stack.tiles[places[i]] = (*map.layers)[i].tiles(x, y);
      const auto here = objects.find({x, y});
      stack.objects = here == objects.end() ? std::vector<int>{} : here->second;
      const auto [entry, is_new] = stack_numbers_.try_emplace(stack, all_.stacks.size());
      if (is_new) all_.stacks.push_back(stack);
      if (std::ssize(all_.stacks) > quilt::max_motifs)
        refuse("more than the limit of {} cells differ in their tiles", quilt::max_motifs);
      sheet(x - drawn.x, y - drawn.y) = entry->second;
    });
  }

  Stacks all_;
  std::int64_t object_cells_ = 0;
  std::map<Stack, int> stack_numbers_;
  std::map<std::tuple<int, std::string, TileId, int, int, bool, std::map<std::string, Property>>,
           int>
      object_numbers_;
};

}  // namespace

std::vector<PlacedObject> objects_in(const Stacks& stacks, int layer, const Grid<int>& sheet) {
  std::vector<PlacedObject> placed;
  std::map<int, Grid<bool>> areas;
  for_each_in(sheet.rect(), [&](int x, int y) {
    for (const int number : stacks.stacks[sheet(x, y)].objects) {
      const StackedObject& sort = stacks.objects[number];
      if (sort.layer != layer) continue;
      if (sort.is_area)
        areas.try_emplace(number, sheet.rect(), false).first->second(x, y) = true;
      else
        placed.push_back({&sort, {x, y, sort.object.size.width, sort.object.size.height}});
    }
  });
  for (auto& [number, cells] : areas) {
    for (const Rect box : covering_boxes(std::move(cells)))
      placed.push_back({&stacks.objects[number], box});
  }
  return placed;
}

bool is_area(const DrawnObject& object) {
  return object.form != DrawnObject::Form::Point && !object.has_name && object.properties.empty();
}

Stacks stacks_of(const std::vector<DrawnMap>& maps) {
  std::int64_t cells = 0;
  const Size first = maps.front().layers->front().look.cell.size;
  for (const DrawnMap& map : maps) {
    const Size size = map.layers->front().tiles.rect().size();
    const Size cell = map.layers->front().look.cell.size;
    if (std::max(size.width, size.height) > max_stacked_side)
      refuse("a map of {} x {} cells is past the limit of {} a side", size.width, size.height,
             max_stacked_side);
    if (cell != first)
      refuse("one map's cells have {} x {} pixels, and another's {} x {}", first.width,
             first.height, cell.width, cell.height);
    cells += size.area();
  }
  if (cells > max_stacked_cells)
    refuse("the maps have {} cells, past the limit of {}", cells, max_stacked_cells);
  return Stacker(maps).finish();
}

}  // namespace seedmap
