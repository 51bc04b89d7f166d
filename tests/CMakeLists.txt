set(SEEDMAP_DATA_DIR "" CACHE PATH "Other people's tilesets; the tests that read them are skipped without it")
file(GLOB_RECURSE test_sources CONFIGURE_DEPENDS *_test.cpp)
if(WIN32)
  include(platforms/windows.cmake)
  set(shell support/windows/shell.cpp)
  set(program ${PROJECT_BINARY_DIR}/wine-program)
  set(drive Z:)
else()
  find_package(doctest REQUIRED)
  find_package(PNG REQUIRED)
  set(test_libraries doctest::doctest PNG::PNG)
  set(shell support/posix/shell.cpp)
  set(program ${PROJECT_BINARY_DIR}/seedmap)
endif()

# Only this file knows the paths, so that changing one rebuilds little.
set_source_files_properties(support/paths.cpp PROPERTIES COMPILE_DEFINITIONS
  "PROJECT_DIR=\"${drive}${PROJECT_SOURCE_DIR}\";PROGRAM=\"${program}\";DATA_DIR=\"${SEEDMAP_DATA_DIR}\"")
add_library(seedmap_test_support STATIC support/paths.cpp support/scratch.cpp support/oversized.cpp
  support/drawn_sheets.cpp support/geography.cpp support/labelled_tiles.cpp support/statistics.cpp support/jumper.cpp support/walker.cpp
  support/climber.cpp ${shell})
target_include_directories(seedmap_test_support PUBLIC .)
target_link_libraries(seedmap_test_support PUBLIC seedmap_core)

add_executable(seedmap_tests support/main.cpp support/program.cpp support/random_file.cpp support/tiled.cpp
  ${test_sources})
target_link_libraries(seedmap_tests PRIVATE seedmap_test_support seedmap_library ${test_libraries})
# Optimising the tests themselves takes longer than it saves, and Clang's -Og is -O1.
target_compile_options(seedmap_tests PRIVATE $<IF:$<CXX_COMPILER_ID:GNU>,-Og,-O0> -Wall -Wextra -Wno-psabi)
add_dependencies(seedmap_tests seedmap)
set_target_properties(seedmap_tests PROPERTIES UNITY_BUILD_BATCH_SIZE 20)
# doctest's own code must be the first to include its header, and windows.h has macros such as `near`.
set_source_files_properties(support/main.cpp support/windows/shell.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

foreach(source IN LISTS test_sources)
  cmake_path(GET source STEM name)
  add_test(NAME ${name} COMMAND seedmap_tests --source-file=*/${name}.cpp ${test_options})
  if(name MATCHES "^real_")
    set_tests_properties(${name} PROPERTIES SKIP_REGULAR_EXPRESSION "test cases: +0 ")
  endif()
endforeach()
# The longest start first.
set_tests_properties(promises_test dungeon_test extremes_test work_test PROPERTIES COST 100)
if(WIN32)
  # Windows looks for the library beside the program. Twenty files have more sections than a plain object holds.
  set_target_properties(seedmap_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
  target_compile_options(seedmap_tests PRIVATE -O0 -Wa,-mbig-obj)
  return()
endif()

foreach(vectors baseline avx2 best)
  foreach(format format1 format2)
    add_test(NAME ${format}_digests_${vectors} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
      COMMAND sh -c "\"$0\" $1 | diff tests/$1/golden.txt -" $<TARGET_FILE:seedmap_digests> ${format})
    set_tests_properties(${format}_digests_${vectors} PROPERTIES ENVIRONMENT SEEDMAP_VECTORS=${vectors})
  endforeach()
endforeach()

if(CMAKE_SYSTEM_NAME STREQUAL Linux)
  add_test(NAME no_library_is_sought_in_the_current_folder COMMAND sh -c
    "mkdir -p decoy && cd decoy && : > libm.so.6 && \"$0\" --version" $<TARGET_FILE:seedmap>)
endif()
if(TARGET seedmap_fmt)
  add_test(NAME program_loads_only_the_c_library COMMAND ldd $<TARGET_FILE:seedmap>)
  set_tests_properties(program_loads_only_the_c_library PROPERTIES
    FAIL_REGULAR_EXPRESSION "lib(std|gcc|fmt|pugixml|deflate|zstd|xxhash)")
endif()

add_test(NAME links_of_the_manual COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/install/links ${PROJECT_SOURCE_DIR})

add_test(NAME art_is_what_its_program_draws COMMAND sh -c
  "mkdir -p art && \"$0\" art && diff -r -x draw -x LICENSE -x '*.tmx' art \"$1\""
  $<TARGET_FILE:draw_art> ${PROJECT_SOURCE_DIR}/params/art)

pkg_check_modules(tcod QUIET IMPORTED_TARGET libtcod)
find_library(NOISE_LIBRARY noise)
if(tcod_FOUND AND NOISE_LIBRARY)
  file(GLOB bench_sources CONFIGURE_DEPENDS bench/*.cpp)
  add_executable(seedmap_bench EXCLUDE_FROM_ALL ${bench_sources})
  target_link_libraries(seedmap_bench PRIVATE seedmap_test_support seedmap_library PkgConfig::tcod ${NOISE_LIBRARY})
  add_dependencies(seedmap_bench seedmap)
endif()
