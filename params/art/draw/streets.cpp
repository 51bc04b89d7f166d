// Cobbled roads, and the footpaths that branch from them.
#include "town_parts.h"

namespace art {
namespace {

/// A way of one kind: a hub in the middle of the tile, with an arm to each edge of that colour.
class Way {
 public:
  Way(const Edges& edges, const std::string& color, int width)
      : margin_((tile_size - width) / 2),
        top_(edges.top == color),
        right_(edges.right == color),
        bottom_(edges.bottom == color),
        left_(edges.left == color) {}

  [[nodiscard]] bool covers(Point p) const {
    // How far the pixel lies within each side of the hub; an arm has no side.
    const auto within = [&](bool arm, int gap) { return arm ? tile_size : gap - margin_; };
    const int last = tile_size - 1;
    const int across = std::min(within(left_, p.x), within(right_, last - p.x));
    const int down = std::min(within(top_, p.y), within(bottom_, last - p.y));
    const bool in_corner =
        std::min(p.x, last - p.x) < margin_ && std::min(p.y, last - p.y) < margin_;
    const int rounding = (tile_size - 2 * margin_) / 2;
    const Point past{std::max(0, rounding - across), std::max(0, rounding - down)};
    return (top_ || right_ || bottom_ || left_) && !in_corner &&
           length_squared(past) <= rounding * (rounding + 1);
  }

 private:
  int margin_;
  bool top_;
  bool right_;
  bool bottom_;
  bool left_;
};

struct Street {
  std::string_view edges;  ///< Top, right, bottom, left: `R` for road, `p` for path, `.` for grass.
  int weight;
};

/// Straights outweigh turns, so that streets run long; ends are a last resort.
constexpr std::array<Street, 27> streets{{
    {".R.R", 300}, {"R.R.", 700},                               // straights
    {"pR.R", 900}, {".RpR", 60},  {"pRpR", 120},                // doors and gates
    {"RpR.", 150}, {"R.Rp", 150}, {"pRRR", 40},                 //
    {"RR..", 10},  {".RR.", 10},  {"..RR", 10},  {"R..R", 10},  // turns
    {"RRR.", 60},  {".RRR", 40},  {"R.RR", 60},  {"RR.R", 60},  // junctions
    {"RRRR", 50},                                               //
    {"R...", 1},   {".R..", 1},   {"..R.", 1},   {"...R", 1},   // ends
    {"pR..", 3},   {"p..R", 3},                                 //
    {"p.p.", 10},  {".p.p", 4},   {"pp..", 10},  {"p..p", 10},  // footpaths
}};

Edges edges_of(std::string_view code) {
  const auto color = [&](int side) {
    return code[side] == 'R' ? edge::road : (code[side] == 'p' ? edge::path : edge::grass);
  };
  return {color(0), color(1), color(2), color(3)};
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

void draw_street(Canvas& tile, const Edges& edges, Seed seed) {
  const Way path(edges, edge::path, 6);
  const Way verge(edges, edge::path, 8);
  const Way road(edges, edge::road, 14);
  for (const Point p : points(tile_area)) {
    if (path.covers(p) || (verge.covers(p) && speckle(seed, p, 3) == 0)) {
      tile.put(p, palette::sand[speckle(seed, p, 7) == 0 ? 1 : 2]);
    }
    if (!road.covers(p)) {
      continue;
    }
    tile.put(p, cobblestone(p, seed));
    if (!road.covers(p + north) || !road.covers(p + west)) {
      tile.put(p, palette::cobble[1]);
    } else if (!road.covers(p + south) || !road.covers(p + east)) {
      tile.put(p, palette::cobble[5]);
    }
  }
}

void add_streets(Tileset& set) {
  for (const Street& street : streets) {
    const Edges edges = edges_of(street.edges);
    const bool paved = street.edges.find('R') != std::string_view::npos;
    add_piece(set, {edges, paved ? "street" : "footpath", street.weight},
              [&](Canvas& tile, Seed seed) { draw_street(tile, edges, seed); });
  }
}

}  // namespace art
