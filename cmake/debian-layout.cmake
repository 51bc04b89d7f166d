# CPack runs this on the staged files, to put them where Debian looks for them.
if(NOT CPACK_GENERATOR STREQUAL "DEB")
  return()
endif()

set(share "${CPACK_TEMPORARY_DIRECTORY}${CPACK_PACKAGING_INSTALL_PREFIX}/share")
# A copy, since the README links to the first.
file(COPY_FILE "${share}/doc/seedmap/LICENSE" "${share}/doc/seedmap/copyright")
if(EXISTS "${share}/man")
  file(RENAME "${share}/zsh/site-functions" "${share}/zsh/vendor-completions")
  execute_process(COMMAND gzip -9n "${share}/man/man1/seedmap.1" COMMAND_ERROR_IS_FATAL ANY)
endif()
