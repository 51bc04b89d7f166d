cmake_minimum_required(VERSION 3.25)
# project() would otherwise lend its version to a parent that has none.
foreach(part "" _MAJOR _MINOR _PATCH _TWEAK)
  set(CMAKE_PROJECT_VERSION${part} "${CMAKE_PROJECT_VERSION${part}}")
endforeach()
project(seedmap VERSION 0.2.0 LANGUAGES CXX
  DESCRIPTION "Seamless procedural maps from a seed and a parameter file")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)

if(NOT PROJECT_IS_TOP_LEVEL)
  include(cmake/subproject.cmake)
  return()
endif()

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

option(SEEDMAP_TESTS "Build the tests, the benchmark and the program that draws the art" OFF)
option(SEEDMAP_PORTABLE "Build with header-only dependencies" ${CMAKE_CROSSCOMPILING})
option(SEEDMAP_FUZZ "Build the fuzzer; see the preset of that name" OFF)
option(SEEDMAP_WERROR "Treat warnings in src/ as errors" OFF)

include(cmake/dependencies.cmake)
add_subdirectory(src)

if(EMSCRIPTEN)
  add_subdirectory(web)
endif()
if(has_program)
  include(cmake/install.cmake)
  include(cmake/package.cmake)
endif()

if(SEEDMAP_PORTABLE)
  add_subdirectory(tests/platforms)
else()
  add_subdirectory(tests/platforms EXCLUDE_FROM_ALL)
endif()
if(SEEDMAP_FUZZ)
  add_subdirectory(tests/fuzz)
endif()
# One build serves the program and its tests, and the tests are built only when asked for.
if(SEEDMAP_TESTS)
  enable_testing()
  add_subdirectory(tests EXCLUDE_FROM_ALL)
  add_custom_target(seedmap_checks DEPENDS seedmap_tests seedmap_digests)
  if(NOT SEEDMAP_PORTABLE)
    add_subdirectory(params/art/draw EXCLUDE_FROM_ALL)
    add_dependencies(seedmap_checks draw_art)
  endif()
endif()

if(NOT EMSCRIPTEN)
  add_subdirectory(bindings/godot EXCLUDE_FROM_ALL)
endif()
