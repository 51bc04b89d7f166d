#include "params/presets.h"

#include "core/error.h"

namespace seedmap {

Names preset_names() {
  Names names;
  for (const BuiltInFile& file : built_in_files()) {
    if (file.path.ends_with(".json")) names.push_back(fs::path(file.path).stem().string());
  }
  return names;
}

std::string read_built_in(const fs::path& path) {
  const std::string wanted = path.lexically_normal().generic_string();
  for (const BuiltInFile& file : built_in_files()) {
    if (file.path == wanted) return std::string(file.bytes);
  }
  refuse("{} is not built in; to use your own files, copy the preset out with `seedmap init`",
         wanted);
}

}  // namespace seedmap
