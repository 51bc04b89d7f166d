# Writes OUTPUT, a source file that holds FILES (paths under ROOT) as string literals.
set(entries "")
foreach(name IN LISTS FILES)
  file(SIZE "${ROOT}/${name}" size)
  file(READ "${ROOT}/${name}" hex HEX)
  string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${hex}")
  string(APPEND entries "    {\"${name}\", {\"${escaped}\", ${size}}},\n")
endforeach()

file(WRITE "${OUTPUT}" "#include \"params/presets.h\"

std::span<const seedmap::BuiltInFile> seedmap::built_in_files() {
  static constexpr BuiltInFile files[] = {
${entries}  };
  return files;
}
")
