// Draws the tilesets of the presets into a folder.
#include <cstdlib>
#include <exception>
#include <iostream>

#include "tilesets.h"

int main(int argc, char** argv) {
  if (argc != 2) {
    std::cerr << "usage: draw_art FOLDER\n";
    return EXIT_FAILURE;
  }
  try {
    const std::filesystem::path folder = argv[1];
    std::filesystem::create_directories(folder);
    for (const auto draw :
         {art::land,          art::cover,          art::country_props,  art::cave_floors,
          art::cave_walls,    art::cave_props,     art::dungeon_floors, art::dungeon_walls,
          art::dungeon_props, art::season_ground,  art::season_woods,   art::season_props,
          art::side_gauge,    art::side_sky,       art::side_horizon,   art::side_scenery,
          art::side_ground,   art::side_props,     art::town_plan,      art::town_ground,
          art::town_ways,     art::town_buildings, art::town_props,     art::chart_ground,
          art::chart_relief,  art::chart_water,    art::chart_props}) {
      draw().save(folder);
    }
  } catch (const std::exception& error) {
    std::cerr << "draw_art: " << error.what() << '\n';
    return EXIT_FAILURE;
  }
  return EXIT_SUCCESS;
}
