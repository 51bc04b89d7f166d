# Writes OUTPUT, a source file that holds FILES (paths under ROOT) as string literals.
# DIGESTER, if it is given, is a program that prints the digest of an image.
set(entries "")
foreach(name IN LISTS FILES)
  file(SIZE "${ROOT}/${name}" size)
  file(READ "${ROOT}/${name}" hex HEX)
  string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${hex}")
  set(digest "")
  if(DIGESTER AND name MATCHES "\\.png$")
    execute_process(COMMAND "${DIGESTER}" "${ROOT}/${name}" OUTPUT_VARIABLE digest COMMAND_ERROR_IS_FATAL ANY)
  endif()
  string(APPEND entries "    {\"${name}\", {\"${escaped}\", ${size}}, \"${digest}\"},\n")
endforeach()

file(WRITE "${OUTPUT}" "#include \"params/presets.h\"

std::span<const seedmap::BuiltInFile> seedmap::built_in_files() {
  static constexpr BuiltInFile files[] = {
${entries}  };
  return files;
}
")
