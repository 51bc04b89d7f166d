// The dungeon's monsters. Each has an outline and a colour of its own, and the worst are largest.
#include "dungeon_parts.h"
#include "sprite.h"

namespace art {
namespace {

using namespace palette;

void add_vermin(Tileset& set) {
  set.add_prop("rat", standing(sprite({rock, blossom, ruby}, R"(
        ..dd..........
        ..dc.4554....d
        .444454443...d
        44D44444332.d.
        d4433443322cc.
        .32233332221..
        ...dc...dc....)")));
  set.add_prop("bat", standing(sprite({amethyst, gold, plaster}, R"(
        ..3..3..3..3..
        .343.3333.343.
        34223f33f32243
        32212333321223
        2211.2F2F.1122
        2.1...22...1.2
        ..............
        ..............)")));
  set.add_prop("slime", standing(sprite({jade, charcoal}, R"(
        ....4444....
        ..44554433..
        .4455443333.
        .4444333333.
        443a4333a332
        433a3333a332
        433332233322
        333333333222
        .2222222221.)")));
  set.add_prop("spider", standing(sprite({ash, ruby, stone}, R"(
        .....2332.....
        .EE.234322.DD.
        E..D23dd21D..D
        ...D22dd11D...
        .EE.221111.DD.
        E..DD1111DD..D
        D...D3332D...C
        ..ED.e22e.DD..
        .E...2111...D.
        .D...F..F...C.)")));
}

void add_folk(Tileset& set) {
  set.add_prop("skeleton", standing(sprite({plaster, steel, charcoal}, R"(
        ....55554...
        f..5555443..
        e..5AA4AA3..
        e..5AA4AA3..
        e...44A43...
        e...4.4.3...
        d..55444433.
        ccc4.A4A.3.3
        .4..54443..3
        .....A4A...4
        ....54443...
        ....4...3...
        ....4...3...
        ...54...43..)")));
  set.add_prop("goblin", standing(sprite({budding, red, steel}, R"(
        ....4444......
        4..445443..3..
        344444433332..
        .33d033d032...
        ...333332...F.
        ...3F1F22...E.
        ..4cddccb3..E.
        .43cdccbb23CDC
        .3.aaEaaa...a.
        ...dccbbb.....
        ...32..32.....
        ..332..322....)")));
  set.add_prop("wraith", glowing(sprite({snow, charcoal, ice}, R"(
        .....443......
        ....45432.....
        ...44aaa22....
        ...4aaaaa1....
        ...3aDaDa1....
        4..3aaaaa1..2.
        344432a2122221
        .33433221221..
        .2.3432211.1..
        ...332211.....
        ...322111.....
        ...2.2110.....
        ..1..11.10....
        ......0..0....)"),
                                 ice[3]));
}

void add_brutes(Tileset& set) {
  set.add_prop("ogre", standing(sprite({tawny, wood, plaster}, R"(
        .ed...5544....
        eedc.544443...
        edFc.404033...
        eddc.444432...
        .dc54F111F432.
        .dc5443333332.
        .c544544443332
        .c442444433232
        5443244433.232
        443.3443322443
        .b..ccdEcbb32.
        ....dcccbbb...
        ....432.432...
        ...4332.3322..)")));
  set.add_prop("dragon", standing(sprite({ruby, gold, maple}, R"(
        ...f..f....2..
        ...e44e...232.
        .444433..23D2.
        44f0333.23DDC2
        4333332.3DDCC2
        .f1f332.3DCC.2
        .333e3323CC...
        ...ee33322....
        ..4fe334332..4
        .43ee3333322.3
        .f.ed3343222.3
        ...dd243221232
        ...32.3321222.
        ..f32f322.....)")));
}

}  // namespace

void add_enemies(Tileset& set) {
  add_vermin(set);
  add_folk(set);
  add_brutes(set);
}

}  // namespace art
