// The dungeon's sprites. Litter has no outline, which tells it from what can be fought or taken.
#include "dungeon_parts.h"
#include "sprite.h"
#include "tilesets.h"

namespace art {
namespace {

using namespace palette;

void add_litter(Tileset& set) {
  set.add_prop("bones", lying(sprite({cobble}, R"(
        .444.......
        44443....4.
        40403...43.
        .343~..3~~.
        .~~~.43~...
        ......3~...
        ..4333.....
        ...~~~~....)")));
  set.add_prop("rubble", lying(sprite({ash}, R"(
        ..554......
        .54432...4.
        .43221~..2~
        ..~~~~.....
        ......54...
        54...4321~.
        32~...~~~..
        .~~.4......)")));
  set.add_prop("crack", lying(sprite({}, R"(
        ~~..........
        ..~~........
        ...~~~......
        .....~~~..~~
        .....~.~~~..
        ....~....~~.
        ..........~.)")));
  set.add_prop("tuft", lying(sprite({lichen}, R"(
        ...5......
        5..4..5...
        .4.4.4....
        .3433.....
        ..221~.5.5
        ...~~..434
        .......21~)")));
  set.add_prop("mushrooms", lying(sprite({soil, cobble}, R"(
        .554.....
        54443....
        32222.54.
        ..e~.4432
        ..d~..e~.
        ..dc~.d~.)")));
  set.add_prop("cinders", lying(sprite({charcoal, lava}, R"(
        ......c...
        ..44......
        .43c3..4..
        43cec2.3b.
        .22b22~...
        c.~~~~.43.
        .......2c~)")));
}

}  // namespace

Tileset dungeon_props() {
  Tileset set("dungeon_props");
  add_fixtures(set);
  add_enemies(set);
  add_items(set);
  add_litter(set);
  return set;
}

}  // namespace art
