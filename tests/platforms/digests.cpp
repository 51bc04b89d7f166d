// Prints what tests/FORMAT/golden.txt must hold, on any platform. Run it from the project's root,
// with format1 or format2 as its argument.
#include <fmt/format.h>

#include <set>

#include "params/presets.h"
#include "records/layer_digests.h"

using namespace seedmap;

namespace {

void print_digests(const ParameterFile& file) {
  const Recipe recipe = load_recipe(file);
  const std::pair<WorldKey, Rect> views[] = {{{12345, 40}, {-40, -30, 150, 100}},
                                             {{12345, 40}, {1'000'000'000, -1'000'000'000, 70, 70}},
                                             {{4'000'000'000, 4'000'000'000, 9}, {0, 0, 80, 50}}};
  for (const auto& [key, window] : views) {
    for (const auto& [layer, digest] : layer_digests(generate(recipe, World(key), window))) {
      std::puts(fmt::format("{} {} {},{} {}", file.built_in ? recipe.edition : recipe.name, layer,
                            window.x, window.y, digest)
                    .c_str());
    }
  }
}

}  // namespace

int main(int argc, char** argv) try {
  const std::string format = argc > 1 ? argv[1] : "format1";
  const fs::directory_iterator folder("tests/" + format + "/worlds");
  for (const fs::path& path : std::set<fs::path>(begin(folder), end(folder))) {
    if (!fs::is_directory(path)) print_digests({path});
  }
  // By name, wherever an edition is kept.
  const Names editions = preset_editions();
  for (const std::string& edition : std::set(editions.begin(), editions.end())) {
    const ParameterFile preset = ParameterFile::preset(edition);
    if (format == fmt::format("format{}", load_recipe(preset).format)) print_digests(preset);
  }
} catch (const std::exception& error) {
  std::puts(error.what());
  return 1;
}
