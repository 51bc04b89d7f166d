// Cobbles and bare earth, as two blob sets that lie over the ground. They pave a street one cell
// wide as well as a whole square.
#include "blob.h"
#include "dice.h"
#include "tilesets.h"

namespace art {
namespace {

/// The colour of a pixel in an endless cobbled pavement.
Color cobblestone(Point p, Seed seed) {
  const int place = (p.x + p.y / 4 * 2) % tile_size;
  const Point on_stone{place % 4, p.y % 4};
  // Stones that cross into the next tile must not depend on the variant.
  const Seed owner = p.y / 4 % 2 == 1 && (p.x < 2 || p.x >= tile_size - 2) ? 0 : seed;
  const int tone = 3 + speckle(owner, {place / 4, p.y / 4}, 2);
  if (on_stone.x == 3 || on_stone.y == 3) {
    return palette::cobble[2];
  }
  return palette::cobble[on_stone.x + on_stone.y == 0 ? tone + 1 : tone];
}

/// A verge one pixel wide runs round the kerb.
Color cobbled(const Blob& blob, Point p, Seed seed) {
  const auto is_paved = [&](Point centre) {
    return std::ranges::all_of(points(around(centre, {1, 1})),
                               [&](Point near) { return blob.covers(near); });
  };
  if (!is_paved(p)) {
    return {};
  }
  if (!is_paved(p + north) || !is_paved(p + west)) {
    return palette::cobble[1];
  }
  return is_paved(p + south) && is_paved(p + east) ? cobblestone(p, seed) : palette::cobble[5];
}

/// Pixels to the rim. Bends are cut, so that a staircase of cells makes one slanting track.
int depth_in(const Blob& blob, Point p) {
  const auto gap = [&](Point side) {
    const int along = side.x != 0 ? p.x : p.y;
    return side.x + side.y < 0 ? along : tile_size - 1 - along;
  };
  int depth = tile_size;
  for (const Point across : {west, east}) {
    for (const Point down : {north, south}) {
      const int both = gap(across) + gap(down);
      if (!blob.reaches(across) && !blob.reaches(down)) {
        depth = std::min(depth, both - 9);
      }
      if (!blob.reaches(across + down)) {
        depth = std::min({depth, both, blob.reaches(across) ? depth : gap(across),
                          blob.reaches(down) ? depth : gap(down)});
      }
    }
  }
  return depth;
}

Color trodden(const Blob& blob, Point p, Seed seed) {
  const int depth = depth_in(blob, p) - speckle(seed, p, 2);
  if (depth < 2) {
    return {};
  }
  return palette::clay[depth < 4 || speckle(seed, p, 23) == 0 ? 2 : 3];
}

}  // namespace

Tileset town_ways() {
  Tileset set("town_ways", "mixed");
  for (const auto& [name, color] : {std::pair{"cobbles", &cobbled}, std::pair{"earth", &trodden}}) {
    set.add_wang_set(name, {{name, name}});
    for (const Blob& blob : joined_blobs()) {
      for (int variant = 0; variant < (blob.joins.all() ? 8 : 2); ++variant) {
        const Seed seed = mix(static_cast<Seed>(blob.joins.to_ulong()), variant);
        Tile tile{.labels = blob.labels(name)};
        for (const Point p : points(tile_area)) {
          tile.picture.put(p, color(blob, p, seed));
        }
        set.add(tile);
      }
    }
  }
  return set;
}

}  // namespace art
