// The plan of a town, as an edge set in flat colours. The preset decides what stands on its plots.
// Keep it to 64 tiles, which the solver holds in one word.
//
// Streets run east and lanes south. No tile turns or ends a road, so roads meet only at junctions:
// they form one network, and every block between them is a rectangle. The foot of a plot fits only
// the side of a street, so houses line streets.
#include <fmt/format.h>

#include "tilesets.h"

namespace art {
namespace {

/// The colours through which pieces meet. Every other colour holds one piece together.
namespace edge {
constexpr const char* grass = "grass";
constexpr const char* road = "road";    ///< Where a road meets a junction.
constexpr const char* front = "front";  ///< The north side of a street, and the foot of a plot.

/// A street that has run `length` tiles from the north-west corner of the block below it.
std::string street(int length) { return fmt::format("road east {}", length); }
/// A lane that has run `length` tiles from the north-west corner of the block to its right.
std::string lane(int length) { return fmt::format("road south {}", length); }
}  // namespace edge

struct Edges {
  std::string top = edge::grass;
  std::string right = edge::grass;
  std::string bottom = edge::grass;
  std::string left = edge::grass;
};

struct Piece {
  Edges edges;
  std::string tag;
  int weight = 1;  ///< 0 leaves the tile out.
  std::string name{};
};

/// The colour runs out to the sides at which the piece goes on.
void add_piece(Tileset& set, const Piece& piece, Color color) {
  if (piece.weight == 0) {
    return;
  }
  const auto& [top, right, bottom, left] = piece.edges;
  const auto gap = [](const std::string& side) {
    return side == edge::grass || side == edge::front ? 2 : 0;
  };
  Canvas picture;
  picture.fill(tile_area, palette::grass[3]);
  picture.fill(
      {gap(left), gap(top), tile_size - gap(left) - gap(right), tile_size - gap(top) - gap(bottom)},
      color);
  set.add(
      {picture, piece.name, piece.tag, {top, "", right, "", bottom, "", left, ""}, piece.weight});
}

/// The weights of what a road may do at one distance from a block's north-west corner. Counting
/// that distance bounds the size of blocks.
struct Step {
  int straight;
  int side_road;  ///< Goes on, and is joined from the side away from the block.
  int last;       ///< Reaches the block's next corner.
};

// Side roads let neighbouring blocks fall out of line. Without many of them, roads would carry the
// solver's regular background far into the town.
constexpr std::array<Step, 8> street_steps{{
    {3000, 1100, 0},
    {2400, 1820, 0},
    {2400, 1820, 0},
    {2200, 1780, 66},
    {1340, 1060, 840},
    {1120, 880, 200},
    {620, 500, 460},
    {0, 0, 600},
}};
constexpr std::array<Step, 6> lane_steps{{
    {1460, 2600, 0},
    {2200, 1820, 0},
    {2200, 1820, 0},
    {1820, 1520, 520},
    {520, 420, 1880},
    {0, 0, 700},
}};

void add_streets(Tileset& set) {
  using edge::front, edge::grass, edge::lane, edge::road, edge::street;
  const auto add_road = [&](const Edges& edges, int weight, const std::string& name = "") {
    add_piece(set, {edges, "street", weight, name}, palette::cobble[4]);
  };
  for (int length = 1; const Step& step : street_steps) {
    const std::string from = street(length++);
    add_road({front, street(length), grass, from}, step.straight);
    add_road({road, street(length), grass, from}, step.side_road);
    add_road({front, road, grass, from}, step.last);
  }
  for (int length = 1; const Step& step : lane_steps) {
    const std::string from = lane(length++);
    add_road({from, grass, lane(length), grass}, step.straight);
    add_road({from, grass, lane(length), road}, step.side_road);
    add_road({from, grass, road, grass}, step.last);
  }
  // Both counts start at a block's north-west corner.
  add_road({road, street(1), lane(1), road}, 84, "crossroads");
  add_road({front, street(1), lane(1), road}, 2800);
  add_road({road, street(1), lane(1), grass}, 4200);
}

/// A gap and the verge below it take the place of a house. They are as deep as one, so that a
/// street cannot arrive after the room for its houses has gone to lawn.
void add_lawns(Tileset& set) {
  add_piece(set, {{}, "lawn", 4320}, palette::grass[3]);
  add_piece(set, {{.bottom = "verge"}, "lawn", 1200}, palette::grass[4]);
  add_piece(set, {{.top = "verge", .bottom = edge::front}, "verge", 2010}, palette::grass[4]);
}

/// Yards of any size from two tiles a side. The tag "yard" marks the tiles whose top left corner
/// lies inside, so that a corner set can follow it.
void add_yards(Tileset& set) {
  // Sides outweigh corners, or nearly every yard would be as small as it can be.
  constexpr std::array<std::array<int, 3>, 3> weights{
      {{400, 1760, 400}, {3600, 14400, 3600}, {400, 1760, 400}}};
  constexpr std::array columns{"yard west", "yard inside", "yard east"};
  constexpr std::array rows{"yard north", "yard inside", "yard south"};
  for (const auto [x, y] : points({0, 0, 3, 3})) {
    const Edges edges{y == 0 ? edge::grass : columns[x], x == 2 ? edge::grass : rows[y],
                      y == 2 ? edge::grass : columns[x], x == 0 ? edge::grass : rows[y]};
    add_piece(set, {edges, x > 0 && y > 0 ? "yard" : "fence", weights[y][x]}, palette::soil[3]);
  }
}

/// The room for one house. Its top left tile has the name, and each joint has a colour of its own.
void add_plot(Tileset& set, const std::string& name, Point cells, int weight) {
  const Rect area{0, 0, cells.x, cells.y};
  for (const Point cell : points(area)) {
    const auto joint = [&](Point side, Point owner, const std::string& otherwise) {
      return area.contains(cell + side)
                 ? fmt::format("{} {}", name, 1 + owner.y * area.width + owner.x)
                 : otherwise;
    };
    const Edges edges{joint(north, cell + north, edge::grass), joint(east, cell, edge::grass),
                      joint(south, cell, edge::front), joint(west, cell + west, edge::grass)};
    // Met from the north, a plot competes with lawn and commits a street, so it is chosen less.
    add_piece(set, {edges, "plot", cell.y == 0 ? weight / 2 : weight, cell == Point{} ? name : ""},
              palette::red[3]);
  }
}

}  // namespace

Tileset town_plan() {
  Tileset set("town_plan", "edge");
  add_lawns(set);
  add_streets(set);
  add_yards(set);
  add_plot(set, "small", {2, 2}, 5000);
  add_plot(set, "wide", {3, 2}, 4200);
  add_plot(set, "tall", {2, 3}, 3600);

  return set;
}

}  // namespace art
