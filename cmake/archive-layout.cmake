# CPack runs this on the staged files, so that an archive needs none of our dependencies installed,
# and every package has their licences.
set(root "${CPACK_TEMPORARY_DIRECTORY}${CPACK_PACKAGING_INSTALL_PREFIX}")
if(CPACK_GENERATOR STREQUAL "TGZ")
  # The C and C++ libraries stay the system's, since a game that loads ours has loaded those already.
  cmake_path(GET CPACK_SEEDMAP_OWN_LIBRARIES PARENT_PATH library_folder)
  file(GET_RUNTIME_DEPENDENCIES LIBRARIES "${root}/${library_folder}/libseedmap.so"
    RESOLVED_DEPENDENCIES_VAR libraries
    PRE_INCLUDE_REGEXES "^lib(fmt|pugixml|deflate|zstd|xxhash)\\." PRE_EXCLUDE_REGEXES .)
  file(COPY ${libraries} DESTINATION "${root}/${CPACK_SEEDMAP_OWN_LIBRARIES}" FOLLOW_SYMLINK_CHAIN)
endif()

# Their licences ask that a notice goes with their code. These are Debian's copies.
set(notices "${root}/share/doc/seedmap/licenses")
file(MAKE_DIRECTORY "${notices}")
foreach(package IN LISTS CPACK_SEEDMAP_NOTICES)
  file(COPY_FILE /usr/share/doc/${package}/copyright "${notices}/${package}.txt" RESULT problem)
  if(problem)
    message(WARNING "add the licence of ${package} before you pass the archive on: ${problem}")
  endif()
endforeach()
