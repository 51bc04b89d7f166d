#include "support/scratch.h"

#include <fstream>
#include <random>

#include "codecs/png.h"
#include "core/error.h"
#include "support/shell.h"

namespace seedmap::test {

Scratch::Scratch() {
  std::random_device chance;
  do {
    path_ = (fs::temp_directory_path() / fmt::format("seedmap-{:08x}", chance())).generic_string();
  } while (!fs::create_directory(path_));
}

Scratch::~Scratch() {
  std::error_code ignored;
  fs::remove_all(path_, ignored);
}

fs::path Scratch::write(const fs::path& name, std::string_view bytes) const {
  fs::create_directories((path_ / name).parent_path());
  std::ofstream(path_ / name, std::ios::binary) << bytes;
  return path_ / name;
}

fs::path Scratch::write(const fs::path& name, const Image& image) const {
  std::string bytes;
  write_png(image, [&](std::string_view part) { bytes += part; });
  return write(name, bytes);
}

void Scratch::copy_case(const std::string& name) const {
  fs::copy(project_dir() / "tests/cases/art", path_ / "art");
  copy_into(project_dir() / "tests/cases" / name, path_);
}

Recipe Scratch::load(const std::string& keys, const Names& overrides) const {
  return load_recipe({write("world.json", R"({"format": 1, )" + keys + "}")}, overrides);
}

std::string Scratch::refusal(const std::string& keys, const Names& overrides) const {
  try {
    load(keys, overrides);
  } catch (const InputError& error) {
    return replaced(with_slashes(error.what()), path_.string() + '/', "");
  }
  return "accepted";
}

void copy_into(const fs::path& from, const fs::path& to) {
  fs::create_directories(to);
  for (const fs::path& path : fs::directory_iterator(from)) {
    fs::is_directory(path) ? copy_into(path, to / path.filename())
                           : fs::copy(path, to / path.filename());
  }
}

Recipe load(const std::string& keys, const Names& overrides) {
  return Scratch().load(keys, overrides);
}

std::string refusal(const std::string& keys, const Names& overrides) {
  return Scratch().refusal(keys, overrides);
}

std::string free_wfc(const fs::path& tileset) {
  return R"("catalog": [{"file": )" + json_string(tileset.string()) +
         R"(}], "stages": [{"kind": "wfc"}])";
}

std::string name_at(const Map& map, std::size_t layer, int x, int y) {
  const std::uint16_t value = map.layers[layer].cells(x, y);
  const Layer& about = map.layers[layer].stage->layer;
  if (value == 0) return "";
  return about.type == LayerType::Classes ? about.classes[value - 1]
                                          : map.recipe->catalog.tile(value).name;
}

bool same_cells(const Cells& a, const Cells& b, Rect area) {
  bool same = true;
  for_each_in(area, [&](int x, int y) { same &= a(x, y) == b(x, y); });
  return same;
}

std::string replaced(std::string text, std::string_view from, std::string_view to) {
  for (std::size_t at = text.find(from); at != std::string::npos;
       at = text.find(from, at + to.size())) {
    text.replace(at, from.size(), to);
  }
  return text;
}

}  // namespace seedmap::test
