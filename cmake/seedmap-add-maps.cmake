# seedmap_add_maps(TARGET SOURCES file-or-preset... [SEEDS seed...] [LIST file] OUTPUT folder
#                  [FORMATS format...] [OPTIONS word...])
#
# Adds TARGET to the default build. It runs `seedmap batch` when a file that it read has changed.
# SOURCES and LIST are relative to the current source folder, and OUTPUT to the current binary folder.
cmake_policy(VERSION 3.25)

function(seedmap_add_maps target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "LIST;OUTPUT" "SOURCES;SEEDS;FORMATS;OPTIONS")
  if(DEFINED arg_UNPARSED_ARGUMENTS)
    message(FATAL_ERROR "seedmap_add_maps(${target}): unexpected \"${arg_UNPARSED_ARGUMENTS}\"")
  endif()
  if(NOT DEFINED arg_SOURCES OR NOT DEFINED arg_OUTPUT OR NOT (DEFINED arg_SEEDS OR DEFINED arg_LIST))
    message(FATAL_ERROR "seedmap_add_maps(${target}): give SOURCES, OUTPUT, and SEEDS or LIST")
  endif()

  # Absolute paths, because CMake reads those of a depfile relative to the binary folder.
  set(words "")
  set(inputs "")
  foreach(source IN LISTS arg_SOURCES)
    # A bare word is a preset's name.
    if(source MATCHES "[./]")
      cmake_path(ABSOLUTE_PATH source NORMALIZE)
      list(APPEND inputs "${source}")
    endif()
    list(APPEND words "${source}")
  endforeach()
  if(DEFINED arg_LIST)
    cmake_path(ABSOLUTE_PATH arg_LIST NORMALIZE)
    list(APPEND inputs "${arg_LIST}")
    list(APPEND words --list "${arg_LIST}")
  endif()
  if(DEFINED arg_SEEDS)
    list(JOIN arg_SEEDS , seeds)
    list(APPEND words --seeds "${seeds}")
  endif()
  if(DEFINED arg_FORMATS)
    list(JOIN arg_FORMATS , formats)
    list(APPEND words --format "${formats}")
  endif()

  cmake_path(ABSOLUTE_PATH arg_OUTPUT BASE_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}" NORMALIZE)
  cmake_path(APPEND arg_OUTPUT index.json OUTPUT_VARIABLE index)
  set(depfile "${CMAKE_CURRENT_BINARY_DIR}/${target}.d")
  add_custom_command(
    OUTPUT "${index}"
    COMMAND seedmap::seedmap batch ${words} -o "${arg_OUTPUT}" --depfile "${depfile}" ${arg_OPTIONS}
    DEPENDS seedmap::seedmap ${inputs}
    DEPFILE "${depfile}"
    COMMENT "Making the maps of ${target}"
    VERBATIM)
  add_custom_target(${target} ALL DEPENDS "${index}")
endfunction()
