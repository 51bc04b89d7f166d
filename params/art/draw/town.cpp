// The town's edge set. Every door needs a path, so houses gather along the streets unprompted.
#include <fmt/format.h>

#include "houses.h"
#include "sprite.h"
#include "textures.h"
#include "tilesets.h"
#include "town_parts.h"

namespace art {
namespace {

/// A picture of several tiles that appears whole or not at all.
struct Block {
  std::string name;
  std::string tag;
  Point cells;
  int weight;
  std::function<Edges(Point cell)> approaches;  ///< Only the block's outer edges are used.
  std::function<Canvas(Seed)> draw;
};

/// Each tile's right and bottom edges get a colour of its own, which only its neighbours share.
Edges edges_within(const Block& block, Point cell) {
  const Rect area{0, 0, block.cells.x, block.cells.y};
  const Edges outer = block.approaches(cell);
  const auto joint = [&](Point side, Point owner, const std::string& otherwise) {
    return area.contains(cell + side)
               ? fmt::format("{} {}", block.name, 1 + owner.y * area.width + owner.x)
               : otherwise;
  };
  return {joint(north, cell + north, outer.top), joint(east, cell, outer.right),
          joint(south, cell, outer.bottom), joint(west, cell + west, outer.left)};
}

void add_block(Tileset& set, const Block& block) {
  for (const Point cell : points({0, 0, block.cells.x, block.cells.y})) {
    add_piece(set, {edges_within(block, cell), block.tag, block.weight},
              [&](Canvas& tile, Seed seed) { tile.paste(block.draw(seed).tile(cell)); });
  }
}

void add_house(Tileset& set, const std::string& name, int weight, const House& house) {
  const auto approaches = [=](Point cell) {
    return Edges{.bottom = cell.x == house.door_column ? edge::path : edge::grass};
  };
  const auto draw = [=](Seed seed) {
    Canvas picture(house.cells * tile_size);
    picture.fill({house.door_column * tile_size + 5, picture.area().height - 3, 6, 3},
                 palette::sand[2]);
    picture.paste(draw_house(house, seed));
    return picture;
  };
  add_block(set, {name, "house", house.cells, weight, approaches, draw});
}

void draw_fountain(Canvas& picture, Point centre) {
  using namespace palette;
  picture.fill_oval(centre + Point{2, 4}, {11, 8}, shadow);
  picture.fill_oval(centre + Point{0, 3}, {11, 8}, stone[0]);
  picture.fill_oval(centre + Point{0, 2}, {11, 8}, stone[2]);
  picture.fill_oval(centre, {11, 8}, stone[1]);
  picture.fill_oval(centre, {10, 7}, stone[5]);
  picture.fill_oval(centre, {8, 5}, stone[1]);
  picture.fill_oval(centre + south, {8, 4}, water[3]);
  picture.fill_oval(centre + south, {5, 2}, water[4]);
  picture.paste(sprite({stone, ice}, R"(
        ...efe...
        ..e.f.e..
        .e..f..e.
        .f55554f.
        .e14321e.
        .e.431.e.
        .f.431.f.
        fef321fef)"),
                centre - Point{4, 6});
}

/// A round market place where four streets meet.
void add_square(Tileset& set) {
  const auto approaches = [](Point cell) {
    const char* upright = cell.x == 1 ? edge::road : edge::grass;
    const char* level = cell.y == 1 ? edge::road : edge::grass;
    return Edges{upright, level, upright, level};
  };
  const auto draw = [](Seed) {
    constexpr Point centre{23, 23};
    Canvas picture(Point{3, 3} * tile_size);
    Canvas upright;
    Canvas level;
    draw_street(upright, {.top = edge::road, .bottom = edge::road}, 1);
    draw_street(level, {.right = edge::road, .left = edge::road}, 2);
    for (const int end : {0, 2 * tile_size}) {
      picture.paste(upright, {tile_size, end});
      picture.paste(level, {end, tile_size});
    }
    picture.fill_oval(centre, {22, 22}, palette::cobble[1]);
    picture.fill_oval(centre, {21, 21}, palette::cobble[5]);
    for (const Point p : oval(centre, {20, 20})) {
      picture.put(p, cobblestone({p.x % tile_size, p.y % tile_size}, 3));
    }
    draw_fountain(picture, centre);
    return picture;
  };
  add_block(set, {"square", "square", {3, 3}, 5, approaches, draw});
}

}  // namespace

void add_piece(Tileset& set, const Piece& piece, const std::function<void(Canvas&, Seed)>& draw) {
  const auto& [top, right, bottom, left] = piece.edges;
  const Seed identity = seed_of(top + right + bottom + left);
  for (int variant = 0; variant < piece.variants; ++variant) {
    // Only open grass varies, so that equal variants of the rest are stored once.
    Tile tile{.picture = lawn.draw(identity),
              .tag = piece.tag,
              .labels = {top, "", right, "", bottom, "", left, ""},
              .weight = piece.weight};
    draw(tile.picture, mix(identity, variant));
    set.add(tile);
  }
}

Tileset town() {
  using namespace palette;
  Tileset set("town", "edge");
  constexpr int grass_weight = 6000;
  Tile plain{.name = "grass",
             .tag = "lawn",
             .labels = {edge::grass, "", edge::grass, "", edge::grass, "", edge::grass, ""},
             .weight = grass_weight};
  plain.picture.fill(tile_area, grass[3]);
  set.add(plain);
  add_piece(set, {{}, "lawn", grass_weight, 15},
            [](Canvas& tile, Seed seed) { tile.paste(lawn.draw(seed)); });

  add_streets(set);
  add_square(set);
  add_enclosures(set);
  add_house(set, "cottage", 20, {{2, 2}, Roof::hip, gold, Walls::timber, 0});
  add_house(set, "cabin", 20, {{2, 2}, Roof::gable, teal, Walls::planks, 0});
  add_house(set, "lodge", 20, {{2, 2}, Roof::gable, red, Walls::stone, 0});
  add_house(set, "bakery", 40, {{3, 2}, Roof::cross, red, Walls::timber, 1});
  add_house(set, "smithy", 30, {{3, 2}, Roof::hip, slate, Walls::stone, 1});
  add_house(set, "shop", 30, {{2, 3}, Roof::gable, slate, Walls::timber, 0, 2});
  add_house(set, "villa", 30, {{2, 3}, Roof::hip, red, Walls::timber, 0, 2});
  add_house(set, "farmhouse", 30, {{3, 3}, Roof::cross, gold, Walls::planks, 1});
  add_house(set, "manor", 30, {{3, 3}, Roof::cross, teal, Walls::stone, 1, 2});
  add_house(set, "inn", 40, {{4, 3}, Roof::cross, red, Walls::timber, 1, 2});
  return set;
}

}  // namespace art
