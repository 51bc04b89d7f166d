// The town's edge set. The foot of a house fits only the side of a road, so houses line streets.
// Keep it to 128 tiles with different edges: past that, the solver is many times slower.
#include <fmt/format.h>

#include "houses.h"
#include "sprite.h"
#include "textures.h"
#include "tilesets.h"
#include "town_parts.h"

namespace art {
namespace {

WangLabels labels_of(const Edges& edges) {
  return {edges.top, "", edges.right, "", edges.bottom, "", edges.left, ""};
}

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
    // Met from the north, a block competes with lawn and commits a street, so it is chosen less.
    const int weight = cell.y == 0 ? (block.weight + 1) / 2 : block.weight;
    add_piece(set, {edges_within(block, cell), block.tag, weight},
              [&](Canvas& tile, Seed seed) { tile.paste(block.draw(seed).tile(cell)); });
  }
}

void add_house(Tileset& set, const std::string& name, int weight, const House& house) {
  const auto approaches = [](Point) { return Edges{.bottom = edge::front}; };
  const auto draw = [=](Seed seed) {
    Canvas picture(house.cells * tile_size);
    draw_footpath(picture, {house.door_column * tile_size + 4, picture.area().height - 3, 8, 3}, 0);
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
    if (cell.y == 1) {
      return Edges{.right = edge::street(2), .left = edge::road};
    }
    return cell.x == 1 ? Edges{.top = edge::road, .bottom = edge::lane(2)} : Edges{};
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
  add_block(set, {"square", "square", {3, 3}, 1, approaches, draw});
}

/// A lot and the verge below it take the place of a house. They are as deep as one, so that a
/// street cannot arrive after the room for its houses has gone to lawn.
void add_lawns(Tileset& set) {
  const auto sow = [](Canvas& tile, Seed seed) { tile.paste(lawn.draw(seed)); };
  add_piece(set, {{}, "lawn", 540, 8}, sow);
  add_piece(set, {{.bottom = "verge"}, "lot", 400}, sow);
  add_piece(set, {{.top = "verge", .bottom = edge::front}, "verge", 670}, sow);
}

}  // namespace

void add_piece(Tileset& set, const Piece& piece, const std::function<void(Canvas&, Seed)>& draw) {
  const auto& [top, right, bottom, left] = piece.edges;
  const Seed identity = seed_of(top + right + bottom + left);
  for (int variant = 0; variant < piece.variants; ++variant) {
    // Variants share one lawn, so that those which come out equal are stored once.
    Tile tile{.picture = lawn.draw(identity),
              .name = variant == 0 ? piece.name : "",
              .tag = piece.tag,
              .labels = labels_of(piece.edges),
              .weight = piece.weight};
    draw(tile.picture, mix(identity, variant));
    set.add(tile);
  }
}

Tileset town() {
  using namespace palette;
  Tileset set("town", "edge");
  add_lawns(set);
  add_streets(set);
  add_square(set);
  add_enclosures(set);
  // The weights even out how often each house appears, since some fit more gaps than others.
  add_house(set, "cottage", 610, {{2, 2}, Roof::hip, gold, Walls::timber, 0});
  add_house(set, "cabin", 610, {{2, 2}, Roof::gable, teal, Walls::planks, 0});
  add_house(set, "lodge", 610, {{2, 2}, Roof::gable, red, Walls::stone, 0});
  add_house(set, "bakery", 690, {{3, 2}, Roof::cross, red, Walls::timber, 1});
  add_house(set, "smithy", 690, {{3, 2}, Roof::hip, slate, Walls::stone, 1});
  add_house(set, "shop", 460, {{2, 3}, Roof::gable, slate, Walls::timber, 0, 2});
  add_house(set, "villa", 460, {{2, 3}, Roof::hip, teal, Walls::stone, 0, 2});
  add_house(set, "farmhouse", 310, {{3, 3}, Roof::cross, gold, Walls::planks, 1});
  add_house(set, "inn", 270, {{4, 3}, Roof::cross, red, Walls::timber, 1, 2});
  return set;
}

}  // namespace art
