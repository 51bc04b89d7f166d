// The lowest tile of a cell is its ground, if it is opaque. Tiles above the ground belong together
// where they are partners, their pixels touch, or they share a cell. What is so joined is a thing
// if it looks made in one piece or built of many, and not like a pond or a path.
#include "jobs/init/drawn/things.h"

#include <set>

#include "algorithms/quilt/cutter.h"

namespace seedmap::init {
namespace {

constexpr int largest_thing = 24;

class ThingFinder {
 public:
  ThingFinder(const Drawings& drawings, const TileLooks& looks, int sheet)
      : stacks_(drawings.stacks),
        looks_(looks),
        index_(sheet),
        sheet_(stacks_.sheets[sheet]),
        taken_(sheet_.rect(), 0) {
    for (int layer = 0; layer < std::ssize(stacks_.layers); ++layer) {
      if (stacks_.is_scenery[layer] && !stacks_.layers[layer].has_objects) layers_.push_back(layer);
    }
    for_each_in(sheet_.rect(), [&](int x, int y) {
      for (const int layer : layers_) ++counts_[tile_of({{x, y}, layer})];
    });
  }

  std::optional<Thing> marked(const PieceMark& mark) {
    Thing thing{.sheet = index_, .mark = &mark};
    const std::optional<TileId> around = ground_around(mark.cells);
    for_each_in(mark.cells, [&](int x, int y) {
      for (const int layer : layers_) {
        const Part part{{x, y}, layer};
        if (!is_ground(part) || (around && tile_of(part) != *around)) take(part, thing);
      }
    });
    // A box that was drawn for another purpose may hold only a tree's trunk.
    if (!mark.is_certain)
      grow(thing, [&](Part one, Part other, Side side) { return are_partners(one, other, side); });
    thing.ground = around.value_or(0);
    if (mark.is_certain) take_in_objects(mark.cells, thing);
    if (!thing.parts.empty() && (mark.is_certain || (is_small(thing) && !runs_on(thing))))
      return thing;
    for (const auto [cell, layer] : thing.parts)
      taken_(cell.x, cell.y) ^= std::uint64_t{1} << layer;
    return std::nullopt;
  }

  std::optional<Thing> found_at(Cell cell, int layer) {
    Thing thing{index_};
    const bool is_in_ground = is_ground({cell, layer});
    take({cell, layer}, thing);
    grow(thing, [&](Part one, Part other, Side side) {
      return is_ground(other) == is_in_ground &&
             (are_partners(one, other, side) || (!is_in_ground && touch(one, other, side)));
    });
    if (thing.parts.empty() || !is_small(thing) ||
        sheet_.rect().padded(-1).overlap(thing.box) != thing.box)
      return std::nullopt;
    if (is_in_ground) {
      if (thing.box.area() < 4 || std::ssize(thing.parts) < thing.box.area()) return std::nullopt;
      thing.ground = ground_around(thing.box).value_or(0);
      return thing.ground != 0 ? std::optional(thing) : std::nullopt;
    }
    return is_one_piece(thing) || is_built(thing) ? std::optional(thing) : std::nullopt;
  }

  const std::vector<int>& layers() const { return layers_; }

 private:
  using Part = Thing::Part;

  TileId tile_of(Part part) const {
    const bool is_drawn =
        sheet_.rect().contains(part.cell) && sheet_(part.cell.x, part.cell.y) != no_stack;
    return is_drawn ? stacks_.stacks[sheet_(part.cell.x, part.cell.y)].tiles[part.layer] : 0;
  }

  Part lowest_in(Cell cell) const {
    const auto found = std::ranges::find_if(layers_, [&](int layer) {
      return tile_of({cell, layer}) != 0;
    });
    return {cell, found == layers_.end() ? 0 : *found};
  }

  bool is_ground(Part part) const {
    return looks_.is_opaque(tile_of(part)) && lowest_in(part.cell).layer == part.layer;
  }

  /// If it is one tile for the most part.
  std::optional<TileId> ground_around(Rect box) const {
    std::map<TileId, int> counts;
    quilt::for_each_on_rim(
        box, [&](Cell cell, Side side) { ++counts[tile_of(lowest_in(neighbour_of(cell, side)))]; });
    for (const auto& [tile, count] : counts) {
      if (tile != 0 && 2 * count >= 3 * (box.width + box.height)) return tile;
    }
    return std::nullopt;
  }

  bool are_partners(Part one, Part other, Side side) const {
    return looks_.partner(tile_of(one), side) == tile_of(other);
  }

  bool is_shadow(Part part) const {
    return stacks_.layers[part.layer].style.tint.alpha < 255 || looks_.is_faint(tile_of(part));
  }

  /// Across layers only shadows do, and a roof that would otherwise end in the air.
  bool touch(Part one, Part other, Side side) const {
    if (!looks_.reaches(tile_of(one), side) || !looks_.reaches(tile_of(other), opposite(side)))
      return false;
    if (one.layer == other.layer || is_shadow(one) || is_shadow(other)) return true;
    const auto [upper, lower] = side == Bottom ? std::pair(one, other) : std::pair(other, one);
    return (side == Top || side == Bottom) && upper.layer > lower.layer &&
           tile_of({lower.cell, upper.layer}) == 0 && tile_of({upper.cell, lower.layer}) == 0;
  }

