// Props of the side view: trim for the ground, hazards, pickups and decor.
#include "side_view.h"
#include "sprite.h"
#include "tilesets.h"
#include "trees.h"

namespace art {
namespace {

using namespace palette;

/// The underside of the turf, which hangs over the top cell of the ground.
Canvas fringe(Seed seed) {
  Canvas tile;
  for (int x = 0; x < tile_size; ++x) {
    const bool notch = x % 4 == 0 || x % 4 == 3;
    const int length = 3 + speckle(seed, {x / 4, 0}, 3) - (notch ? 1 : 0);
    tile.fill({x, 0, 1, length + 3}, shadow);
    tile.fill({x, 0, 1, length + 1}, grass[0]);
    tile.fill({x, 0, 1, length}, grass[1]);
    tile.fill({x, 0, 1, length - 2}, grass[2]);
  }
  return tile;
}

/// The figure with a rim, and its foot hidden in the turf.
Canvas planted(const Canvas& figure, Canvas tile = Canvas()) {
  const Canvas rimmed = outlined(figure);
  tile.paste(rimmed, {(tile_size - rimmed.area().width) / 2, turf_row + 2 - rimmed.area().height});
  return tile;
}

Canvas shining(const Canvas& figure, const Ramp& light) {
  return planted(figure, glowing(Canvas({1, 1}), light[3]));
}

Canvas shrub(const Ramp& leaves) {
  Canvas tile;
  draw_crown(tile, {Habit::broadleaf, leaves, {7, 8}, 7, 2});
  return tile;
}

void add_trim(Tileset& set) {
  for (const int variant : {1, 2, 3}) {
    set.add_prop("fringe" + std::to_string(variant), fringe(variant));
  }
  const Canvas spike = outlined(sprite({snow, stone}, R"(
        ..5..
        ..5..
        ..5c.
        .55c.
        .54c.
        .54cb
        554cb
        543cb
        543cb
        432bb)"));
  Canvas spikes;
  for (const int x : {0, 10, 5}) {
    spikes.paste(spike, {x - 1, x == 5 ? 1 : 3});
  }
  spikes.paste(sprite({red}, "0000000000000000 4444444444444444 2322232223222322 0000000000000000"),
               {0, 12});
  set.add_prop("spikes", spikes);
}

void add_meadow(Tileset& set) {
  set.add_prop("bush", shrub(oak));
  set.add_prop("berries", bearing(shrub(birch), red));
  for (const auto& [name, petals] : {std::pair{"poppies", red}, std::pair{"daisies", snow}}) {
    set.add_prop(name, planted(sprite({petals, gold, grass}, R"(
        .4.......
        4e3......
        .3.....4.
        .D....4e3
        .D.E...3.
        EDD....D.
        .C...EDC.
        .C.....C.)")));
  }
  set.add_prop("reeds", planted(sprite({grass}, R"(
        ...5.....
        5..4...5.
        4..4..4..
        .4.3..4.4
        .3.33.3.3
        .3323323.)")));
  set.add_prop("rock", planted(sprite({stone, grass}, R"(
        ...eed4.....
        .eedd5443...
        .d55444332..
        5544443332..
        4444333221.4
        433332221143)")));
  set.add_prop("signpost", planted(sprite({wood}, R"(
        ....42.....
        555555554..
        4411411444.
        44444444443
        3311131133.
        222222222..
        ....21.....
        ....32.....
        ....32.....
        ....32.....)")));
}

Canvas torch() {
  Canvas picture(Point{3, 3} * tile_size);
  for (const int radius : {22, 16, 10, 6}) {
    picture.fill_oval({23, 22}, {radius, radius}, faded(flame[3], 20));
  }
  picture.paste(sprite({flame, wood, stone}, R"(
        ...2.
        ..23.
        .233.
        .3432
        23542
        24542
        .353.
        CDDCB
        .dcb.
        .BCB.
        ..c..
        ..b..)"),
                {21, 17});
  return picture;
}

void add_cavern(Tileset& set) {
  set.add_prop("torch", torch());
  set.add_prop("outcrop", lying(sprite({flank, teal}, R"(
      ...deed.d.....
      .deeddddded...
      ddcddccdccddc.
      5c54c44c43c21.
      5544443c33211.
      .544333322210.
      ..4332c22110..
      ...22211100...
      .....1100.....)")));
  for (const auto& [name, ramp] : {std::pair{"ice", ice}, std::pair{"amethyst", amethyst}}) {
    set.add_prop(name, shining(sprite({ramp}, R"(
        .....5......
        ....553.....
        ....5432....
        ....5432..5.
        .5..5432.542
        543.5432.542
        54324432543.
        .4324432432.
        .4321332421.
        ..321322321.)"),
                               ramp));
    set.add_prop(std::string(name) + "_gem",
                 glowing(sprite({ramp}, ".54. 5443 4332 .32."), ramp[2]));
  }
  set.add_prop("glowcap", shining(sprite({flame, plaster}, R"(
        ..4554....
        .454453...
        45344332..
        .222111...
        ...ed..45.
        ...ed.4432
        ...ed..ec.
        ...ed..ec.)"),
                                  flame));
}

void add_treasure(Tileset& set) {
  set.add_prop("coin", lying(outlined(sprite({gold}, R"(
        ..554..
        .54443.
        5445432
        5445232
        5445232
        5445232
        4443232
        .43332.
        ..222..)"))));
  set.add_prop("fossil", lying(sprite({cobble}, R"(
        ..3443...
        .4....3..
        4..43..2.
        3.3..2.2.
        3.2.32.2.
        2..2..2..
        .2..22.33
        ..22..232)")));
}

}  // namespace

Tileset side_props() {
  Tileset set("side_props");
  add_trim(set);
  add_meadow(set);
  add_cavern(set);
  add_treasure(set);
  return set;
}

}  // namespace art
