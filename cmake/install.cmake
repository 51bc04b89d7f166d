# What `cmake --install` installs. The presets are inside the program, so it needs no other file.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

# Only the .tar.gz has this folder; see archive-layout.cmake.
set(own_libraries ${CMAKE_INSTALL_LIBDIR}/seedmap)
file(RELATIVE_PATH to_libraries ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR})
set_target_properties(seedmap PROPERTIES INSTALL_RPATH $ORIGIN/${to_libraries}/seedmap)
set_target_properties(seedmap_library PROPERTIES INSTALL_RPATH $ORIGIN/seedmap)
# CMake would otherwise pad the build's path with empty entries, which stand for the current folder.
set_target_properties(seedmap seedmap_library PROPERTIES
  INSTALL_RPATH_USE_LINK_PATH ON BUILD_WITH_INSTALL_RPATH ON)
install(TARGETS seedmap seedmap_library EXPORT seedmap-targets
  INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(TARGETS seedmap_static EXPORT seedmap-static-targets
  INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY include/seedmap TYPE INCLUDE)

# Relative to the file itself, so that the prefix can move.
file(RELATIVE_PATH to_headers ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR})
foreach(file seedmap.pc seedmap-static.pc)
  configure_file(cmake/${file}.in ${file} @ONLY)
  install(FILES ${PROJECT_BINARY_DIR}/${file} DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
endforeach()

# The manual, with all that its pages link to and its samples read, laid out as in the checkout.
install(FILES README.md LICENSE TYPE DOC)
install(DIRECTORY docs include params samples TYPE DOC
  REGEX "/(node_modules|build|out|maps|params/old|params/art/draw)$" EXCLUDE)
install(DIRECTORY bindings/csharp/Unity DESTINATION ${CMAKE_INSTALL_DOCDIR}/bindings/csharp)
foreach(folder bindings/godot web/package)
  install(FILES ${folder}/README.md DESTINATION ${CMAKE_INSTALL_DOCDIR}/${folder})
endforeach()

# Not LIBDIR: a project that enables no language looks neither in lib64 nor in lib/ARCH.
set(package_folder lib/cmake/seedmap)
install(EXPORT seedmap-targets NAMESPACE seedmap:: DESTINATION ${package_folder})
install(EXPORT seedmap-static-targets NAMESPACE seedmap:: DESTINATION ${package_folder})
configure_file(cmake/seedmap-config.cmake.in seedmap-config.cmake @ONLY)
# The program serves a project whatever that compiles for, hence ARCH_INDEPENDENT.
write_basic_package_version_file(seedmap-config-version.cmake
  COMPATIBILITY AnyNewerVersion ARCH_INDEPENDENT)
install(FILES cmake/seedmap-add-maps.cmake ${PROJECT_BINARY_DIR}/seedmap-config.cmake
  ${PROJECT_BINARY_DIR}/seedmap-config-version.cmake DESTINATION ${package_folder})

function(install_manual form name destination)
  set(file ${PROJECT_BINARY_DIR}/manual/${name})
  add_custom_command(OUTPUT ${file} COMMAND seedmap manual ${form} > ${file} DEPENDS seedmap VERBATIM)
  target_sources(seedmap_manual PRIVATE ${file})
  install(FILES ${file} DESTINATION ${destination})
endfunction()

# The program writes these, so it must be able to run here.
if(NOT CMAKE_CROSSCOMPILING OR CMAKE_CROSSCOMPILING_EMULATOR)
  file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/manual)
  add_custom_target(seedmap_manual ALL)
  install_manual(man seedmap.1 ${CMAKE_INSTALL_MANDIR}/man1)
  install_manual(bash seedmap ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
  install_manual(zsh _seedmap ${CMAKE_INSTALL_DATADIR}/zsh/site-functions)
  install_manual(fish seedmap.fish ${CMAKE_INSTALL_DATADIR}/fish/vendor_completions.d)
endif()
