// What a player can pick up in a dungeon.
#include "dungeon_parts.h"
#include "sprite.h"

namespace art {
namespace {

using namespace palette;

constexpr std::string_view potion = R"(
    ...ED...
    ..feed..
    ...ec...
    ...ec...
    .fe443c.
    e4543332
    e4533332
    43333322
    .333222.
    ..2211..)";

void add_weapons(Tileset& set) {
  const auto add = [&](const std::string& name, std::string_view rows) {
    set.add_prop(name, standing(sprite({steel, wood, gold}, rows)));
  };
  add("dagger", R"(
      ......55
      .....543
      ....543.
      .E.543..
      ..E43...
      ..dD....
      .dc.C...
      Ec......)");
  add("sword", R"(
      ..........55
      .........543
      ........543.
      .......543..
      ......543...
      .....543....
      .FE.543.....
      ..EE43......
      ...ED.......
      ..dcDC......
      Edc..C......
      DC..........)");
  add("axe", R"(
      ....554....
      ...5443..e.
      ..54433.ed.
      ..544332d..
      ..5432222..
      ..54.ed232.
      ....ed..2..
      ...ed......
      ..ed.......
      .dc........
      ED.........)");
  add("bow", R"(
      ...Ee......
      ...4.ed....
      ...4..ed...
      ...4...ed..
      ...4...ed..
      FE.4...DC5.
      .eeeeeeee55
      FE.4...DC4.
      ...4...dc..
      ...4..dc...
      ...4.dc....
      ...Dc......)");
  set.add_prop("staff", standing(sprite({ice, wood, gold}, R"(
        .........54.
        ........5543
        .......E4432
        .......ED32.
        .......eDC..
        ......ec....
        .....ec.....
        ....ec......
        ...ec.......
        ..ec........
        .ec.........
        ED..........)")));
}

void add_gear(Tileset& set) {
  set.add_prop("shield", standing(sprite({steel, sapphire, gold}, R"(
        5555444443
        5dddFEccc2
        5dddEDccc2
        4FEEEEDDD2
        4dddEDccb2
        4dddEDccb2
        .4ddEDcb2.
        .3dcEDbb2.
        ..3cDDb2..
        ...3222...
        ....22....)")));
  set.add_prop("armour", standing(sprite({steel, wood, gold}, R"(
        .554....443.
        5544E11D4332
        44354ED43222
        32.554433.11
        ...544332...
        ...454332...
        ...343321...
        ...ccEDbb...
        ..54343232..
        ..43232221..)")));
  set.add_prop("ring", standing(sprite({gold, ruby}, R"(
        ...fe...
        ..eddc..
        ..4dc3..
        .54..43.
        54....32
        4......2
        43....32
        .43..32.
        ..3322..)")));
  set.add_prop("scroll", standing(sprite({plaster, ruby}, R"(
        .555555542.
        54444443221
        .24444442..
        ..5111142..
        ..5444443..
        ..5114113..
        ..5444edc..
        ..5114dcb..
        .555555c542
        .2333333321)")));
}

void add_valuables(Tileset& set) {
  set.add_prop("gold", standing(sprite({gold}, R"(
        ....5554....
        ....3332....
        ....5443....
        55542332....
        333254435554
        544323323332
        3332554.4432
        .22.3321.22.)")));
  set.add_prop("gem", glowing(sprite({ice}, R"(
        ..55443..
        .5554433.
        554455322
        .4344221.
        ..34321..
        ...331...
        ....2....)"),
                              ice[3]));
  set.add_prop("bread", standing(sprite({wood, plaster}, R"(
        ...44444...
        .44e44e4e3.
        44e44e4e332
        44443333332
        33333333221
        .222222211.)")));
}

}  // namespace

void add_items(Tileset& set) {
  add_valuables(set);
  add_weapons(set);
  add_gear(set);
  for (const auto& [name, ramp] : {std::pair{"red", ruby},
                                   {"blue", sapphire},
                                   {"green", jade},
                                   {"amber", flame},
                                   {"violet", amethyst}}) {
    set.add_prop(std::string(name) + " potion", standing(sprite({ramp, steel, wood}, potion)));
  }
}

}  // namespace art
