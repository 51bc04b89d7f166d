#include "jobs/init/drawn/swatches.h"

#include <bit>
#include <set>

#include "jobs/init/drawn/rims.h"
#include "stages/fabric/tile_looks.h"

namespace seedmap::init {
namespace {

using autotiles::Mask;

constexpr int least_repeats = 3;
/// Searching a sheet takes half a second for every thousand tiles.
constexpr int most_searched_tiles = 6000;

/// The corners of a swatch's cells. The last needs no inner corners.
// clang-format off
const Names round_shapes = {
    "......................",
    "......................",
    ".....####.......###...",
    "...#######.....#####..",
    "..########.....#####..",
    "..##########....###...",
    "..###########.........",
    "...##########.........",
    ".....#########........",
    "......########...##...",
    "......#######...####..",
    ".......####.....####..",
    "......................",
    "......................",
};
const Names angular_shapes = {
    "......................",
    "......................",
    ".....#######..........",
    ".....#######..........",
    "..#############..###..",
    "..#############..###..",
    "..#############..###..",
    "..#############..###..",
    ".....#######..........",
    ".....#######..........",
    "......................",
    "......................",
};
const Names square_shapes = {
    "................",
    "................",
    "..#######..###..",
    "..#######..###..",
    "..#######..###..",
    "..#######.......",
    "..#######.......",
    "................",
    "................",
};
// clang-format on

bool is_saddle(Mask mask) {
  return mask == (1 << TopLeft | 1 << BottomRight) || mask == (1 << TopRight | 1 << BottomLeft);
}

int commonest(const std::map<int, int>& counts) {
  return std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; })
      ->first;
}

/// What a drawing has on a terrain's straight rims and on both sides of them: counts by stack.
struct RimUse {
  std::map<int, int> on;
  std::map<int, int> inside;
  /// By Side.
  std::array<std::map<int, int>, 4> outside;
  /// How often a rim's tile follows itself, as that of a tree never does.
  int repeats = 0;
};

class SwatchMaker {
 public:
  SwatchMaker(Stacks& stacks, const Catalog& catalog) : stacks_(stacks), looks_(stacks, catalog) {
    for (const Stack& stack : stacks.stacks) numbers_.emplace(stack, numbers_.size());
  }

  std::optional<Swatch> make(const Rims& rims, int sheet, int layer) {
    RimUse use = use_of(rims, stacks_.sheets[sheet], layer);
    std::map<int, int> around;
    for (const std::map<int, int>& side : use.outside) {
      for (const auto& [stack, count] : side) around[stack] += count;
    }
    if (use.repeats < least_repeats || use.inside.empty() || around.empty()) return std::nullopt;
    const int inside = commonest(use.inside);
    const int outside = commonest(around);
    std::erase_if(use.on, [&](const auto& entry) {
      return !is_bare(stacks_.stacks[entry.first], layer, inside, outside);
    });
    if (inside == outside || use.on.empty() || !lies_in(outside, use) ||
        !explains(rims, inside, outside, sheet, layer))
      return std::nullopt;
    const Stack rim = stacks_.stacks[commonest(use.on)];

    return completed(rims, {sheet, layer, rim, inside, outside});
  }

 private:
  struct Terrain {
    int sheet;
    int layer;
    Stack rim;
    int inside;
    int outside;
  };

  /// Nothing, if the drawing has all sides and corners. The shapes are in the artist's manner.
  std::optional<Swatch> completed(const Rims& rims, const Terrain& terrain) {
    std::map<TileId, int> counts;
    std::map<int, int> by_stack;
    for (const int stack : stacks_.sheets[terrain.sheet].values()) {
      if (stack == no_stack) continue;
      ++counts[stacks_.stacks[stack].tiles[terrain.layer]];
      ++by_stack[stack];
    }
    // By how many of its corners a tile has the terrain: 1 is an outer corner, and 2 is straight.
    std::array<int, 5> drawn{};
    bool is_complete = true;
    for (const auto& [mask, tile] : rims) {
      const int corners = std::popcount(static_cast<unsigned>(mask));
      drawn[corners] += counts[tile];
      is_complete &= counts[tile] > 0 || corners == 0 || corners > 2 || is_saddle(mask);
    }
    if (is_complete) return std::nullopt;

    // A lake may be drawn as a hole in the land.
    const bool is_hole = by_stack[terrain.inside] > by_stack[terrain.outside];
    const bool is_winding = 2 * (drawn[1] + drawn[3]) > drawn[2];
    if (auto swatch = laid(is_winding ? round_shapes : angular_shapes, is_hole, rims, terrain))
      return swatch;
    return laid(square_shapes, false, rims, terrain);
  }

