# A project that has seedmap within it: fetched from the git repository GIT_URL, or else from FOLDER.
# With neither it has none, to compare with.
cmake_minimum_required(VERSION 3.25)
project(game LANGUAGES CXX)
enable_testing()
install(FILES CMakeLists.txt DESTINATION share/game)
add_library(own OBJECT own.cpp)

include(FetchContent)
if(GIT_URL)
  FetchContent_Declare(seedmap GIT_REPOSITORY ${GIT_URL} GIT_TAG ${GIT_TAG})
  FetchContent_MakeAvailable(seedmap)
elseif(FOLDER)
  # Where FetchContent builds it, so that one build serves both ways.
  add_subdirectory(${FOLDER} _deps/seedmap-build)
endif()

if(USES_IT)
  foreach(kind library static)
    add_executable(chunk-${kind} ../../../samples/library/chunk.cpp)
    target_link_libraries(chunk-${kind} PRIVATE seedmap::${kind})
  endforeach()
  seedmap_add_maps(maps SOURCES caves SEEDS 7 OUTPUT maps)
endif()
