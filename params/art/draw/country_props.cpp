// Decor of the overworld: plants, stones, animals and landmarks.
#include "houses.h"
#include "sprite.h"
#include "summits.h"
#include "tilesets.h"
#include "trees.h"

namespace art {
namespace {

using namespace palette;

/// A few copies of a small thing, spread over one tile.
Canvas strewn(const Canvas& thing) {
  Canvas tile;
  for (const Point spot : {Point{2, 3}, Point{10, 1}, Point{6, 9}, Point{12, 8}}) {
    tile.paste(thing, spot);
  }
  return tile;
}

void add_trees(Tileset& set) {
  set.add_prop("great_oak", lone_tree(Habit::broadleaf, oak, 2));
  set.add_prop("great_birch", lone_tree(Habit::broadleaf, birch, 2));
  set.add_prop("great_maple", lone_tree(Habit::broadleaf, maple, 2));
  set.add_prop("great_cherry", lone_tree(Habit::broadleaf, blossom, 2));
  set.add_prop("great_pine", lone_tree(Habit::conifer, pine, 2));
  set.add_prop("oak", lone_tree(Habit::broadleaf, oak, 1));
  set.add_prop("birch", lone_tree(Habit::broadleaf, birch, 1));
  set.add_prop("maple", lone_tree(Habit::broadleaf, maple, 1));
  set.add_prop("pine", lone_tree(Habit::conifer, pine, 1));
  set.add_prop("bush", bush(oak, 4));
  set.add_prop("berries", bearing(bush(oak, 5), red));
  set.add_prop("palm", standing(sprite({oak, wood}, R"(
        ..454..44...
        .4334453342.
        43..4432..32
        3..43cd32..2
        ..43.ec.32..
        ..3..dc..2..
        .....ec.....
        ....dc......
        ....ec......
        ....dc......
        ...edcb.....)")));
}

void add_plants(Tileset& set) {
  const auto flowers = [](const Ramp& petals) {
    return strewn(sprite({petals, gold, grass}, ".4. 4e3 .3. .B."));
  };
  set.add_prop("daisies", flowers(snow));
  set.add_prop("poppies", flowers(red));
  set.add_prop("heather", strewn(sprite({amethyst, moor}, ".4. 434 .3. .b.")));
  set.add_prop("tussock", strewn(sprite({steppe}, "5..5 4.4. .221")));
  set.add_prop("toadstools", standing(sprite({red, plaster}, R"(
        .443.....
        4f33f....
        33322.43.
        .ed..4f32
        .ed...ec.)")));
  set.add_prop("stump", standing(sprite({wood}, R"(
        .4554.
        453354
        245541
        232211
        332121)")));
}

void add_stones(Tileset& set) {
  set.add_prop("tor", summit(rock, 0, 1));
  set.add_prop("horn", summit(crag, 0, 2));
  set.add_prop("white_horn", summit(crag, 13, 3));
  set.add_prop("glacier", summit(stone, 32, 4));
  set.add_prop("pebbles", strewn(sprite({crag}, "54. 321 .~~")));
  set.add_prop("boulder", standing(sprite({crag}, R"(
        ..4554....
        .455443...
        4554432...
        44433321..
        3433222.54
        2322211432
        .22111.221)")));
  set.add_prop("spire", standing(sprite({crag}, R"(
        ....54......
        ...5532.....
        ...5432.....
        ..554221....
        ..543221.4..
        .5443212542.
        .5433214432.
        544322143221
        433221132211)")));
}

void add_landmarks(Tileset& set) {
  set.add_prop("cottage", draw_house({{2, 2}, Roof::hip, red, Walls::timber}, 1));
  set.add_prop("cabin", draw_house({{2, 2}, Roof::gable, slate, Walls::planks}, 2));
  set.add_prop("farm", draw_house({{2, 2}, Roof::gable, red, Walls::timber}, 3));
  set.add_prop("tower", standing(sprite({stone, red, wood}, R"(
        .......Bddd.....
        .......Bdcccc...
        .......Bcc......
        .......B........
        .54..54B43..32..
        .544454B433332..
        .542222B222232..
        .5423333333332..
        .5555554444432..
        .4444333332221..
        ..222222111111..
        ..544434332221..
        ..454400332121..
        ..544400323221..
        ..443400332211..
        ..544443332221..
        ..454344323121..
        ..544443332221..
        ..4434BBBB2211..
        ..544BDCDCB221..
        .5454BDCDCB2121.
        .4443BDCDCB2211.
        .3332BDCDCB1111.)")));
  set.add_prop("henge", standing(sprite({stone, moor}, R"(
        .......555555554........
        .......433333332........
        .......221...221........
        .54....542...542....54..
        5432...432...432...5432.
        4432...432...4d2...4432.
        4332...d21...dc1...4322.
        d321...............4d21.
        ........................
        .........455554.........
        .........332221.........
        ...54...............54..
        ..5432.............5432.
        ..4432......543....4332.
        ..43d2.....54432...d321.
        ..3dc1.....3d221...dc21.)")));
  set.add_prop("sheep", standing(sprite({plaster, stone}, R"(
        .45554...
        455554bb.
        454544bcb
        344433.bb
        .33332...
        .b..b....)")));
}

void add_seafarers(Tileset& set) {
  Canvas ship(Point{2, 2} * tile_size);
  ship.fill_oval({15, 25}, {14, 2}, faded(water[5], 130));
  ship.paste(outlined(sprite({wood, plaster, red}, R"(
        ...........2DDD.........
        ...........2DCCC........
        ...........2............
        .......333333332........
        .......dffffeed.........
        ........fffffeed.2......
        ........DEEEEDDC.2e.....
        ........DEEEEDDC.2fe....
        ........fffffeed.2ffe...
        ........fffffeed.2ffee..
        ........DEEEEDDC.2ffeed.
        .......deeeeddc..2eeddc.
        5554.......2.....2......
        4334.......2.....2...454
        43345555555555555555543.
        .333433333333333333332..
        .22222022202220222222...
        ..222222222222222221....
        ...1111111111111111.....)")),
             {3, 5});
  set.add_prop("ship", ship);
  set.add_prop("reef", lying(sprite({rock, water}, R"(
        ...154......
        ..15432.....
        ..44321..43.
        .f33211ff321
        f.f111fe.fff
        .e.fff.e....)")));
}

}  // namespace

Tileset country_props() {
  Tileset set("country_props");
  add_landmarks(set);
  add_seafarers(set);
  add_trees(set);
  add_plants(set);
  add_stones(set);
  return set;
}

}  // namespace art
