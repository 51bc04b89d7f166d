// The houses of each quarter in the sizes of the plan's plots, and what stands on the squares.
#include "houses.h"
#include "sprite.h"
#include "tilesets.h"

namespace art {
namespace {

using namespace palette;

struct Quarter {
  std::string name;
  std::array<Ramp, 2> roofs;
  std::array<Walls, 2> walls;
  int storeys;  ///< Of the houses that are deep enough.
};

/// They are tagged like "old_wide".
void add_houses(Tileset& set, const Quarter& quarter, const std::string& plot, Point cells) {
  const std::string tag = quarter.name + "_" + plot;
  for (int variant = 0; variant < 4; ++variant) {
    const Roof gabled = cells.x > 2 ? Roof::cross : Roof::gable;
    const House house{cells,
                      variant % 2 == 0 ? gabled : Roof::hip,
                      quarter.roofs[variant / 3],
                      quarter.walls[variant / 2],
                      cells.x > 2 ? 1 : 0,
                      cells.y > 2 ? quarter.storeys : 1};
    set.add_variant(tag, draw_house(house, mix(seed_of(tag), variant)));
  }
}

Canvas fountain() {
  constexpr Point centre{15, 15};
  Canvas picture(Point{2, 2} * tile_size);
  picture.fill_oval(centre + Point{2, 4}, {13, 9}, shadow);
  picture.fill_oval(centre + Point{0, 3}, {13, 9}, stone[0]);
  picture.fill_oval(centre + Point{0, 2}, {13, 9}, stone[2]);
  picture.fill_oval(centre, {13, 9}, stone[1]);
  picture.fill_oval(centre, {12, 8}, stone[5]);
  picture.fill_oval(centre, {10, 6}, stone[1]);
  picture.fill_oval(centre + south, {10, 5}, water[3]);
  picture.fill_oval(centre + south, {6, 3}, water[4]);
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
  return picture;
}

Canvas clock_tower() {
  constexpr Rect shaft{2, 14, 14, 20};
  Canvas picture({21, 34});
  picture.fill({shaft.right() + 1, 18, 3, 16}, shadow);
  picture.fill(shaft, crag[1]);
  picture.fill({shaft.x + 1, shaft.y, shaft.width - 2, shaft.height - 1}, crag[5]);
  picture.fill({shaft.right() - 2, shaft.y, 2, shaft.height - 1}, crag[3]);
  for (int row = 0; row < 16; ++row) {
    const int half = row / 2 + 1;
    picture.fill({9 - half - 1, row, 2 * half + 2, 1}, teal[0]);
    picture.fill({9 - half, row, half, 1}, teal[row == 15 ? 1 : 4]);
    picture.fill({9, row, half, 1}, teal[row == 15 ? 1 : 2]);
  }
  picture.paste(sprite({plaster, wood}, R"(
        ..bbbb..
        .b5555b.
        b55a555b
        b55a555b
        b55aaa5b
        b555555b
        .b5555b.
        ..bbbb..)"),
                {5, 20});
  return picture;
}

/// With a fountain before its door.
Canvas town_hall() {
  Canvas picture(Point{5, 7} * tile_size);
  picture.paste(draw_house({{5, 3}, Roof::hip, teal, Walls::stone, 2, 2}, 1), {0, tile_size});
  picture.paste(clock_tower(), {30, 2});
  picture.paste(fountain(), {24, 76});
  return picture;
}

}  // namespace

Tileset town_buildings() {
  Tileset set("town_buildings");
  set.add_prop("town_hall", town_hall());
  set.add_prop("fountain", fountain());
  for (const Quarter& quarter : {
           Quarter{"old", {red, red}, {Walls::timber, Walls::stone}, 2},
           Quarter{"villa", {slate, teal}, {Walls::stone, Walls::timber}, 2},
           Quarter{"shop", {wood, stone}, {Walls::planks, Walls::stone}, 1},
           Quarter{"farm", {gold, gold}, {Walls::timber, Walls::planks}, 1},
       }) {
    add_houses(set, quarter, "tall", {2, 3});
    add_houses(set, quarter, "wide", {3, 2});
    add_houses(set, quarter, "small", {2, 2});
  }
  set.add_prop("logs", standing(sprite({wood}, R"(
        ....44..44....
        ...45524552...
        ...45424542...
        ..4422442244..
        .455245524552.
        .454245424542.
        ..22..22..22..)")));
  set.add_prop("cart", standing(sprite({wood, gold}, R"(
        ..ffeefe......
        .feeededd.....
        4444444443....
        33333333324444
        22111222221...
        .14441........
        .14141........
        ..111.........)")));
  return set;
}

}  // namespace art
