add_executable(seedmap_digests digests.cpp)
target_link_libraries(seedmap_digests PRIVATE seedmap_core)
set_target_properties(seedmap_digests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
if(EMSCRIPTEN)
  # Unoptimised linking is quick. Node 18 and later have a fetch() that emscripten would try on files.
  target_link_options(seedmap_digests PRIVATE -O1 -sNODERAWFS -sALLOW_MEMORY_GROWTH -sSINGLE_FILE -sEXIT_RUNTIME)
endif()
