// Decor of the town. Its trees and flowers are those of the countryside.
#include "sprite.h"
#include "tilesets.h"

namespace art {
namespace {

using namespace palette;

constexpr std::string_view stall = R"(
    ..444fff444fff444fff44..
    .4444fff444fff444fff443.
    .3333eee333eee333eee333.
    33333eee333eee333eee3332
    33333eee333eee333eee3332
    22222ddd222ddd222ddd2221
    .222..d..2..d...2..d.21.
    .D~~~~~~~~~~~~~~~~~~~~C.
    .D~~~~~~~~~~~~~~~~~~~~C.
    .D.43.43..fe.fe..45.4.C.
    .D433432.fedfed.44343.C.
    EFFFFFFFFFFFFFFFFFFFFFED
    DDDDDDDDDDDDDDDDDDDDDDDC
    .CCCCBCCCCCBCCCCCBCCCCB.
    .CCCCBCCCCCBCCCCCBCCCCB.
    .CB..................CB.)";

void add_street_furniture(Tileset& set) {
  set.add_prop("red_stall", standing(sprite({red, plaster, wood}, stall)));
  set.add_prop("blue_stall", standing(sprite({slate, plaster, wood}, stall)));
  set.add_prop("well", standing(sprite({stone, red, wood}, R"(
        .eeeeeeed.
        edddddddcc
        cccccccbbb
        .D..E...C.
        .D55E544C.
        5D00D000C3
        5411111143
        4555554432
        3323322121
        .32232111.)")));
  set.add_prop("lamp", standing(sprite({slate, gold}, R"(
        ..2..
        .221.
        1fff1
        1efe1
        .111.
        ..2..
        ..2..
        ..2..
        ..1..
        .221.)")));
  set.add_prop("bench", standing(sprite({wood}, R"(
        4444444443
        2222222221
        .1......1.
        5555555554
        3333333332
        .2......1.)")));
}

void add_goods(Tileset& set) {
  set.add_prop("barrel", standing(sprite({wood, stone}, R"(
        .4554.
        433334
        345542
        dddccb
        443321
        433321
        dddccb
        .3221.)")));
  set.add_prop("crates", standing(sprite({wood}, R"(
        555554.....
        544443.....
        333332.....
        42224255554
        42242243332
        42422242242
        33333242422
        ......33332)")));
  set.add_prop("haystack", standing(sprite({gold}, R"(
        ....54....
        ..555443..
        .55454332.
        .54443432.
        5454433322
        4443343221
        4343232121
        .3222211..)")));
}

Canvas pond() {
  constexpr Point centre{15, 16};
  Canvas picture(Point{2, 2} * tile_size);
  picture.fill_oval(centre, {14, 11}, grass[2]);
  picture.fill_oval(centre, {13, 10}, sand[2]);
  picture.fill_oval(centre, {11, 8}, water[1]);
  picture.fill_oval(centre + south, {11, 7}, water[3]);
  picture.fill({9, 14, 4, 1}, water[5]);
  picture.fill({16, 21, 5, 1}, water[4]);
  picture.paste(sprite({birch, blossom}, ".4f. 4443 .33."), {9, 18});
  picture.paste(sprite({snow, gold}, "...55. ...54e 55554. .443.."), {16, 13});
  picture.paste(sprite({oak, wood}, ".c... .c.c. .3.c. 43.3. .3434 .232."), {23, 6});
  return picture;
}

}  // namespace

Tileset town_props() {
  Tileset set("town_props");
  add_street_furniture(set);
  add_goods(set);
  set.add_prop("pond", pond());
  return set;
}

}  // namespace art
