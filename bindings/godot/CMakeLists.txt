# The add-on's native half. It needs nothing of Godot's to build; see native/engine.h.
file(GLOB sources CONFIGURE_DEPENDS native/*.cpp)
add_library(seedmap_godot MODULE ${sources} $<TARGET_OBJECTS:seedmap_library>)
target_include_directories(seedmap_godot PRIVATE ${PROJECT_SOURCE_DIR}/include)
target_link_libraries(seedmap_godot PRIVATE seedmap_core)
target_compile_definitions(seedmap_godot PRIVATE SEEDMAP_BUILDING)
get_directory_property(warnings DIRECTORY ${PROJECT_SOURCE_DIR}/src DEFINITION warnings)
target_compile_options(seedmap_godot PRIVATE ${warnings})

set_target_properties(seedmap_godot PROPERTIES PREFIX ""
  COMPILE_WARNING_AS_ERROR ${SEEDMAP_WERROR} CXX_VISIBILITY_PRESET hidden)

if(WIN32)
  target_link_options(seedmap_godot PRIVATE -static)
else()
  # The engine has a C++ runtime of its own, which must not be mixed up with ours.
  target_link_options(seedmap_godot PRIVATE -static-libstdc++ -static-libgcc LINKER:--no-undefined
    LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/native/exports.map)
endif()

if(SEEDMAP_TESTS)
  add_dependencies(seedmap_checks seedmap_godot)
endif()
