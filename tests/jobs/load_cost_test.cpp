#include "jobs/load_cost.h"

#include <doctest/doctest.h>

#include "support/program.h"

using namespace seedmap;
using namespace seedmap::test;

TEST_CASE("a long load is laid to the stage at work, and not to the one that waits for it") {
  const Scratch folder;
  for (const char* name : {"doodle.png", "blot.png", "sheet.png"})
    folder.write(name, Image({4, 4}, {9, 9, 9, 255}));
  folder.write("w.json", R"({"format": 2, "catalog": [{"file": "sheet.png", "tile": [4, 4]}],
    "stages": [{"name": "sum", "kind": "field", "value": "land + stain"},
               {"name": "land", "kind": "sketch", "file": "doodle.png"},
               {"name": "stain", "kind": "sketch", "file": "blot.png"}]})");
  // In place of the clock: time passes only while a file is read.
  std::map<std::string, double> prices;
  double now = 0;
  const auto read = [&](const fs::path& path) {
    now += prices[path.filename().string()];
    return read_file(path);
  };
  const Recipe recipe = load_recipe({folder / "w.json", false, read});
  const auto report = [&](double milliseconds) {
    return describe_load_cost(recipe, milliseconds, [&] { return now; });
  };

  prices = {{"w.json", 4}, {"sheet.png", 30}, {"doodle.png", 60}, {"blot.png", 6}};
  CHECK(report(20).empty());
  CHECK(report(1300) ==
        "loading the file takes 1300 ms on one thread; a game pays that once, before its first "
        "chunk\n  the stage \"land\" takes 60% of it\n"
        "  reading the art and the drawn maps takes 30% of it\n");
  prices = {{"w.json", 1}};
  CHECK_HAS(report(1300), "reading and checking the file takes 100% of it");
}
