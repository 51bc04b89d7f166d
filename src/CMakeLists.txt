set(presets_root ${PROJECT_SOURCE_DIR}/params)
file(GLOB preset_files CONFIGURE_DEPENDS RELATIVE ${presets_root}
  ${presets_root}/*.json ${presets_root}/art/*.tsx ${presets_root}/art/*.png)
list(TRANSFORM preset_files PREPEND ${presets_root}/ OUTPUT_VARIABLE preset_paths)
add_custom_command(
  OUTPUT built_in_files.cpp
  COMMAND ${CMAKE_COMMAND} "-DROOT=${presets_root}" "-DFILES=${preset_files}"
    -DOUTPUT=built_in_files.cpp -P ${CMAKE_CURRENT_SOURCE_DIR}/params/embed.cmake
  DEPENDS ${preset_paths} params/embed.cmake
  VERBATIM)

file(GLOB_RECURSE library_sources CONFIGURE_DEPENDS *.cpp)
file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.cpp)
list(REMOVE_ITEM library_sources ${cli_sources})

add_library(seedmap_core STATIC ${library_sources} built_in_files.cpp)
target_include_directories(seedmap_core PUBLIC .)
target_include_directories(seedmap_core SYSTEM PUBLIC ${STB_INCLUDE_DIR})
target_link_libraries(seedmap_core
  PUBLIC fmt::fmt nlohmann_json::nlohmann_json
  PRIVATE pugixml::pugixml PkgConfig::deflate PkgConfig::zstd PkgConfig::xxhash Threads::Threads)

add_executable(seedmap ${cli_sources})
target_link_libraries(seedmap PRIVATE seedmap_core CLI11::CLI11)
target_compile_definitions(seedmap PRIVATE SEEDMAP_VERSION="${PROJECT_VERSION}")

# A unity build compiles each folder as one file, which is several times quicker from scratch.
foreach(source IN LISTS library_sources cli_sources)
  file(RELATIVE_PATH path ${CMAKE_CURRENT_SOURCE_DIR} ${source})
  string(REGEX MATCH "^stages/wfc|^[a-z]+" folder ${path})
  string(MAKE_C_IDENTIFIER ${folder} group)
  set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
endforeach()
set_target_properties(seedmap seedmap_core PROPERTIES UNITY_BUILD_MODE GROUP)

set_target_properties(seedmap PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
set_target_properties(seedmap seedmap_core PROPERTIES COMPILE_WARNING_AS_ERROR ${SEEDMAP_WERROR})
# GCC's -Wshadow also objects to a scoped enumerator that shares a type's name.
# Its -Wrestrict misfires inside std::string (GCC bug 105329).
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  set(gcc_warnings -Wshadow=local -Wno-restrict)
endif()
foreach(target seedmap seedmap_core)
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wconversion -Wno-sign-conversion ${gcc_warnings})
endforeach()
