# The tests as a Windows program, for Wine to run. Takes from `test_sources` the files that cannot
# apply, and sets `test_options` to leave out the single tests that cannot.
find_program(WINE_PROGRAM NAMES wine64 wine HINTS /usr/lib/wine NO_CMAKE_FIND_ROOT_PATH REQUIRED)
set(CMAKE_CROSSCOMPILING_EMULATOR ${WINE_PROGRAM})
configure_file(platforms/wine-program.in ${PROJECT_BINARY_DIR}/wine-program @ONLY
  FILE_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE)
seedmap_borrow_headers(doctest)

set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS platforms/not-on-windows.txt)
file(STRINGS platforms/not-on-windows.txt skipped REGEX "^[^#]" ENCODING UTF-8)
list(TRANSFORM skipped REPLACE " \\| .*" "")
foreach(name IN LISTS skipped)
  if(name MATCHES "\\.cpp$")
    list(FILTER test_sources EXCLUDE REGEX "/${name}$")
  endif()
endforeach()
# A comma parts doctest's patterns, and `?` stands for any letter.
list(TRANSFORM skipped REPLACE , ?)
list(JOIN skipped , patterns)
set(test_options --test-case-exclude=${patterns})
