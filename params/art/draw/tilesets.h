// The sheets that the presets use.
#pragma once

#include "tileset.h"

namespace art {

Tileset land();
Tileset cover();
Tileset country_props();

Tileset chart_ground();
Tileset chart_relief();
Tileset chart_water();
Tileset chart_props();

Tileset cave_floors();
Tileset cave_walls();
Tileset cave_props();

Tileset dungeon_floors();
Tileset dungeon_walls();
Tileset dungeon_props();

Tileset season_ground();
Tileset season_woods();
Tileset season_props();

Tileset side_gauge();
Tileset side_sky();
Tileset side_horizon();
Tileset side_scenery();
Tileset side_ground();
Tileset side_props();

Tileset town_plan();
Tileset town_ground();
Tileset town_ways();
Tileset town_buildings();
Tileset town_props();

}  // namespace art
