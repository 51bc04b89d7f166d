cmake_minimum_required(VERSION 3.25)
project(seedmap VERSION 0.1.0 LANGUAGES CXX
  DESCRIPTION "Seamless procedural maps from a seed and a parameter file")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

option(SEEDMAP_TESTS "Build the tests, the benchmark and the program that draws the art" OFF)
option(SEEDMAP_WERROR "Treat warnings in src/ as errors" OFF)

find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(pugixml REQUIRED)
find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(deflate REQUIRED IMPORTED_TARGET libdeflate)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)
pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET libxxhash)
find_path(STB_INCLUDE_DIR stb_image_write.h PATH_SUFFIXES stb REQUIRED)

add_subdirectory(src)
include(cmake/install.cmake)
include(cmake/package.cmake)

if(SEEDMAP_TESTS)
  enable_testing()
  add_subdirectory(tests)
  add_subdirectory(params/art/draw)
endif()
