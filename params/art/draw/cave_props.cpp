// Decor of the caves: what grows there, and what visitors left.
#include "sprite.h"
#include "tilesets.h"

namespace art {
namespace {

using namespace palette;

constexpr std::string_view small_crystal = R"(
    ...5....
    ..542...
    ..542..5
    5.542.53
    43432542
    .3432431
    .232221.)";

constexpr std::string_view great_crystal = R"(
    ........5.........
    .......553........
    ......55432.......
    ......54432.......
    ......54432....5..
    .5....54432...543.
    .543..54332..5432.
    .5432.44332.54321.
    ..543244332.4432..
    ..44324433254321..
    ...43214322443215.
    .5..32143214321543
    .43.3214321332.432
    ..32d213321d21d32.
    .deeddcddcdedcdcb.
    ..ccbbbccbbccbbb..)";

constexpr std::string_view mushrooms = R"(
    ..4554....
    .454443...
    43343332..
    .221121...
    ...ed..45.
    ...ed.4432
    ...ed..ec.
    ..eedc.ec.)";

void add_growths(Tileset& set) {
  for (const auto& [name, ramp] : {std::pair{"ice", ice}, std::pair{"amethyst", amethyst}}) {
    set.add_prop(std::string("great_") + name,
                 glowing(sprite({ramp, cave_wall}, great_crystal), ramp[3]));
    set.add_prop(name, glowing(sprite({ramp}, small_crystal), ramp[3]));
  }
  set.add_prop("glowcaps", glowing(sprite({ice, plaster}, mushrooms), ice[4]));
  set.add_prop("rustcaps", standing(sprite({maple, plaster}, mushrooms)));
  set.add_prop("fern", lying(sprite({birch}, R"(
        ....4....
        .4..4..3.
        ..4.3.3..
        43.332.32
        ..33221..
        ...111~~.)")));
  set.add_prop("stalagmite", standing(sprite({rock}, R"(
        ...5......
        ...53.....
        ...42.....
        ..542.....
        ..5421..5.
        ..4321..42
        .54321.542
        .443211432
        5433211321
        43322111..)")));
  set.add_prop("rubble", standing(sprite({rock}, R"(
        .554.....
        54432....
        43321..54
        .221..432
        ....4..21
        ...321...)")));
}

void add_remains(Tileset& set) {
  set.add_prop("bones", standing(sprite({plaster}, R"(
        .5554......
        555443.....
        504033...54
        44343...44.
        .4.3...4...
        .....54....
        .....43....)")));
  set.add_prop("chest", standing(sprite({wood, gold}, R"(
        .e4444e4d.
        3f4444f4d2
        3e3333e3d2
        111fe11111
        3e3ad3e3c2
        2d2222d2c1
        2d2222d2c1)")));
  set.add_prop("campfire", glowing(sprite({maple, wood, stone}, R"(
        .....3......
        .....43.....
        ...3.443....
        ...34543.3..
        ..3455543...
        .D3455543D..
        ED.d4554cED.
        DCdcb33bdcC.
        .EDC.ED.EDC.
        ..CB.DB.CB..)"),
                                   gold[4]));
}

}  // namespace

Tileset cave_props() {
  Tileset set("cave_props");
  add_growths(set);
  add_remains(set);
  return set;
}

}  // namespace art
