# A project in C alone, with seedmap from FOLDER, or else from the package with its COMPONENT.
cmake_minimum_required(VERSION 3.25)
project(game LANGUAGES C)

if(FOLDER)
  add_subdirectory(${FOLDER} seedmap)
else()
  find_package(seedmap REQUIRED COMPONENTS ${COMPONENT})
endif()

foreach(kind library static)
  add_executable(chunk-${kind} ../../../samples/library/chunk.c)
  target_link_libraries(chunk-${kind} PRIVATE seedmap::${kind})
endforeach()
