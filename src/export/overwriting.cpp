#include "export/overwriting.h"

#include <fstream>

#include "core/error.h"
#include "export/staged_files.h"

namespace seedmap {
namespace {

std::optional<Digests> listed_files(const fs::path& folder) try {
  return read_manifest(folder / manifest_name).files;
} catch (const InputError&) {
  return std::nullopt;
}

}  // namespace

void refuse_replacing_input(const fs::path& target, const Recipe& recipe) {
  if (recipe.file.built_in) return;
  const auto check = [&](const fs::path& input) {
    std::error_code ignored;
    if (equal_ignoring_case(input.filename().string(), target.filename().string()) &&
        fs::equivalent(input, target, ignored)) {
      refuse("the map would replace its own input {}; choose another folder with -o",
             target.string());
    }
  };
  check(recipe.file.path);
  for (const auto& asset : recipe.assets) check(path_beside(recipe.file.path, asset.first));
}

void refuse_replacing_other_index(const fs::path& target) {
  std::error_code ignored;
  // Its start is enough, and a long index would take much memory.
  std::string start(100, ' ');
  std::ifstream(target, std::ios::binary).read(start.data(), std::ssize(start));
  if (fs::is_regular_file(target, ignored) && !trimmed(start).empty() &&
      start.find("\"maps\"") == std::string::npos)
    refuse("{} exists and is not a batch's; choose another folder with -o", target.string());
}

Names set_aside_edited(const Digests& coming, const fs::path& folder) {
  const std::optional<Digests> listed = listed_files(folder);
  Names kept;
  for (const auto& [name, digest] : coming) {
    if (listed && !listed->contains(name)) continue;
    const std::optional<std::string> found = digest_of_file(folder / name);
    if (!found || found == digest || (listed && found == listed->at(name))) continue;
    std::string spare = name + ".bak";
    for (int number = 2; fs::exists(folder / spare); ++number)
      spare = fmt::format("{}.bak{}", name, number);
    fs::rename(folder / name, folder / spare);
    kept.push_back(spare);
  }
  return kept;
}

}  // namespace seedmap
