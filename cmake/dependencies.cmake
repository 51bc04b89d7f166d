# Makes the target seedmap_dependencies, and sets `unused_codecs` to the folder of src/codecs that
# needs other libraries.
add_library(seedmap_dependencies INTERFACE)

# Headers serve any target, but the system's own headers beside them must stay out of a cross build.
set(borrowed ${PROJECT_BINARY_DIR}/borrowed)
function(borrow_headers)
  file(MAKE_DIRECTORY ${borrowed})
  foreach(name IN LISTS ARGN)
    find_file(${name}_PATH ${name} PATHS ${CMAKE_INCLUDE_PATH} /usr/include
      NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH REQUIRED)
    file(CREATE_LINK ${${name}_PATH} ${borrowed}/${name} SYMBOLIC)
  endforeach()
  target_include_directories(seedmap_dependencies SYSTEM INTERFACE ${borrowed})
endfunction()

if(SEEDMAP_PORTABLE)
  set(unused_codecs native)
  borrow_headers(fmt nlohmann rapidxml stb xxhash.h)
  target_include_directories(seedmap_dependencies SYSTEM INTERFACE ${borrowed}/stb)
  target_compile_definitions(seedmap_dependencies
    INTERFACE SEEDMAP_PORTABLE FMT_HEADER_ONLY XXH_INLINE_ALL)
else()
  set(unused_codecs portable)
  find_package(CLI11 REQUIRED)
  find_package(fmt REQUIRED)
  find_package(nlohmann_json 3.11 REQUIRED)
  find_package(pugixml REQUIRED)
  find_package(PkgConfig REQUIRED)
  pkg_check_modules(deflate REQUIRED IMPORTED_TARGET libdeflate)
  pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)
  pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET libxxhash)
  find_path(STB_INCLUDE_DIR stb_image_write.h PATH_SUFFIXES stb REQUIRED)
  target_include_directories(seedmap_dependencies SYSTEM INTERFACE ${STB_INCLUDE_DIR})
  target_link_libraries(seedmap_dependencies INTERFACE fmt::fmt nlohmann_json::nlohmann_json
    pugixml::pugixml PkgConfig::deflate PkgConfig::zstd PkgConfig::xxhash)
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
  borrow_headers(concepts fast_float meta range std)
  target_compile_options(seedmap_dependencies
    INTERFACE "SHELL:-include \"${PROJECT_SOURCE_DIR}/src/core/old_libcxx.h\"")
endif()
