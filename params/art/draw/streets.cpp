// Cobbled roads, and the footpaths to doors and gates.
#include "town_parts.h"

namespace art {
namespace {

/// The road is a rounded hub with an arm to each road edge, and a verge one pixel wide.
bool is_paved(const Edges& edges, Point p) {
  constexpr int rounding = 7;
  const Point from_end = Point{tile_size - 1, tile_size - 1} - p;
  if (std::min(p.x, from_end.x) == 0 && std::min(p.y, from_end.y) == 0) {
    return false;
  }
  const auto overhang = [](const std::string& side, int gap) {
    return side.starts_with(edge::road) ? 0 : std::max(0, rounding + 1 - gap);
  };
  const Point past{std::max(overhang(edges.left, p.x), overhang(edges.right, from_end.x)),
                   std::max(overhang(edges.top, p.y), overhang(edges.bottom, from_end.y))};
  return length_squared(past) <= rounding * (rounding + 1);
}

struct Street {
  /// Top, right, bottom, left: `R` for road, `D` for a door, `G` for a gate and `.` for nothing.
  /// Digits count the tiles of road east and north of a junction. So every block has room for
  /// houses, and no street runs far without a side lane.
  std::string_view edges;
  int weight;
};

/// Junctions outweigh turns, so that streets run on; ends are a last resort. The weights come from
/// a search for towns with many houses and few dead ends.
// clang-format off
constexpr std::array<Street, 40> streets{{
    // Streets of five or seven tiles, with and without a door.
    {".2.1", 40}, {".3.2", 40}, {".4.3", 40}, {".5.4", 40}, {".6.5", 40}, {".7.6", 40},
    {"D2.1", 40}, {"D3.2", 40}, {"D4.3", 40}, {"D5.4", 40}, {"D6.5", 40}, {"D7.6", 40},
    {".R.7", 40}, {"DR.7", 40}, {".R.5", 7}, {"DR.5", 7}, {".4G3", 22}, {"D4G3", 22},
    // Lanes of four tiles or more.
    {"2.1.", 3}, {"3.2.", 3}, {"4.3.", 3}, {"R.4.", 140}, {"R.R.", 1},
    // Turns.
    {"11..", 20}, {"1..R", 20}, {".1R.", 9}, {"..RR", 9}, {"D1R.", 3}, {"D.RR", 3},
    // Junctions.
    {"11R.", 20}, {"1.RR", 20}, {".1RR", 370}, {"D1RR", 370}, {"11.R", 2000}, {"11RR", 450},
    // Ends.
    {".1..", 1}, {"...R", 1}, {"D1..", 1}, {"D..R", 1}, {"1...", 1},
}};
// clang-format on

Edges edges_of(std::string_view code) {
  const auto color = [&](int side, const char* otherwise) -> std::string {
    switch (code[side]) {
      case '.':
        return otherwise;
      case 'R':
        return edge::road;
      case 'D':
        return edge::door;
      case 'G':
        return edge::gate;
      default:
        return edge::counted_road(code[side] - '0');
    }
  };
  return {color(0, edge::front), color(1, edge::grass), color(2, edge::grass),
          color(3, edge::grass)};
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
  draw_footpath(tile, {4, 0, 8, edges.top == edge::door ? 4 : 0}, seed);
  draw_footpath(tile, {4, 12, 8, edges.bottom == edge::gate ? 4 : 0}, seed);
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
  for (const Street& street : streets) {
    const Edges edges = edges_of(street.edges);
    add_piece(set, {edges, "street", street.weight, 2},
              [&](Canvas& tile, Seed seed) { draw_street(tile, edges, seed); });
  }
}

}  // namespace art