  bool may_be_repeated(int stack) const {
    return stack != no_stack && std::ranges::all_of(stacks_.stacks[stack].objects, [&](int object) {
             return stacks_.objects[object].is_area;
           });
  }

  RimUse use_of(const Rims& rims, const Grid<int>& sheet, int layer) const {
    RimUse use;

    for (const Side side : all_sides) {
      const auto straight = rims.find(autotiles::straight_rims[side] & autotiles::corner_bits);
      for_each_in(straight == rims.end() ? Rect{} : sheet.rect(), [&](int x, int y) {
        if (sheet(x, y) == no_stack ||
            stacks_.stacks[sheet(x, y)].tiles[layer] != straight->second ||
            !may_be_repeated(sheet(x, y)))
          return;
        const Cell along = neighbour_of({x, y}, all_sides[(side + 1) % 4]);
        use.repeats += sheet.rect().contains(along) && sheet(along.x, along.y) != no_stack &&
                       stacks_.stacks[sheet(along.x, along.y)].tiles[layer] == straight->second;
        ++use.on[sheet(x, y)];
        for (const Side way : {side, opposite(side)}) {
          const Cell next = neighbour_of({x, y}, way);
          const int stack = sheet.rect().contains(next) ? sheet(next.x, next.y) : no_stack;
          if (may_be_repeated(stack) && !is_rim(rims, stacks_.stacks[stack].tiles[layer]))
            ++(way == side ? use.outside[side] : use.inside)[stack];
        }
      });
    }
    return use;
  }

  /// Whether the drawn terrain mostly ends in these rims. A wood may also end in trunks.
  bool explains(const Rims& rims, int inside, int outside, int drawing, int layer) const {
    const Grid<int>& sheet = stacks_.sheets[drawing];
    const TileId filling = stacks_.stacks[inside].tiles[layer];
    int own = 0;
    int foreign = 0;
    int filled = 0;
    for_each_in(sheet.rect().padded(-1), [&](int x, int y) {
      if (sheet(x, y) != inside) return;
      for (const Side side : all_sides) {
        const Cell next = neighbour_of({x, y}, side);
        const int stack = sheet(next.x, next.y);
        if (stack == no_stack) continue;
        const TileId tile = stacks_.stacks[stack].tiles[layer];
        if (tile == filling) {
          ++filled;
        } else if (is_rim(rims, tile)) {
          ++own;
        } else {
          foreign += detect::misfit(looks_.strip(stack, side), looks_.strip(outside, side)) <
                     detect::misfit(looks_.strip(stack, side), looks_.strip(inside, side));
        }
      }
    });
    return filled > 0 && 4 * foreign <= own;
  }

  bool look_alike(int one, int other, Side side) const {
    constexpr int most_misfit = 60;
    return detect::misfit(looks_.strip(one, side), looks_.strip(other, side)) <= most_misfit;
  }

  /// A roof has rims too, but always a wall below it.
  bool lies_in(int outside, const RimUse& use) const {
    return std::ranges::all_of(all_sides, [&](Side side) {
      const auto is_alike = [&](const auto& entry) {
        return look_alike(entry.first, outside, opposite(side));
      };
      return use.outside[side].empty() || std::ranges::any_of(use.outside[side], is_alike);
    });
  }

