// Cobbled roads. Streets run east and lanes south. No tile turns or ends a road, so roads meet only
// at junctions: they form one network, and every block between them is a rectangle.
#include "town_parts.h"

namespace art {
namespace {

/// A verge one pixel wide runs along every side that is not a road.
bool is_paved(const Edges& edges, Point p) {
  const Point from_end = Point{tile_size - 1, tile_size - 1} - p;
  if (std::min(p.x, from_end.x) == 0 && std::min(p.y, from_end.y) == 0) {
    return false;
  }
  const auto reaches = [](const std::string& side, int gap) {
    return gap > 0 || side.starts_with(edge::road);
  };
  return reaches(edges.top, p.y) && reaches(edges.right, from_end.x) &&
         reaches(edges.bottom, from_end.y) && reaches(edges.left, p.x);
}

/// The weights of what a road may do at one distance from a block's north-west corner. Counting
/// that distance bounds the size of blocks. A weight of 0 leaves the tile out.
struct Step {
  int straight;
  int side_road;  ///< Goes on, and is joined from the side away from the block.
  int last;       ///< Reaches the block's next corner.
};

// Side roads let neighbouring blocks fall out of line. Without many of them, roads would carry the
// solver's regular background far into the town.
constexpr std::array<Step, 9> street_steps{{
    {1500, 550, 0},
    {1200, 910, 0},
    {1200, 910, 0},
    {1100, 890, 33},
    {670, 530, 420},
    {560, 440, 100},
    {310, 250, 230},
    {170, 130, 140},
    {0, 0, 160},
}};
constexpr std::array<Step, 7> lane_steps{{
    {730, 1300, 0},
    {1100, 910, 0},
    {1100, 910, 0},
    {910, 760, 260},
    {260, 210, 940},
    {150, 120, 160},
    {0, 0, 210},
}};

void add_road(Tileset& set, const Edges& edges, int weight, const std::string& name = "") {
  if (weight > 0) {
    add_piece(set, {edges, "street", weight, 2, name},
              [&](Canvas& tile, Seed seed) { draw_street(tile, edges, seed); });
  }
}

}  // namespace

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

void draw_footpath(Canvas& tile, Rect part, Seed seed) {
  for (const Point p : points(part)) {
    const bool worn = p.x > part.x && p.x < part.right();
    if (worn || speckle(seed, p, 3) == 0) {
      tile.put(p, palette::sand[speckle(seed, p, 7) == 0 ? 1 : 2]);
    }
  }
}

void draw_street(Canvas& tile, const Edges& edges, Seed seed) {
  for (const Point p : points(tile_area)) {
    if (!is_paved(edges, p)) {
      continue;
    }
    tile.put(p, cobblestone(p, seed));
    if (!is_paved(edges, p + north) || !is_paved(edges, p + west)) {
      tile.put(p, palette::cobble[1]);
    } else if (!is_paved(edges, p + south) || !is_paved(edges, p + east)) {
      tile.put(p, palette::cobble[5]);
    }
  }
}

void add_streets(Tileset& set) {
  using namespace edge;
  for (int length = 1; const Step& step : street_steps) {
    const std::string from = street(length++);
    add_road(set, {front, street(length), edge::grass, from}, step.straight);
    add_road(set, {road, street(length), edge::grass, from}, step.side_road);
    add_road(set, {front, road, edge::grass, from}, step.last);
  }
  for (int length = 1; const Step& step : lane_steps) {
    const std::string from = lane(length++);
    add_road(set, {from, edge::grass, lane(length), edge::grass}, step.straight);
    add_road(set, {from, edge::grass, lane(length), road}, step.side_road);
    add_road(set, {from, edge::grass, road, edge::grass}, step.last);
  }
  // Both counts start at a block's north-west corner.
  add_road(set, {road, street(1), lane(1), road}, 42, "crossroads");
  add_road(set, {front, street(1), lane(1), road}, 1400);
  add_road(set, {road, street(1), lane(1), edge::grass}, 2100);
}

}  // namespace art
