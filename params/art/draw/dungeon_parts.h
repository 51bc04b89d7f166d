// What the three sheets of the dungeon share.
#pragma once

#include "blob.h"
#include "dice.h"

namespace art {

/// What time has done to a theme's stone.
enum class Decay { dust, growth, heat };

struct Theme {
  const char* name = "";
  Decay decay = Decay::dust;
  Ramp wall;
  Ramp rock;
  Ramp floor;
  Ramp corridor;
  Ramp liquid;
  Ramp cloth;
};

constexpr std::array<Theme, 3> themes{{
    {"crypt", Decay::dust, palette::crypt_wall, palette::crypt_rock, palette::crypt_floor,
     palette::crypt_path, palette::deep, palette::amethyst},
    {"moss", Decay::growth, palette::moss_wall, palette::moss_rock, palette::moss_floor,
     palette::moss_path, palette::lagoon, palette::red},
    {"ember", Decay::heat, palette::ember_wall, palette::ember_rock, palette::ember_floor,
     palette::ember_path, palette::lava, palette::slate},
}};

/// A set for each theme with the one colour `color`, and the set `themes` with a colour for each,
/// which lets one stage draw whichever theme a floor has.
inline void add_theme_sets(Tileset& set, const std::string& color) {
  WangColors all;
  for (const Theme& theme : themes) {
    set.add_wang_set(theme.name, {{theme.name, color}});
    all[theme.name] = theme.name;
  }
  set.add_wang_set("themes", all);
}

/// Clear where the floor shows. Every shape hides the lone one, which can so lie beneath them all.
Canvas dungeon_pool(const Theme& theme, Blob blob, Seed seed);
Canvas pillar(const Ramp& stone);

void add_fixtures(Tileset& set);
void add_enemies(Tileset& set);
void add_items(Tileset& set);

}  // namespace art
