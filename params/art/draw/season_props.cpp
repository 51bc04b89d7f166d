// The lone trees and the houses of the seasons, in every guise that they take.
#include "bare_trees.h"
#include "houses.h"
#include "sprite.h"
#include "tilesets.h"

namespace art {
namespace {

using namespace palette;

struct Guise {
  const char* name;
  Habit habit;
  Ramp leaves;
};

constexpr std::array<Guise, 6> guises{{
    {"blossom", Habit::broadleaf, blossom},
    {"withered", Habit::broadleaf, withered},
    {"bare", Habit::bare, snowy_bark},
    {"snowy_pine", Habit::conifer, snowy_pine},
    {"burning", Habit::burning, charcoal},
    {"charred", Habit::bare, charcoal},
}};

Canvas brush_fire() {
  Canvas tile;
  tile.fill_oval({8, 11}, {6, 3}, faded(flame[2], 70));
  draw_flames(tile, {8, 12}, 5, 1);
  return tile;
}

}  // namespace

Tileset season_props() {
  Tileset set("season_props");
  // These match the houses among the country props, but for the snow.
  set.add_prop("cottage", draw_house({{2, 2}, Roof::hip, snowy_roof, Walls::timber}, 1));
  set.add_prop("cabin", draw_house({{2, 2}, Roof::gable, snowy_roof, Walls::planks}, 2));
  set.add_prop("farm", draw_house({{2, 2}, Roof::gable, snowy_roof, Walls::timber}, 3));
  for (const auto& [name, habit, leaves] : guises) {
    set.add_prop(std::string("great_") + name, lone_tree(habit, leaves, 2));
    set.add_prop(name, lone_tree(habit, leaves, 1));
  }
  set.add_prop("flames", brush_fire());
  set.add_prop("sapling", bush(birch, 3));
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