  bool is_free(Part part) const {
    return tile_of(part) != 0 && (taken_(part.cell.x, part.cell.y) >> part.layer & 1) == 0;
  }

  void take(Part part, Thing& thing) {
    if (!is_free(part)) return;
    taken_(part.cell.x, part.cell.y) |= std::uint64_t{1} << part.layer;
    thing.parts.push_back(part);
    thing.box = thing.box.joined({part.cell.x, part.cell.y, 1, 1});
  }

  /// Such as a door that lies on the ground before its house.
  void take_in_objects(Rect area, Thing& thing) const {
    for_each_in(area, [&](int x, int y) {
      if (sheet_(x, y) == no_stack) return;
      for (const int number : stacks_.stacks[sheet_(x, y)].objects) {
        const auto [width, height] = stacks_.objects[number].object.size;
        const Rect cells{x, y, width, height};
        if (!stacks_.objects[number].is_area && area.overlap(cells) == cells)
          thing.box = thing.box.joined(cells);
      }
    });
  }

  /// As a roof lies over its wall. Under a tile that is much rarer, the other is a kind of ground.
  bool lie_together(Part one, Part other) const {
    const auto [lower, upper] =
        one.layer < other.layer ? std::pair(one, other) : std::pair(other, one);
    return !is_ground(lower) && counts_.at(tile_of(lower)) <= 3 * counts_.at(tile_of(upper));
  }

  void grow(Thing& thing, const std::function<bool(Part, Part, Side)>& belongs) {
    for (std::size_t next = 0; next < thing.parts.size(); ++next) {
      const Part part = thing.parts[next];
      for (const int layer : layers_) {
        if (is_free({part.cell, layer}) && lie_together(part, {part.cell, layer}))
          take({part.cell, layer}, thing);
      }
      for (const Side side : all_sides) {
        for (const int layer : layers_) {
          const Part other{neighbour_of(part.cell, side), layer};
          if (is_free(other) && belongs(part, other, side)) take(other, thing);
        }
      }
    }
  }

  /// As a floor or a road does past the box of a trigger: its own tiles go on beside it.
  bool runs_on(const Thing& thing) const {
    std::set<TileId> tiles;
    for (const Part part : thing.parts) tiles.insert(tile_of(part));
    std::set<std::pair<Cell, Side>> lines;
    for (const Part part : thing.parts) {
      for (const Side side : all_sides) {
        const Part other{neighbour_of(part.cell, side), part.layer};
        if (!thing.box.contains(other.cell) && tiles.contains(tile_of(other)) &&
            touch(part, other, side))
          lines.emplace(part.cell, side);
      }
    }
    return 4 * std::ssize(lines) > thing.box.width + thing.box.height;
  }

  static bool is_small(const Thing& thing) {
    return std::max(thing.box.width, thing.box.height) <= largest_thing;
  }

  bool is_one_piece(const Thing& thing) const {
    const auto has_partner = [&](Part part) { return looks_.has_partner(tile_of(part)); };
    const TileId first = tile_of(thing.parts[0]);
    if (thing.parts.size() == 1) return looks_.extent(first).area() > 1 && !looks_.is_slab(first);
    return 4 * std::ranges::count_if(thing.parts, has_partner) >= 3 * std::ssize(thing.parts);
  }

  /// A house of repeating tiles fills its box, and has more different ones than a patch of terrain.
  bool is_built(const Thing& thing) const {
    std::set<Cell> cells;
    std::set<TileId> tiles;
    std::set<int> layers;
    for (const Part part : thing.parts) {
      cells.insert(part.cell);
      tiles.insert(tile_of(part));
      layers.insert(part.layer);
    }
    return std::min(thing.box.width, thing.box.height) >= 3 &&
           10 * std::ssize(cells) >= 9 * thing.box.area() &&
           (tiles.size() > 11 || layers.size() > 1);
  }

  const Stacks& stacks_;
  const TileLooks& looks_;
  int index_;
  const Grid<int>& sheet_;
  std::vector<int> layers_;
  std::map<TileId, int> counts_;
  /// A bit for each layer.
  Grid<std::uint64_t> taken_;
};

}  // namespace

std::vector<Thing> find_things(const Drawings& drawings, const TileLooks& looks, int sheet) {
  ThingFinder finder(drawings, looks, sheet);
  std::vector<Thing> things;
  const auto add = [&](std::optional<Thing> thing) {
    if (thing) things.push_back(std::move(*thing));
  };
  for (const PieceMark& mark : drawings.marks) {
    if (mark.sheet == sheet && !mark.cells.empty()) add(finder.marked(mark));
  }
  for_each_in(drawings.stacks.sheets[sheet].rect(), [&](int x, int y) {
    for (const int layer : finder.layers()) add(finder.found_at({x, y}, layer));
  });
  return things;
}

}  // namespace seedmap::init
