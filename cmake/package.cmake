# What `cpack` makes: for Windows a .zip, and else a .tar.gz, with a .deb where Debian's tools can
# work out its dependencies.
set(CPACK_GENERATOR TGZ)
find_program(SHLIBDEPS_PROGRAM dpkg-shlibdeps)
if(WIN32)
  set(CPACK_GENERATOR ZIP)
elseif(SHLIBDEPS_PROGRAM)
  list(APPEND CPACK_GENERATOR DEB)
endif()

set(CPACK_PACKAGE_VENDOR seedmap)
set(CPACK_PACKAGE_CONTACT seedmap)
set(CPACK_PACKAGE_FILE_NAME seedmap-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_PRE_BUILD_SCRIPTS
  ${CMAKE_CURRENT_LIST_DIR}/archive-layout.cmake ${CMAKE_CURRENT_LIST_DIR}/debian-layout.cmake)
set(CPACK_SEEDMAP_OWN_LIBRARIES ${own_libraries})
set(CPACK_SEEDMAP_NOTICES ${debian_packages})

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
  "Makes endless tile maps with your own tiles, for Tiled, Phaser and Godot.")
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)

include(CPack)
