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
option(SEEDMAP_PORTABLE "Build the library alone, with header-only dependencies" ${CMAKE_CROSSCOMPILING})
option(SEEDMAP_WERROR "Treat warnings in src/ as errors" OFF)

include(cmake/dependencies.cmake)
add_subdirectory(src)

if(EMSCRIPTEN)
  add_subdirectory(web)
elseif(NOT SEEDMAP_PORTABLE)
  include(cmake/install.cmake)
  include(cmake/package.cmake)
endif()

if(SEEDMAP_TESTS OR SEEDMAP_PORTABLE)
  add_subdirectory(tests/platforms)
endif()
if(SEEDMAP_TESTS)
  enable_testing()
  add_subdirectory(tests)
  add_subdirectory(params/art/draw)
endif()
