# seedmap within another project, by add_subdirectory() or FetchContent. The parent gets the names
# that find_package(seedmap) gives, and no tests, install rules or options. Its default build gains nothing.
if(NOT DEFINED SEEDMAP_PORTABLE)
  set(SEEDMAP_PORTABLE ${CMAKE_CROSSCOMPILING})
endif()
set(SEEDMAP_WERROR OFF)
# Nobody edits it here, so the quickest build from scratch is the best.
set(CMAKE_UNITY_BUILD ON)

include(cmake/dependencies.cmake)
add_subdirectory(src EXCLUDE_FROM_ALL)

add_library(seedmap::library ALIAS seedmap_library)
# A parent in C alone knows no features of C++, and does not link its runtime.
set(standard $<$<BOOL:$<CXX_COMPILER_ID>>:cxx_std_20>)
set_target_properties(seedmap_library PROPERTIES INTERFACE_COMPILE_FEATURES ${standard})
if(TARGET seedmap_static)
  add_library(seedmap::static ALIAS seedmap_static)
  set_target_properties(seedmap_static PROPERTIES INTERFACE_COMPILE_FEATURES ${standard})
  target_link_libraries(seedmap_static INTERFACE ${cxx_runtime})
endif()
if(has_program)
  add_executable(seedmap::seedmap ALIAS seedmap)
  include(cmake/seedmap-add-maps.cmake)
endif()
