#include "params/presets.h"

#include <nlohmann/json.hpp>

#include "core/error.h"

namespace seedmap {
namespace {

bool is_preset(const BuiltInFile& file) { return file.path.ends_with(".json"); }
bool is_newest(const BuiltInFile& file) { return !file.path.starts_with("old/"); }
std::string name_of_preset(const BuiltInFile& file) { return fs::path(file.path).stem().string(); }

std::string edition_of(const BuiltInFile& file) {
  return preset_edition(file.path, parse_json(file.bytes, file.path));
}

}  // namespace

std::string preset_edition(const fs::path& path, const Json& document) {
  return path.stem().string() + '@' + document.value("version", "");
}

Names preset_names() {
  Names names;
  for (const BuiltInFile& file : built_in_files()) {
    if (is_preset(file) && is_newest(file)) names.push_back(name_of_preset(file));
  }
  return names;
}

Names preset_editions(BuiltInFiles files) {
  Names editions;
  for (const BuiltInFile& file : files) {
    if (is_preset(file)) editions.push_back(edition_of(file));
  }
  return editions;
}

std::optional<fs::path> preset_path(const std::string& name, BuiltInFiles files) {
  const std::string wanted = lowercase(name);
  const std::string stem = wanted.substr(0, wanted.find('@'));
  const auto find = [&](const std::string& path) {
    return std::ranges::find(files, std::string_view(path), &BuiltInFile::path);
  };
  if (const auto old = find(fmt::format("old/{}/{}.json", wanted, stem)); old != files.end())
    return old->path;
  const auto newest = find(stem + ".json");
  if (newest != files.end() && is_newest(*newest) &&
      (wanted == stem || wanted == edition_of(*newest)))
    return newest->path;
  return std::nullopt;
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
