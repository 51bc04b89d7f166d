// The waters and roads of a chart. Both keep within their own cells, so bridges lie where they
// should, and both cut their bends, so a staircase of cells is drawn as one slanting line.
#include <bitset>

#include "chart_parts.h"
#include "dice.h"
#include "sprite.h"
#include "tilesets.h"

namespace art {
namespace {

using namespace palette;

/// Which neighbours are water, clockwise from the north.
using Neighbours = std::bitset<8>;

/// Lengths here are in half pixels, so that a pixel's centre is whole.
constexpr int span = 2 * tile_size;

Point centre_of(Point p) { return p * 2 + Point{1, 1}; }

/// To the top, right, bottom and left of the tile.
std::array<int, 4> gaps_to_sides(Point p) {
  const Point centre = centre_of(p);
  return {centre.y, span - centre.x, span - centre.y, centre.x};
}

bool is_blob(Neighbours wet) {
  for (int corner = 1; corner < 8; corner += 2) {
    if (wet[corner] && !(wet[corner - 1] && wet[(corner + 1) % 8])) {
      return false;
    }
  }
  return wet.any();
}

/// How far a pixel lies from the land. Along a side, it is the same in both tiles that share it.
int offing(Neighbours wet, Point p) {
  const std::array<int, 4> gaps = gaps_to_sides(p);
  const bool is_tip = wet.count() == 1;
  int nearest = span;
  for (int side = 0; side < 4; ++side) {
    const int next = (side + 1) % 4;
    const int both = gaps[side] + gaps[next];
    if (!wet[2 * side]) {
      nearest = std::min(nearest, gaps[side]);
    }
    if (!wet[2 * side] && !wet[2 * next]) {
      const int rounding = (span - gaps[side]) * (span - gaps[next]) / (3 * span / 2);
      nearest = std::min(nearest, both + rounding - (is_tip ? span * 2 / 3 : span));
    } else if (wet[2 * side] && wet[2 * next] && !wet[2 * side + 1]) {
      nearest = std::min(nearest, both - std::min(gaps[side], gaps[next]) / 3);
    }
  }
  return nearest;
}

Canvas water_tile(Neighbours wet, Seed seed) {
  Canvas tile;
  const int swell = Dice(seed).roll(-3, 3);
  for (const Point p : points(tile_area)) {
    const std::array<int, 4> gaps = gaps_to_sides(p);
    const int inward =
        std::min({gaps[0] + gaps[2], gaps[1] + gaps[3], wet[0] ? gaps[0] : span,
                  wet[2] ? gaps[1] : span, wet[4] ? gaps[2] : span, wet[6] ? gaps[3] : span, 10});
    const int depth = offing(wet, p) + (swell * 64 + ripple(seed, p, 4)) * inward / 900;
    if (depth >= 12) {
      tile.put(p, chart_shallows[3]);
    } else if (depth >= 6) {
      tile.put(p, chart_shallows[4]);
    } else if (depth >= 3) {
      tile.put(p, faded(chart_shallows[0], depth == 3 ? 150 : 235));
    } else if (depth >= 0) {
      tile.put(p, faded(chart_wood[1], 60));
    }
  }
  return tile;
}

/// The square of the distance from a point to a stroke.
int gap_squared(Point p, Point from, Point to) {
  const Point along = to - from;
  const Point offset = p - from;
  const int progress = offset.x * along.x + offset.y * along.y;
  if (progress <= 0 || progress >= length_squared(along)) {
    return std::min(length_squared(offset), length_squared(p - to));
  }
  const int aside = offset.x * along.y - offset.y * along.x;
  return aside * aside / length_squared(along);
}

/// Strokes from the middles of some sides to a hub. Where four cells of road meet, the quarter of
/// the tile in that corner is paved too, so that they make a yard and not a ring.
Canvas road_tile(const std::vector<Point>& sides, Point hub, const std::vector<Point>& yards = {}) {
  constexpr Point middle{tile_size, tile_size};
  Canvas tile;
  for (const Point p : points(tile_area)) {
    int gap = span * span;
    for (const Point side : sides) {
      gap = std::min(gap, gap_squared(centre_of(p), middle + hub, middle + side * tile_size));
    }
    for (const Point corner : yards) {
      const Point out = centre_of(p) - middle;
      gap = std::min(
          gap, length_squared({std::min(0, out.x * corner.x), std::min(0, out.y * corner.y)}));
    }
    if (gap < 20) {
      tile.put(p, chart_road[speckle(1, p, 7) == 0 ? 3 : 4]);
    } else if (gap < 46) {
      tile.put(p, chart_road[1]);
    } else if (gap < 90) {
      tile.put(p, faded(chart_road[2], 80));
    }
  }
  return tile;
}

void add_bridges(Tileset& set) {
  const std::vector<Ramp> ramps{chart_rock, chart_road};
  set.add_prop("bridge_across", sprite(ramps, R"(
        ................
        ................
        000..........000
        0500000000000050
        0455555555555540
        1222222222222221
        dddddddddddddddd
        eeeeeeeeeeeeeeee
        eeeeeeeeeeeeeeee
        1555555555555551
        0433343333433320
        0433200000023320
        04320~~~~~~02320
        0320~~~~~~~~0220
        0000~......~0000
        .~~~.........~~~)"));
  set.add_prop("bridge_down", sprite(ramps, R"(
        ..0001eeee1000..
        ..0551deee5540~.
        ..0441deee4430~~
        ...051deee530~~~
        ...051deee530~~.
        ...041deee420~~.
        ...051deee530~~~
        ...051deee530~~~
        ...051deee530~~~
        ...041deee420~~~
        ...051deee530~~.
        ...051deee530~~.
        ..0551deee5540~.
        ..0441deee4430~~
        ..0221deee2210~~
        ..0001eeee1000~.)"));
}

}  // namespace

Tileset chart_water() {
  Tileset set("chart_water", "mixed");
  for (int mask = 255; mask > 0; --mask) {
    const Neighbours wet(mask);
    if (!is_blob(wet)) {
      continue;
    }
    WangLabels labels;
    for (int place = 0; place < 8; ++place) {
      labels[place] = wet[place] ? "water" : "";
    }
    for (int variant = 0; variant < 4; ++variant) {
      set.add({.picture = water_tile(wet, mix(mask, variant)), .labels = labels});
    }
  }
  return set;
}

void add_chart_roads(Tileset& set) {
  set.add_prop("crossroads", road_tile({north, east, south, west}, {}));
  set.add_prop("fork", road_tile({north, east, west}, north * 3));
  set.add_prop("straight", road_tile({east, west}, {}));
  set.add_prop("bend", road_tile({north, east}, {7, -7}));
  set.add_prop("road_end", road_tile({north}, {}));
  const std::vector<Point> all{north, east, south, west};
  set.add_prop("yard_corner", road_tile({north, east}, {}, {north + east}));
  set.add_prop("yard_exit", road_tile({north, east, west}, {}, {north + east}));
  set.add_prop("yard_exits", road_tile(all, {}, {north + east}));
  set.add_prop("yard_side", road_tile({north, east, west}, {}, {north + east, north + west}));
  set.add_prop("yard_gate", road_tile(all, {}, {north + east, north + west}));
  add_bridges(set);
}

}  // namespace art
