cmake_minimum_required(VERSION 3.25)
project(game LANGUAGES NONE)

find_package(seedmap 0.1 REQUIRED)

seedmap_add_maps(world_maps
  SOURCES worlds/coast.json worlds/highlands.json
  SEEDS 1..3 "red dragon"
  OUTPUT maps
  FORMATS png tmj
  OPTIONS --size 48x32)

seedmap_add_maps(level_maps
  SOURCES worlds/coast.json
  LIST levels.csv
  OUTPUT levels)
