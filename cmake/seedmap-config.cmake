# find_package(seedmap) gives the program as seedmap::seedmap, seedmap::library, and seedmap_add_maps().
if(CMAKE_VERSION VERSION_LESS 3.25)
  set(seedmap_FOUND FALSE)
  set(seedmap_NOT_FOUND_MESSAGE "seedmap needs CMake 3.25 or later")
  return()
endif()

include("${CMAKE_CURRENT_LIST_DIR}/seedmap-targets.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/seedmap-add-maps.cmake")
