// What is built into a dungeon: stairs, doors and their keys, and the furniture of its rooms.
#include "dungeon_parts.h"
#include "sprite.h"

namespace art {
namespace {

using namespace palette;

// Doors are drawn in stone, their leaf's material and that of their fittings.
constexpr std::string_view front_door = R"(
    0000000000000000
    4555535555355554
    4444300000034443
    33300dedded00332
    4430dedcdedc0432
    430cdedcdedcd032
    220DEDDDDDDEC021
    440cddcdddcdc043
    430cddcFEEDdc032
    220cddcEAACdc021
    440cddcEDACdc043
    430cddcDCCCdc032
    220DEDDDDDDEC021
    440bccbcccbcb043
    330bccbcccbcb032
    0000000000000000)";

constexpr std::string_view side_door = R"(
    ...0eeeeeeed0~~.
    ...0eddcdddc0~~.
    ...0DDDCCCCB0~~.
    ...0eddcdddc0~~.
    ...0eddcdddc0~~.
    ...0edEEEDdc0~~.
    ...0edEAACdc0~~.
    ...0edEDACdc0~~.
    ...0edDCCCdc0~~.
    ...0eddcdddc0~~.
    ...0eddcdddc0~~.
    ...0DDDCCCCB0~~.
    ...0eddcdddc0~~.
    ...0cbbbbbbb0~~.
    ...0cbbbbbbb0~~.
    ...0000000000~~.)";

constexpr std::string_view key = R"(
    .5554........
    54..43.......
    5....35555554
    4....32222332
    43..32...3.32
    .3222....2.22)";

void add_doors(Tileset& set) {
  const auto add = [&](const std::string& name, const Ramp& leaf, const Ramp& fittings) {
    set.add_prop(name, sprite({stone, leaf, fittings}, front_door));
    set.add_prop(name + " side", sprite({stone, leaf, fittings}, side_door));
  };
  // Lighter wood could be taken for brass.
  add("door", soil, stone);
  for (const auto& [name, ramp] : {std::pair{"brass", gold}, {"jade", jade}, {"ruby", ruby}}) {
    add(std::string(name) + " door", ramp, steel);
    set.add_prop(std::string(name) + " key", glowing(sprite({ramp}, key), ramp[4]));
  }
}

void add_stairs(Tileset& set) {
  set.add_prop("entrance", sprite({stone, plaster}, R"(
        ..........00000.
        ..........0fff0.
        .......0000fff0~
        .......0ff3fff0~
        ....0000ff3fff0~
        ....0ee3ff3eee0~
        .0000ee3ff33330~
        .0dd2ee3ee33330~
        .0dd2ee33333320~
        .0dd2dd32222220~
        .0dd23333323330~
        .0cc23323323320~
        .02222222222220~
        .02122221222210~
        .00000000000000~
        ..~~~~~~~~~~~~~~)"));
  set.add_prop("exit", sprite({stone, charcoal, gold}, R"(
        0000000000000000
        0555555555555540
        05bbbbbbbbbbaa30
        05554bbbbbaaaa30
        055540bbaaaaaa30
        05554044baaaaa30
        055540440aaaaa30
        05554044033aaa30
        055540440330aa30
        0555404403301a30
        0555404403301a30
        0555404403301a30
        0544303302200a30
        0544444444444430
        0322222222222220
        0000000000000000)"));
}

void add_furniture(Tileset& set) {
  set.add_prop("obstacle", pillar(stone));
  set.add_prop("statue", standing(sprite({stone}, R"(
        ....554...5..
        ...55443..4..
        ...51113..4..
        ...44132..4..
        .554443322432
        545434432243.
        45443433..2..
        44533432.....
        .443.4322....
        ..3.42.32....
        ...542.432...
        .5555555554..
        .4333333321..
        .3222222211..)")));
  set.add_prop("trap", lying(sprite({steel, charcoal, ruby}, R"(
        .111111111111.
        1bbbbbbbbbbbb1
        1cc5ccc5ccc5c1
        1cc4ccc4cccDc1
        1c432c432c4C21
        1caaacaaacaaa1
        1cccc5cccDccc1
        1cccc4cccCccc1
        1ccc432c432cc1
        1cc5aaa5aaa5c1
        1cc4ccc4ccc4c1
        1c432c432c4321
        .222222222222.)")));
  set.add_prop("altar", glowing(sprite({stone, ruby, gold}, R"(
        .F..........F.
        .E....FE....E.
        .5...FEED...5.
        .4....ED....4.
        5455dedDdd5544
        5555deeedd5554
        4444dddddc4443
        .221cdEEcc111.
        .432cdEDcc321.
        .432cddccc321.
        .4322cDDc2321.
        54444444444432
        32222222222211)"),
                                gold[4]));
  set.add_prop("fountain", standing(sprite({stone, ice}, R"(
        ......ff......
        ....fe.fef....
        ...e..ee..e...
        ...e.5554.e...
        ..d.544432.d..
        ..e55.42.54e..
        .54bbb42bbb43.
        54cfdc43cdfc32
        54cdce32ecdc32
        454ccceeccc432
        34555544444321
        .333233323221.
        ..2222221111..)")));
}

}  // namespace

Canvas pillar(const Ramp& stone) {
  return standing(sprite({stone}, R"(
      .5555555554.
      .5444444443.
      .4444444443.
      .3333333221.
      ..11111111..
      ..45343221..
      ..45343221..
      ..45343221..
      ..45343221..
      ..45343221..
      ..45343221..
      .5554444332.
      544444443332
      333333222211)"));
}

void add_fixtures(Tileset& set) {
  add_stairs(set);
  add_doors(set);
  add_furniture(set);
}

}  // namespace art
