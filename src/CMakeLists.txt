set(presets_root ${PROJECT_SOURCE_DIR}/params)
file(GLOB preset_files CONFIGURE_DEPENDS RELATIVE ${presets_root}
  ${presets_root}/*.json ${presets_root}/art/*.tsx ${presets_root}/art/*.tmx ${presets_root}/art/*.png
  ${presets_root}/old/*/*.json ${presets_root}/old/*/art/*.tsx ${presets_root}/old/*/art/*.tmx
  ${presets_root}/old/*/art/*.png)
list(TRANSFORM preset_files PREPEND ${presets_root}/ OUTPUT_VARIABLE preset_paths)
set(digester "")
set(digester_file "")
if(NOT CMAKE_CROSSCOMPILING)
  set(digester seedmap_digest_image)
  set(digester_file $<TARGET_FILE:${digester}>)
endif()
add_custom_command(
  OUTPUT built_in_files.cpp
  COMMAND ${CMAKE_COMMAND} "-DROOT=${presets_root}" "-DFILES=${preset_files}"
    "-DDIGESTER=${digester_file}" -DOUTPUT=built_in_files.cpp -P ${CMAKE_CURRENT_SOURCE_DIR}/params/embed.cmake
  DEPENDS ${preset_paths} params/embed.cmake ${digester}
  VERBATIM)

# GCC's -Wshadow also objects to a scoped enumerator that shares a type's name, and its -Wrestrict
# misfires inside std::string (GCC bug 105329). Its -Wdangling-reference takes a temporary Value for
# the owner of the text that it points at.
set(warnings -Wall -Wextra -Wconversion -Wno-sign-conversion
  "$<$<CXX_COMPILER_ID:GNU>:-Wshadow=local$<SEMICOLON>-Wno-restrict$<SEMICOLON>-Wno-psabi$<SEMICOLON>-Wno-dangling-reference>")

if(CMAKE_SIZEOF_VOID_P EQUAL 4)
  # The limits keep every area within a size_t.
  list(APPEND warnings -Wno-shorten-64-to-32)
endif()

# Gives the target the sources in these folders. A unity build compiles each folder as one file,
# which is several times quicker from scratch.
function(seedmap_add_folders target)
  foreach(folder IN LISTS ARGN)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    list(JOIN unused_folders | unused)
    list(FILTER sources EXCLUDE REGEX "/src/(${unused})/[^/]+$")
    string(MAKE_C_IDENTIFIER ${folder} group)
    set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${group})
    target_sources(${target} PRIVATE ${sources})
  endforeach()
  target_compile_options(${target} PRIVATE ${warnings})
  set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP
    COMPILE_WARNING_AS_ERROR ${SEEDMAP_WERROR} POSITION_INDEPENDENT_CODE ${shared_libraries}
    CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
endfunction()
get_property(shared_libraries GLOBAL PROPERTY TARGET_SUPPORTS_SHARED_LIBS)

# These folders read files and steer the work. Optimising them fully would only lengthen the build.
set(lightly_optimised $<$<CONFIG:Release>:-O1>)
add_library(seedmap_steering OBJECT)
seedmap_add_folders(seedmap_steering params records source jobs)
target_compile_options(seedmap_steering PRIVATE ${lightly_optimised})
target_include_directories(seedmap_steering PRIVATE .)
target_link_libraries(seedmap_steering PRIVATE seedmap_dependencies)

# These are enough to read an image, which the build itself does.
add_library(seedmap_basics OBJECT)
seedmap_add_folders(seedmap_basics core random codecs)
target_include_directories(seedmap_basics PUBLIC .)
target_link_libraries(seedmap_basics PUBLIC seedmap_dependencies)
if(digester)
  add_executable(${digester} ../cmake/digest_image.cpp)
  target_link_libraries(${digester} PRIVATE seedmap_basics)
endif()

set(other_objects $<TARGET_OBJECTS:seedmap_basics> $<TARGET_OBJECTS:seedmap_steering>)
add_library(seedmap_core STATIC built_in_files.cpp ${other_objects})
seedmap_add_folders(seedmap_core catalog algorithms algorithms/wfc stages stages/wfc world draw formats)
# The first has its own cut-down copy of stb_image, and windows.h has macros such as `near`.
file(GLOB windows_sources */windows/*.cpp)
set_source_files_properties(codecs/portable/compression.cpp ${windows_sources}
  PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
# Square roots vectorise only if they need not set errno.
target_compile_options(seedmap_core PRIVATE -fno-math-errno)
target_include_directories(seedmap_core PUBLIC .)
target_link_libraries(seedmap_core PUBLIC seedmap_dependencies)

if(shared_libraries)
  add_library(seedmap_library SHARED)
else()
  add_library(seedmap_library OBJECT)
endif()
seedmap_add_folders(seedmap_library api)
target_include_directories(seedmap_library PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
target_link_libraries(seedmap_library PRIVATE seedmap_core)
target_compile_features(seedmap_library INTERFACE cxx_std_20)
set_target_properties(seedmap_library PROPERTIES OUTPUT_NAME seedmap EXPORT_NAME library
  DEFINE_SYMBOL SEEDMAP_BUILDING VERSION ${PROJECT_VERSION} SOVERSION 1
  LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR} RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

if(shared_libraries)
  # The shared library's objects, so that nothing is compiled twice.
  add_library(seedmap_static STATIC $<TARGET_OBJECTS:seedmap_library> $<TARGET_OBJECTS:seedmap_core>
    ${other_objects})
  add_dependencies(seedmap_static seedmap_library)
  target_include_directories(seedmap_static INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
  target_link_libraries(seedmap_static PRIVATE $<BUILD_INTERFACE:seedmap_dependencies>)
  target_compile_features(seedmap_static INTERFACE cxx_std_20)
  set_target_properties(seedmap_static PROPERTIES OUTPUT_NAME seedmap EXPORT_NAME static
    LINKER_LANGUAGE CXX ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
endif()

if(has_program)
  add_executable(seedmap)
  seedmap_add_folders(seedmap cli)
  target_compile_options(seedmap PRIVATE ${lightly_optimised})
  target_link_libraries(seedmap PRIVATE seedmap_core)
  if(SEEDMAP_PORTABLE)
    seedmap_borrow_headers(CLI)
  else()
    find_package(CLI11 REQUIRED)
    target_link_libraries(seedmap PRIVATE CLI11::CLI11)
  endif()
  target_compile_definitions(seedmap PRIVATE SEEDMAP_VERSION="${PROJECT_VERSION}")
  set_target_properties(seedmap PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
endif()
