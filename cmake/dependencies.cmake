# Makes the target seedmap_dependencies, and sets:
#   has_program      whether the program is built, and not only the library
#   unused_folders   those of src/ that need other libraries or another system
#   linked_packages  what libseedmap.a needs, by the names of pkg-config
#   cxx_runtime      what it also needs in a program that is linked as C
#   debian_packages  all whose code is in the program
add_library(seedmap_dependencies INTERFACE)

# Headers serve any target, but the system's own headers beside them must stay out of a cross build.
set(borrowed ${PROJECT_BINARY_DIR}/borrowed)
function(seedmap_borrow_headers)
  file(MAKE_DIRECTORY ${borrowed})
  foreach(name IN LISTS ARGN)
    find_file(SEEDMAP_${name}_PATH ${name} PATHS ${CMAKE_INCLUDE_PATH} /usr/include
      NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH REQUIRED)
    file(CREATE_LINK ${SEEDMAP_${name}_PATH} ${borrowed}/${name} SYMBOLIC)
  endforeach()
  target_include_directories(seedmap_dependencies SYSTEM INTERFACE ${borrowed})
endfunction()

set(cxx_runtime ${CMAKE_CXX_IMPLICIT_LINK_LIBRARIES})
list(FILTER cxx_runtime INCLUDE REGEX "^((std)?c\\+\\+|m)$")
list(TRANSFORM cxx_runtime REPLACE ".+" "$<$<LINK_LANGUAGE:C>:\\0>")

set(debian_packages libcli11-dev libfmt-dev libstb-dev libxxhash-dev nlohmann-json3-dev)
if(SEEDMAP_PORTABLE)
  set(unused_folders codecs/native)
  # Only Windows has no other way to get the program.
  set(has_program ${WIN32})
  set(linked_packages "")
  list(APPEND debian_packages librapidxml-dev mingw-w64-common)
  seedmap_borrow_headers(fmt nlohmann rapidxml stb xxhash.h)
  target_include_directories(seedmap_dependencies SYSTEM INTERFACE ${borrowed}/stb)
  target_compile_definitions(seedmap_dependencies
    INTERFACE SEEDMAP_PORTABLE FMT_HEADER_ONLY XXH_INLINE_ALL)
else()
  set(unused_folders codecs/portable)
  set(has_program ON)
  set(linked_packages "fmt pugixml libdeflate libzstd libxxhash")
  list(APPEND debian_packages libdeflate-dev libpugixml-dev libzstd-dev)
  find_package(fmt REQUIRED)
  find_package(nlohmann_json 3.11 REQUIRED)
  find_package(pugixml REQUIRED)
  find_package(PkgConfig REQUIRED)
  pkg_check_modules(seedmap_codecs REQUIRED IMPORTED_TARGET libdeflate libzstd libxxhash)
  find_path(STB_INCLUDE_DIR stb_image_write.h PATH_SUFFIXES stb REQUIRED)
  target_include_directories(seedmap_dependencies SYSTEM INTERFACE ${STB_INCLUDE_DIR})
  target_link_libraries(seedmap_dependencies INTERFACE fmt::fmt nlohmann_json::nlohmann_json
    pugixml::pugixml PkgConfig::seedmap_codecs)
endif()

if(WIN32)
  list(APPEND unused_folders core/posix cli/posix)
else()
  list(APPEND unused_folders core/windows cli/windows)
endif()

if(NOT EMSCRIPTEN)
  find_package(Threads REQUIRED)
  target_link_libraries(seedmap_dependencies INTERFACE Threads::Threads)
endif()

include(CheckCXXSourceCompiles)
check_cxx_source_compiles([[
  #include <version>
  static_assert(_LIBCPP_VERSION < 200000);
  int main() {}]] SEEDMAP_OLD_LIBCXX)
if(SEEDMAP_OLD_LIBCXX)
  seedmap_borrow_headers(concepts fast_float meta range std)
  target_compile_options(seedmap_dependencies
    INTERFACE "SHELL:-include \"${PROJECT_SOURCE_DIR}/src/core/old_libcxx.h\"")
endif()
if(MINGW AND CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  target_compile_options(seedmap_dependencies
    INTERFACE "SHELL:-include \"${PROJECT_SOURCE_DIR}/src/core/old_libstdcxx.h\"")
endif()
