// What lies flat in a dungeon: flagstones in rooms, cobbles in corridors, pools and shadows.
#include <fmt/format.h>

#include "dungeon_parts.h"
#include "sprite.h"
#include "tilesets.h"

namespace art {
namespace {

using namespace palette;
using Stones = std::vector<Rect>;

/// Each stone has its joint at the right and the bottom, so any two tiles fit.
Canvas paving(const Ramp& ramp, const Stones& stones, Dice& dice) {
  Canvas tile;
  tile.fill(tile_area, ramp[1]);
  for (const Rect slab : stones) {
    const int tone = dice.pick(std::array{2, 3, 3, 3, 4});
    const Rect top{slab.x, slab.y, slab.width - 1, slab.height - 1};
    tile.fill(top, ramp[tone]);
    tile.fill({top.x, top.y, top.width - 1, 1}, ramp[tone + 1]);
    tile.put({top.right(), top.bottom()}, ramp[1]);
    tile.put({top.x, top.bottom()}, ramp[tone - 1]);
    for (int pits = top.width * top.height / 40; pits > 0; --pits) {
      const Point pit = dice.within({top.x + 1, top.y + 2, top.width - 3, top.height - 3});
      tile.fill({pit.x, pit.y, dice.roll(1, 2), 1}, ramp[tone == 2 ? 3 : tone - 1]);
    }
  }
  return tile;
}

/// Four stones wheel around a fifth. Laid in rows, they would look like the bricks of the walls.
Stones cobbles(Dice& dice) {
  const Point low = dice.within({5, 5, 2, 2});
  const Point high = dice.within({10, 10, 2, 2});
  return {{0, 0, high.x, low.y},
          {high.x, 0, tile_size - high.x, high.y},
          {low.x, high.y, tile_size - low.x, tile_size - high.y},
          {0, low.y, low.x, tile_size - low.y},
          {low.x, low.y, high.x - low.x, high.y - low.y}};
}

/// A crack that wanders across the tile, with its lower lip in another colour.
void split(Canvas& tile, Color gap, Color lip, Dice& dice) {
  Point p = dice.within({1, 3, 3, 4});
  for (int left = dice.roll(8, 11); left > 0; --left) {
    tile.put(p, gap);
    tile.put(p + south, lip);
    p = p + Point{1, dice.pick(std::array{-1, 0, 1, 1, 1})};
  }
}

/// Moss fills the joints around a spot, and spreads from there in cushions.
void overgrow(Canvas& tile, Color joint, Dice& dice) {
  const Point centre = dice.within({5, 5, 6, 6});
  for (const Point p : oval(centre, {7, 7})) {
    if (tile.at(p) == joint) {
      tile.put(p, lichen[2]);
    }
  }
  for (int left = 5; left > 0; --left) {
    const Point cushion = dice.within(around(centre, {3, 3}));
    tile.fill_oval(cushion, {2, 1}, faded(lichen[3], 190));
    tile.put(cushion + north, lichen[4]);
  }
}

void weather(Canvas& tile, Decay decay, const Ramp& ramp, Dice& dice) {
  switch (decay) {
    case Decay::dust:
      return split(tile, faded(ramp[0], 170), ramp[4], dice);
    case Decay::growth:
      return overgrow(tile, ramp[1], dice);
    case Decay::heat:
      return split(tile, faded(lava[2], 120), ramp[1], dice);
  }
}

/// Numbered from 1. Of the rooms' the last two are weathered, and of the corridors' the last one.
void add_paving(Tileset& set, const Theme& theme, Dice& dice) {
  const Stones whole{tile_area};
  const Stones quarters{{0, 0, 8, 8}, {8, 0, 8, 8}, {0, 8, 8, 8}, {8, 8, 8, 8}};
  const Stones across{{0, 0, 16, 8}, {0, 8, 8, 8}, {8, 8, 8, 8}};
  const Stones down{{0, 0, 8, 16}, {8, 0, 8, 8}, {8, 8, 8, 8}};
  const auto add = [&](const char* kind, int number, const Ramp& ramp, const Stones& stones,
                       bool weathered) {
    Canvas tile = paving(ramp, stones, dice);
    if (weathered) {
      weather(tile, theme.decay, ramp, dice);
    }
    set.add({tile, fmt::format("{}_{}_{}", theme.name, kind, number), kind});
  };
  int number = 0;
  for (const Stones& stones : {whole, whole, quarters, across, down, quarters, across}) {
    ++number;
    add("floor", number, theme.floor, stones, number > 5);
  }
  for (number = 1; number <= 4; ++number) {
    add("corridor", number, theme.corridor, cobbles(dice), number == 4);
  }

  // A lone cell of wall or water has no tile in its set, so it is part of the ground.
  Canvas puddle = paving(theme.floor, whole, dice);
  Canvas plinth = puddle;
  puddle.paste(dungeon_pool(theme, {}, dice.next()));
  plinth.fill(tile_area, shadow);
  plinth.paste(pillar(theme.wall));
  set.add({puddle, fmt::format("{}_puddle", theme.name)});
  set.add({plinth, fmt::format("{}_pillar", theme.name)});
}

/// The blob is the open ground. Light comes from the north-west, as in the rest of the art.
Canvas contact_shadow(Blob open) {
  Canvas tile;
  for (const Point p : points(tile_area)) {
    for (const Rect reach : {Rect{p.x - 3, p.y - 5, 5, 6}, Rect{p.x - 2, p.y - 3, 3, 4}}) {
      if (!std::ranges::all_of(points(reach), [&](Point other) { return open.covers(other); })) {
        tile.put(p, faded(crypt_rock[0], 48));
      }
    }
  }
  return tile;
}

}  // namespace

Tileset dungeon_floors() {
  Tileset set("dungeon_floors", "mixed");
  for (const Theme& theme : themes) {
    Dice dice(seed_of(theme.name));
    add_paving(set, theme, dice);
    for (const Blob blob : joined_blobs()) {
      for (int left = blob.joins.all() ? 6 : 1; left > 0; --left) {
        set.add({dungeon_pool(theme, blob, dice.next()), "", "", blob.labels(theme.name)});
      }
    }
  }
  for (const Blob blob : joined_blobs()) {
    set.add({contact_shadow(blob), "", "", blob.labels("shadow")});
  }
  add_theme_sets(set, "water");
  set.add_wang_set("shadow", {{"shadow", "shadow"}});
  return set;
}

}  // namespace art
