// Pins the maps of format 1, so that no change of code, compiler or processor moves a cell unseen.
#include <doctest/doctest.h>

#include <fstream>

#include "export/map_folder.h"
#include "support/program.h"

using namespace seedmap;
using namespace seedmap::test;

TEST_CASE("every sample world and preset gives its golden digests") {
  std::string digests;
  for (const ParameterFile& world : sample_worlds()) {
    const Recipe recipe = load_recipe(world);
    for (const Rect window :
         {Rect{-40, -30, 150, 100}, Rect{1'000'000'000, -1'000'000'000, 70, 70}}) {
      for (const auto& [layer, digest] :
           layer_digests(generate(recipe, World({12345, 40}), window))) {
        digests += fmt::format("{} {} {},{} {}\n", recipe.name, layer, window.x, window.y, digest);
      }
    }
  }
  const fs::path golden = project_dir() / "tests/golden.txt";
  const fs::path measured = program_path().parent_path() / "golden.txt";
  std::ofstream(measured) << digests;
  CHECK_MESSAGE((read_file(golden) == digests), "compare ", golden, " with ", measured);
}
