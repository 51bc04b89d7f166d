# The build's folder `site` is the explorer, and `site/package` the npm package. build.js adds the
# explorer's page and scripts.
set(site ${PROJECT_BINARY_DIR}/site)
set(module_options -O1 --no-entry -sEXPORT_ES6 -sMODULARIZE -sUSE_ES6_IMPORT_META=0
  -sENVIRONMENT=web,worker -sALLOW_MEMORY_GROWTH -sASSERTIONS=0)

file(STRINGS ${PROJECT_SOURCE_DIR}/include/seedmap/seedmap.h declarations REGEX "^SEEDMAP_API")
string(REGEX MATCHALL "seedmap_[a-z_]+\\(" functions "${declarations}")
list(TRANSFORM functions REPLACE "(.*)\\(" "_\\1")
list(JOIN functions , exports)

add_executable(seedmap_module $<TARGET_OBJECTS:seedmap_library>)
target_link_libraries(seedmap_module PRIVATE seedmap_core)
# One file needs no path to a second, so it loads alike in Node, pages, workers and bundlers.
target_link_options(seedmap_module PRIVATE ${module_options} -sSINGLE_FILE
  -sEXPORTED_FUNCTIONS=${exports},_malloc,_free
  -sALLOW_TABLE_GROWTH -sEXPORTED_RUNTIME_METHODS=addFunction,removeFunction)
set_target_properties(seedmap_module PROPERTIES OUTPUT_NAME core RUNTIME_OUTPUT_DIRECTORY ${site}/package)

configure_file(package/package.json.in ${site}/package/package.json @ONLY)
configure_file(../LICENSE ${site}/package/LICENSE COPYONLY)
file(GLOB wrappers CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} package/*.js package/*.md)
foreach(file IN LISTS wrappers)
  configure_file(${file} ${site}/${file} COPYONLY)
endforeach()

# The explorer has a module of its own, so that games need not load what only it uses. This part of
# it only steers, and so is built for a quick build.
file(GLOB engine_sources CONFIGURE_DEPENDS engine/*.cpp)
add_executable(seedmap_engine ${engine_sources})
target_compile_options(seedmap_engine PRIVATE -O1 -Wall -Wextra)
target_link_libraries(seedmap_engine PRIVATE seedmap_core)
target_link_options(seedmap_engine PRIVATE ${module_options} -sDYNAMIC_EXECUTION=0
  -sEXPORTED_FUNCTIONS=_explorer_call,_malloc,_free -sEXPORTED_RUNTIME_METHODS=FS)
set_target_properties(seedmap_engine PROPERTIES OUTPUT_NAME engine RUNTIME_OUTPUT_DIRECTORY ${site}
  UNITY_BUILD_BATCH_SIZE 0 COMPILE_WARNING_AS_ERROR ${SEEDMAP_WERROR})