  /// Whether it shows nothing else, such as a shadow, that would suit one side only.
  bool is_bare(const Stack& rim, int layer, int inside, int outside) const {
    for (int other = 0; other < std::ssize(rim.tiles); ++other) {
      const TileId tile = rim.tiles[other];
      if (other != layer && tile != 0 && stacks_.is_scenery[other] &&
          tile != stacks_.stacks[inside].tiles[other] &&
          tile != stacks_.stacks[outside].tiles[other])
        return false;
    }
    return true;
  }

  /// Nothing, if a tile is missing.
  std::optional<Swatch> laid(const Names& shapes, bool is_hole, const Rims& rims, Terrain terrain) {
    const Rect area{0, 0, static_cast<int>(shapes[0].size()) - 1,
                    static_cast<int>(shapes.size()) - 1};
    Grid<Mask> masks(area);
    for_each_in(area, [&](int x, int y) {
      const auto bit = [&](int across, int down, Corner corner) {
        return (shapes[y + down][x + across] == '#') != is_hole ? 1 << corner : 0;
      };
      masks(x, y) =
          bit(0, 0, TopLeft) | bit(1, 0, TopRight) | bit(1, 1, BottomRight) | bit(0, 1, BottomLeft);
    });
    std::map<Mask, int> stacks = {{0, terrain.outside}, {autotiles::corner_bits, terrain.inside}};
    const auto is_known = [&](Mask mask) { return stacks.contains(mask) || rims.contains(mask); };
    if (!std::ranges::all_of(masks.values(), is_known)) return std::nullopt;

    Swatch swatch{terrain.sheet, Grid<int>(area), {}};
    for_each_in(area, [&](int x, int y) {
      const auto [entry, is_new] = stacks.try_emplace(masks(x, y));
      if (is_new) {
        terrain.rim.tiles[terrain.layer] = rims.at(masks(x, y));
        swatch.rim.push_back(entry->second = number_of(terrain.rim));
      }
      swatch.stacks(x, y) = entry->second;
    });
    return swatch;
  }

  int number_of(const Stack& stack) {
    const auto [entry, is_new] = numbers_.try_emplace(stack, stacks_.stacks.size());
    if (is_new) stacks_.stacks.push_back(stack);
    return entry->second;
  }

  Stacks& stacks_;
  const TileLooks looks_;
  std::map<Stack, int> numbers_;
};

}  // namespace

std::vector<Swatch> make_swatches(Stacks& stacks, const Catalog& catalog) {
  std::map<TileId, std::set<int>> layers_of;
  for (const Stack& stack : stacks.stacks) {
    for (int layer = 0; layer < std::ssize(stack.tiles); ++layer) {
      if (stacks.is_scenery[layer]) layers_of[stack.tiles[layer]].insert(layer);
    }
  }
  SwatchMaker maker(stacks, catalog);
  std::vector<Swatch> swatches;
  int searched = 0;
  for (const Tileset& tileset : catalog.tilesets()) {
    const auto used = layers_of.lower_bound(tileset.first_id);
    if (used == layers_of.end() || used->first - tileset.first_id >= tileset.original_count())
      continue;
    std::vector<Rims> terrains = declared_rims(tileset);
    if (terrains.empty() && !stacks.cell.isometric && tileset.columns > 0 &&
        tileset.tile_size == stacks.cell.size &&
        searched + tileset.original_count() <= most_searched_tiles) {
      searched += tileset.original_count();
      terrains = detected_rims(tileset);
    }
    for (const Rims& rims : terrains) {
      std::set<int> layers;
      for (const auto& [mask, tile] : rims) {
        if (const auto found = layers_of.find(tile); found != layers_of.end())
          layers.insert(found->second.begin(), found->second.end());
      }
      for (int sheet = 0; sheet < std::ssize(stacks.sheets); ++sheet) {
        for (const int layer : layers) {
          if (std::optional<Swatch> swatch = maker.make(rims, sheet, layer))
            swatches.push_back(std::move(*swatch));
        }
      }
    }
  }
  return swatches;
}

}  // namespace seedmap::init
