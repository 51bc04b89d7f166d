# The build's folder `site` is the explorer, and `site/package` the npm package.
set(site ${PROJECT_BINARY_DIR}/site)

file(STRINGS ${PROJECT_SOURCE_DIR}/include/seedmap/seedmap.h declarations REGEX "^SEEDMAP_API")
string(REGEX MATCHALL "seedmap_[a-z_]+\\(" functions "${declarations}")
list(TRANSFORM functions REPLACE "(.*)\\(" "_\\1")
list(JOIN functions , exports)

add_executable(seedmap_module $<TARGET_OBJECTS:seedmap_library>)
target_link_libraries(seedmap_module PRIVATE seedmap_core)
# One file needs no path to a second, so it loads alike in Node, pages, workers and bundlers.
target_link_options(seedmap_module PRIVATE -O1 --no-entry -sEXPORT_ES6 -sMODULARIZE -sSINGLE_FILE
  -sUSE_ES6_IMPORT_META=0 -sENVIRONMENT=web,worker -sALLOW_MEMORY_GROWTH -sASSERTIONS=0
  -sEXPORTED_FUNCTIONS=${exports},_malloc,_free)
set_target_properties(seedmap_module PROPERTIES OUTPUT_NAME core RUNTIME_OUTPUT_DIRECTORY ${site}/package)

configure_file(package/package.json.in ${site}/package/package.json @ONLY)
configure_file(../LICENSE ${site}/package/LICENSE COPYONLY)
file(GLOB pages CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} explorer/* package/*.js package/*.md)
foreach(file index.html ${pages})
  configure_file(${file} ${site}/${file} COPYONLY)
endforeach()

# The explorer opens the presets as it would a dropped folder, so that they can be edited.
get_directory_property(preset_files DIRECTORY ../src DEFINITION preset_files)
foreach(file IN LISTS preset_files)
  configure_file(../params/${file} ${site}/presets/${file} COPYONLY)
endforeach()
list(JOIN preset_files "\n" listing)
file(WRITE ${site}/presets/files.txt "${listing}")
