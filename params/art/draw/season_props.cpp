// The lone trees, houses and fires of the seasons, in every guise that they take.
#include "flames.h"
#include "houses.h"
#include "sprite.h"
#include "summits.h"
#include "tilesets.h"
#include "trees.h"

namespace art {
namespace {

using namespace palette;

struct Guise {
  const char* name;
  Habit habit;
  Ramp great_leaves;
  Ramp leaves;
  Ramp needles;
};

constexpr std::array<Guise, 6> guises{{
    {"spring", Habit::broadleaf, blossom, budding, pine},
    {"summer", Habit::broadleaf, oak, birch, pine},
    {"autumn", Habit::broadleaf, maple, gold, pine},
    {"winter", Habit::bare, snowy_bark, snowy_bark, snowy_pine},
    {"dry", Habit::broadleaf, withered, withered, dry_pine},
    {"burnt", Habit::bare, charcoal, charcoal, burnt_pine},
}};

/// The guise ends each name, so that every guise's table of weights sorts alike and a preset's
/// dice pick the same plant from each.
void add_season_trees(Tileset& set) {
  for (const auto& [name, habit, great_leaves, leaves, needles] : guises) {
    const std::string ending = std::string("_") + name;
    set.add_prop("great_oak" + ending, lone_tree(habit, great_leaves, 2));
    set.add_prop("oak" + ending, lone_tree(habit, leaves, 1));
    if (needles.tones != pine.tones) {
      set.add_prop("great_pine" + ending, lone_tree(Habit::conifer, needles, 2));
      set.add_prop("pine" + ending, lone_tree(Habit::conifer, needles, 1));
    }
  }
  set.add_prop("great_pine", lone_tree(Habit::conifer, pine, 2));
  set.add_prop("pine", lone_tree(Habit::conifer, pine, 1));
}

void add_houses(Tileset& set, const std::string& ending, const Ramp& tiles, const Ramp& shingles) {
  set.add_prop("cottage" + ending, draw_house({{2, 2}, Roof::hip, tiles, Walls::timber}, 1));
  set.add_prop("cabin" + ending, draw_house({{2, 2}, Roof::gable, shingles, Walls::planks}, 2));
  set.add_prop("farm" + ending, draw_house({{2, 2}, Roof::gable, tiles, Walls::timber}, 3));
}

}  // namespace

Tileset season_props() {
  Tileset set("season_props");
  add_houses(set, "", red, slate);
  add_houses(set, "_winter", snowy_roof, snowy_roof);
  add_season_trees(set);
  set.add_prop("summit", summit(crag, 0, 2));
  set.add_prop("summit_winter", summit(crag, 22, 2));
  for (const int variant : {1, 2, 3, 4}) {
    set.add_prop("blaze" + std::to_string(variant), blaze(2, variant));
    set.add_prop("flame" + std::to_string(variant), blaze(1, variant));
  }
  set.add_prop("snowman", standing(sprite({snow, charcoal, flame}, R"(
        ..dcc..
        .dcccb.
        ..554..
        .5a5a3.
        .55DC3.
        .BBBBA.
        55544B2
        555a432
        4544332
        .33322.)")));
  set.add_prop("pumpkins", standing(sprite({maple, oak}, R"(
        ...d......
        .44c43....
        4534342.d.
        4434332443
        .32221.321)")));
  set.add_prop("haystack", standing(sprite({gold}, R"(
        ...554...
        ..55443..
        .5454332.
        .5443432.
        545343232
        443432321
        .3222211.)")));
  return set;
}

}  // namespace art
