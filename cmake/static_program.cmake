# Links all libraries but the C one into the program, since loading them slows every start.
# Where a static library is missing, the program stays as it is. Systems have none of fmt, so that
# is compiled from its headers, in a way that is known to work for version 9.
if(NOT CMAKE_SYSTEM_NAME STREQUAL Linux OR NOT CMAKE_CXX_COMPILER_ID STREQUAL GNU
    OR NOT CMAKE_BUILD_TYPE STREQUAL Release OR NOT fmt_VERSION_MAJOR EQUAL 9
    OR NOT TARGET pugixml::static)
  return()
endif()

# Each must lie beside the shared library, or it might not match the headers.
set(archives ${seedmap_codecs_LINK_LIBRARIES})
list(TRANSFORM archives REPLACE "\\.so[.0-9]*$" .a)
execute_process(COMMAND ${CMAKE_CXX_COMPILER} -print-file-name=libstdc++.a
  OUTPUT_VARIABLE cxx_archive OUTPUT_STRIP_TRAILING_WHITESPACE)
foreach(archive IN LISTS archives cxx_archive)
  if(NOT EXISTS ${archive})
    message(STATUS "${archive} is missing, so the program uses shared libraries")
    return()
  endif()
endforeach()

add_library(seedmap_fmt OBJECT cmake/fmt_library.cpp)
target_link_libraries(seedmap_fmt PRIVATE seedmap_dependencies)
# The shared libraries still follow the archives, and --as-needed drops them.
target_link_libraries(seedmap PRIVATE seedmap_fmt pugixml::static ${archives})
target_link_options(seedmap PRIVATE -static-libstdc++ -static-libgcc LINKER:--as-needed,--gc-sections)
