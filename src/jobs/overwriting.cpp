#include "jobs/overwriting.h"

#include <fstream>
#include <nlohmann/json.hpp>

#include "core/error.h"
#include "core/staged_files.h"

namespace seedmap {
namespace {

/// Has the digests of the files that earlier runs wrote, and the manifest no longer lists.
constexpr const char* leftovers_name = ".seedmap-left";

/// Whatever cannot be read vouches for nothing.
Digests written_files(const fs::path& folder) {
  Digests written;
  try {
    written = read_manifest(folder / manifest_name).files;
    written[manifest_name] = digest_of_file(folder / manifest_name).value_or("");
    const Json leftovers = parse_json(read_file(folder / leftovers_name), leftovers_name);
    for (const auto& [name, digest] : leftovers.items()) {
      if (digest.is_string()) written.emplace(name, digest);
    }
  } catch (const InputError&) {
    return written;
  }
  return written;
}

void note_leftovers(Digests written, const Digests& coming, const fs::path& folder) {
  std::error_code ignored;
  std::erase_if(written, [&](const auto& file) {
    return coming.contains(file.first) || !fs::exists(folder / file.first, ignored);
  });
  // Removing it first keeps a link of that name from leading elsewhere.
  fs::remove(folder / leftovers_name, ignored);
  if (!written.empty())
    std::ofstream(folder / leftovers_name)
        << Json(written).dump(1, ' ', false, Json::error_handler_t::replace) << '\n';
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

void refuse_replacing_other(const fs::path& target, std::string_view key) {
  std::error_code ignored;
  // Its start is enough, and a long index would take much memory.
  std::string start(100, ' ');
  std::ifstream(target, std::ios::binary).read(start.data(), std::ssize(start));
  if (fs::is_regular_file(target, ignored) && !trimmed(start).empty() &&
      start.find(json_string(key)) == std::string::npos)
    refuse("{} exists and is not seedmap's; choose another folder with -o", target.string());
}

Names set_aside_edited(const Digests& coming, const fs::path& folder) {
  Digests written = written_files(folder);
  Names kept;
  for (const auto& [name, digest] : coming) {
    const std::optional<std::string> found = digest_of_file(folder / name);
    if (!found || found == digest || found == written[name]) continue;
    std::string spare = name + ".bak";
    for (int number = 2; fs::exists(folder / spare); ++number)
      spare = fmt::format("{}.bak{}", name, number);
    fs::rename(folder / name, folder / spare);
    kept.push_back(spare);
  }
  note_leftovers(std::move(written), coming, folder);
  return kept;
}

}  // namespace seedmap
