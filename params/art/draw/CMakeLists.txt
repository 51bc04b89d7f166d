# `draw_art FOLDER` redraws the tilesets of the presets. Its output is committed in params/art, so
# only someone who changes the art needs to build it.
cmake_minimum_required(VERSION 3.20)
project(draw_art LANGUAGES CXX)

find_package(PkgConfig REQUIRED)
pkg_check_modules(draw_art_stb REQUIRED IMPORTED_TARGET stb)
find_package(pugixml REQUIRED)
find_package(fmt REQUIRED)

add_executable(draw_art
  bare_trees.cpp blob.cpp canvas.cpp cave_props.cpp caves.cpp chart_buildings.cpp
  chart_ground.cpp chart_heights.cpp chart_props.cpp chart_ways.cpp cliffs.cpp corner_set.cpp
  country_props.cpp cover.cpp dungeon_enemies.cpp dungeon_fixtures.cpp dungeon_floors.cpp
  dungeon_items.cpp dungeon_pools.cpp dungeon_props.cpp dungeon_walls.cpp flames.cpp
  grotto.cpp houses.cpp land.cpp main.cpp outline.cpp roofs.cpp season_ground.cpp season_props.cpp
  season_woods.cpp shores.cpp side_gauge.cpp side_ground.cpp side_horizon.cpp side_props.cpp
  side_scenery.cpp side_sky.cpp sprite.cpp summits.cpp textures.cpp tileset.cpp
  town_buildings.cpp town_ground.cpp town_plan.cpp town_props.cpp town_ways.cpp trees.cpp woods.cpp)
set_target_properties(draw_art PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
target_compile_features(draw_art PRIVATE cxx_std_20)
target_link_libraries(draw_art PRIVATE PkgConfig::draw_art_stb pugixml::pugixml fmt::fmt-header-only)
if(NOT MSVC)
  target_compile_options(draw_art PRIVATE -O1 -Wall -Wextra -Wconversion -Wno-sign-conversion)
endif()
