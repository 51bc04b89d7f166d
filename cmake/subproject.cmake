# seedmap within another project, by add_subdirectory() or FetchContent. The parent gets the names
# that find_package(seedmap) gives, and no tests, install rules or options. Only what it uses is built.
if(NOT DEFINED SEEDMAP_PORTABLE)
  set(SEEDMAP_PORTABLE ${CMAKE_CROSSCOMPILING})
endif()
set(SEEDMAP_WERROR OFF)
# Nobody edits it here, so the quickest build from scratch is the best.
set(CMAKE_UNITY_BUILD ON)

include(cmake/dependencies.cmake)
add_subdirectory(src EXCLUDE_FROM_ALL)

add_library(seedmap::library ALIAS seedmap_library)
if(TARGET seedmap_static)
  add_library(seedmap::static ALIAS seedmap_static)
endif()
if(has_program)
  add_executable(seedmap::seedmap ALIAS seedmap)
  include(cmake/seedmap-add-maps.cmake)
endif()
