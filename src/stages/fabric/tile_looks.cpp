#include "stages/fabric/tile_looks.h"

#include "catalog/mirrored_drawing.h"
#include "stages/fabric/markers.h"

namespace seedmap {
namespace {

/// In cells.
constexpr int largest_slab = 16;

/// A tree stands on its trunk, and a house on all its width. Either reaches back about as far as it
/// is wide there.
Rect base_of(const Image& picture, Rect extent, Size cell) {
  const auto [width, height] = picture.size();
  int solid = 0;
  int last = 0;
  for (int column = 0; column < extent.width; ++column) {
    const Rect foot =
        Rect{column * cell.width, height - cell.height, cell.width, cell.height}.overlap(
            {0, 0, width, height});
    if (detect::tone_of(picture, foot)[3] < 96) continue;
    ++solid;
    last = column;
  }
  const int rows = std::clamp(solid, 1, std::max(1, extent.height / 2));
  return {0, 1 - rows, last + 1, rows};
}

std::vector<bool> fill_tiles(const Stacks& stacks, const Catalog& catalog) {
  std::vector<bool> is_fill(catalog.tile_count() + 1);
  for (const Grid<int>& sheet : stacks.sheets) {
    for_each_in({0, 0, sheet.rect().width - 1, sheet.rect().height - 1}, [&](int x, int y) {
      const std::array block = {sheet(x, y), sheet(x + 1, y), sheet(x, y + 1), sheet(x + 1, y + 1)};
      if (std::ranges::count(block, no_stack) > 0) return;
      for (std::size_t layer = 0; layer < stacks.layers.size(); ++layer) {
        const auto tile_of = [&](int stack) { return stacks.stacks[stack].tiles[layer]; };
        if (std::ranges::all_of(block,
                                [&](int stack) { return tile_of(stack) == tile_of(block[0]); }))
          is_fill[tile_of(block[0])] = true;
      }
    });
  }
  return is_fill;
}

/// The part of an isometric tile that lies in its cell, as a square.
Image seen_from_above(const Image& picture, Pixel offset, Size cell) {
  constexpr int side = 16;
  const Rect whole{0, 0, picture.size().width, picture.size().height};
  Image square({side, side});
  for_each_in({0, 0, side, side}, [&](int u, int v) {
    const Cell pixel{
        cell.width * (side + u - v) / (2 * side) - offset.x,
        whole.height - cell.height + cell.height * (u + v + 1) / (2 * side) - offset.y};
    if (whole.contains(pixel)) square(u, v) = picture(pixel.x, pixel.y);
  });
  return square;
}

/// The tile beside it in its sheet, as it was laid down, or 0.
TileId sheet_neighbour(TileId id, Side side, const Catalog& catalog) {
  const Tileset& tileset = catalog.tileset_of(id);
  const Tile& tile = catalog.tile(id);
  if (tileset.columns == 0) return 0;
  const int index = catalog.original_index(id);
  const Orientation orientation = tile.original ? tile.orientation : 0;
  const Side upright = *std::ranges::find_if(all_sides, [&](Side each) {
    return oriented_cell(neighbour_of({1, 1}, each), {3, 3}, orientation) ==
           neighbour_of({1, 1}, side);
  });
  const Cell next = neighbour_of({index % tileset.columns, index / tileset.columns}, upright);
  const int found = next.y * tileset.columns + next.x;
  if (next.x < 0 || next.x == tileset.columns || found < 0 || found >= tileset.original_count())
    return 0;
  const std::optional<int> laid = tileset.find_oriented(found, orientation);
  return laid ? tileset.id(*laid) : 0;
}

}  // namespace

TileId topmost_tile(const Stacks& stacks, const Stack& stack) {
  for (const int number : stack.objects) {
    const StackedObject& sort = stacks.objects[number];
    if (sort.object.tile != 0 && stacks.is_scenery[sort.layer]) return sort.object.tile;
  }
  for (std::size_t layer = stack.tiles.size(); layer-- > 0;) {
    if (stack.tiles[layer] != 0 && stacks.is_scenery[layer]) return stack.tiles[layer];
  }
  return 0;
}

TileLooks::TileLooks(const Stacks& stacks, const Catalog& catalog)
    : places_(catalog.tile_count() + 1),
      is_fill_(fill_tiles(stacks, catalog)),
      usual_grounds_(usual_grounds(stacks)) {
  const CellLayout cell = stacks.cell;
  for (const StackedObject& stacked : stacks.objects) add_look(stacked.object.tile, catalog, cell);
  std::vector<int> scenery;
  for (int layer = 0; layer < std::ssize(stacks.layers); ++layer) {
    if (stacks.is_scenery[layer]) scenery.push_back(layer);
  }
  for (const Stack& stack : stacks.stacks) {
    std::vector<TileId>& shown = shown_.emplace_back();
    std::vector<TileId> large;
    for (const int layer : scenery) {
      const TileId tile = stack.tiles[layer];
      add_look(tile, catalog, cell);
      if (extent(tile).area() > 1) large.push_back(tile);
      if (tile == 0 || extent(tile).area() > 1) continue;
      if (is_opaque(tile) && stacks.layers[layer].style.tint.alpha == 255) shown.clear();
      shown.push_back(tile);
    }
    std::vector<TileId>& parts = parts_.emplace_back(shown + large);
    for (const int number : stack.objects) {
      const TileId tile = stacks.objects[number].object.tile;
      if (tile != 0 && extent(tile).area() == 1) parts.push_back(tile);
    }
  }
  number_grounds(stacks);
  find_partners(stacks, catalog);
}

void TileLooks::add_look(TileId tile, const Catalog& catalog, CellLayout layout) {
  const Size cell = layout.size;
  if (tile == 0 || places_[tile] != 0) return;
  places_[tile] = static_cast<std::uint16_t>(looks_.size());
  Look& look = looks_.emplace_back();
  const Image& picture = catalog.tile(tile).picture;
  if (picture.pixels().empty()) return;
  const detect::Look seen(
      layout.isometric ? seen_from_above(picture, catalog.tileset_of(tile).offset, cell) : picture);
  look.sides = seen.sides;
  look.tone = seen.tone;
  look.is_opaque = detect::is_opaque(seen.tone);
  look.is_faint =
      std::ranges::none_of(picture.pixels(), [](Rgba pixel) { return pixel.alpha >= 224; });
  const Size cells = cells_covered(tile, catalog, layout);
  look.extent = {0, 1 - cells.height, cells.width, cells.height};
  if (cells.area() == 1) return;
  look.base = base_of(picture, look.extent, cell);
  const auto is_solid = [&](Side side) { return detect::tone_of(seen.sides[side])[3] >= 128; };
  if (cells.area() > largest_slab ||
      !(is_fill(tile) || is_solid(Left) || is_solid(Right) || is_solid(Top)))
    return;
  const Rect whole{0, 0, picture.size().width, picture.size().height};
  for_each_in(look.extent, [&](int x, int y) {
    const Rect pixels = whole.overlap(
        {x * cell.width, whole.height + (y - 1) * cell.height, cell.width, cell.height});
    const detect::Look part(picture.crop({pixels.x, pixels.y}, pixels.size()));
    look.slab_parts.push_back({part.sides, detect::is_opaque(part.tone)});
  });
}

const TileLooks::Face& TileLooks::of(Overhang part) const {
  const Look& look = of(part.tile);
  if (look.slab_parts.empty()) return look;
  return look.slab_parts[(part.cell.y - look.extent.y) * look.extent.width + part.cell.x];
}

void TileLooks::number_grounds(const Stacks& stacks) {
  constexpr int least_share = 25;
  constexpr int alike_tones = 40;
  std::vector<std::pair<int, int>> ranked(looks_.size());
  int cells = 0;
  for (const Grid<int>& sheet : stacks.sheets) {
    for (const int stack : sheet.values()) {
      if (stack == no_stack || shown_[stack].empty()) continue;
      const int place = places_[shown_[stack].back()];
      ranked[place] = {ranked[place].first - 1, place};
      ++cells;
    }
  }
  std::ranges::sort(ranked);
  std::erase_if(ranked, [&](const auto& entry) { return -entry.first * least_share <= cells; });
  for (Look& look : looks_) {
    const auto alike = std::ranges::find_if(ranked, [&](const auto& entry) {
      return detect::difference(looks_[entry.second].tone, look.tone) <= alike_tones;
    });
    look.ground = static_cast<std::uint8_t>(alike == ranked.end() ? 0 : alike - ranked.begin());
  }
}

void TileLooks::find_partners(const Stacks& stacks, const Catalog& catalog) {
  constexpr int least_meetings = 3;
  struct Tally {
    int drawn = 0;
    /// How often each tile lay on that side.
    std::map<TileId, int> beside;
  };
  std::vector<std::array<Tally, 4>> tallies(looks_.size());
  std::int64_t cells = 0;
  std::map<std::tuple<int, int, Side>, int> meetings;
  for (const Grid<int>& sheet : stacks.sheets) {
    cells += sheet.rect().area();
    for_each_in(sheet.rect(), [&](int x, int y) {
      for (const Side side : {Right, Bottom}) {
        const Cell next = neighbour_of({x, y}, side);
        if (sheet.rect().contains(next) && sheet(x, y) != no_stack &&
            sheet(next.x, next.y) != no_stack)
          ++meetings[{sheet(x, y), sheet(next.x, next.y), side}];
      }
    });
  }
  const auto add = [&](int stack, int next, Side side, int count) {
    for (const TileId tile : parts_[stack]) {
      if (!reaches(tile, side)) continue;
      Tally& tally = tallies[places_[tile]][side];
      tally.drawn += count;
      for (const TileId other : stacks.stacks[next].tiles) {
        if (places_[other] != 0) tally.beside[other] += count;
      }
      for (const int number : stacks.stacks[next].objects) {
        if (const TileId other = stacks.objects[number].object.tile) tally.beside[other] += count;
      }
    }
  };
  for (const auto& [meeting, count] : meetings) {
    const auto [one, other, side] = meeting;
    add(one, other, side, count);
    add(other, one, opposite(side), count);
  }

  const auto is_usual = [](const Tally& tally, int together) {
    return together > 0 && 10 * together >= 9 * tally.drawn;
  };
  const auto join = [&](TileId tile, Side side, TileId other) {
    looks_[places_[tile]].partners[side] = other;
    looks_[places_[other]].partners[opposite(side)] = tile;
  };
  for (int id = 1; id < std::ssize(places_); ++id) {
    const auto tile = static_cast<TileId>(id);
    for (const Side side : all_sides) {
      const Tally& tally = tallies[places_[id]][side];
      // A ground of several tiles would be one thing without end.
      if (is_opaque(tile) && tally.drawn > std::max<std::int64_t>(cells / 100, 16)) continue;
      for (const auto& [other, together] : tally.beside) {
        if (!is_usual(tally, together)) continue;
        // A packed sheet has a thing's tiles anywhere, so there only the drawing can tell.
        const bool is_always_so = together >= least_meetings && other != tile && !is_opaque(tile) &&
                                  !is_opaque(other) && partner(tile, side) == 0 &&
                                  partner(other, opposite(side)) == 0 &&
                                  is_usual(tallies[places_[other]][opposite(side)], together) &&
                                  reaches(other, opposite(side));
        if (is_always_so || other == sheet_neighbour(tile, side, catalog)) join(tile, side, other);
      }
    }
  }
}

std::uint8_t TileLooks::ground(int stack) const {
  constexpr std::uint8_t marked = 0x80;
  const std::uint8_t seen = shown_[stack].empty() ? 0 : of(shown_[stack].back()).ground;
  return usual_grounds_[stack] == stack ? seen : seen | marked;
}

detect::Strip TileLooks::strip(int stack, Side side, std::span<const Overhang> over) const {
  // What is clear must not pass for black.
  detect::Strip all = detect::even_strip({255, 0, 255, 255});
  const auto paint = [&](const Face& face) {
    for (std::size_t place = 0; place < all.size(); ++place) {
      const detect::Tone& tone = face.sides[side][place];
      for (int channel = 0; channel < 4; ++channel)
        all[place][channel] = tone[channel] + all[place][channel] * (255 - tone[3]) / 255;
    }
  };
  for (const TileId tile : shown_[stack]) paint(of(tile));
  for (const Overhang part : over) paint(of(part));
  return all;
}

}  // namespace seedmap
