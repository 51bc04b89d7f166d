// Input past a limit, and input from someone who cannot be trusted.
#include <doctest/doctest.h>

#include <nlohmann/json.hpp>

#include "codecs/csv.h"
#include "support/oversized.h"
#include "support/program.h"

using namespace seedmap;
using namespace seedmap::test;

TEST_CASE("input past a limit is refused by name, within a gigabyte") {
  for (const Oversized& input : oversized_inputs()) {
    CAPTURE(input.name);
    const Scratch folder;
    const Result result = run(folder, on_one_thread(input.prepare(folder)), memory_cap());
    CHECK(result.status == 2);
    CHECK_HAS(result.err, input.refusal);
  }
}

TEST_CASE("a sheet that many drawings share counts once toward the limit on pixels") {
  const Scratch folder;
  folder.write("sheet.png", Image({2048, 2048}, {1, 2, 3, 255}));
  Names stamps;
  for (int number = 0; number < 17; ++number) {
    folder.write(fmt::format("{}.tmx", number),
                 R"(<map width="1" height="1" tilewidth="8" tileheight="8">
        <tileset firstgid="1" tilewidth="1024" tileheight="1024"><image source="sheet.png"/></tileset>
        <layer width="1" height="1"><data encoding="csv">1</data></layer></map>)");
    stamps.push_back(fmt::format(R"({{"file": "{}.tmx"}})", number));
  }
  CHECK(folder.refusal(R"("stages": [{"kind": "stamp", "stamps": [)" + join(stamps, ",") + "]}]") ==
        "accepted");
}

TEST_CASE("the million empty rows that a spreadsheet may save count toward no limit") {
  std::string text = "oak,6\nrock,1\n";
  for (int row = 0; row < 1 << 20; ++row) text += ",,\n";
  CHECK(CsvFile(text, "table.csv").rows().size() == 2);
}

TEST_CASE("a manifest from someone else writes only into the output folder") {
  const Scratch folder;
  const std::string up = "../../escaped";
  const Json world = {
      {"format", 1},
      {"name", up},
      {"size", {4, 4}},
      {"catalog",
       {{{"name", "..\\..\\escaped"}, {"tiles", {{"floor", "#000"}, {"wall", "#fff"}}}}}},
      {"stages",
       {{{"kind", "automaton"}, {"name", up}},
        {{"kind", "paint"}, {"name", (folder / "escaped").string()}, {"from", up}}}},
      {"layers", {up, (folder / "escaped").string()}}};
  folder.write("gift/world.json", world.dump());
  succeed(folder,
          "generate gift/world.json --seed 1 --format png,json,csv,txt,tmj,tmx -o gift/map");
  const fs::path precious = folder.write("precious.txt", "mine");
  Json manifest = read_json(folder / "gift/map/manifest.json");
  manifest["files"]["../../precious.txt"] = manifest["files"][precious.string()] = "0";
  folder.write("gift/map/manifest.json", manifest.dump());

  succeed(folder, "generate gift/map -o out/here");
  CHECK(run(folder, "batch gift/map --seeds 1 -o out/here").status == 2);
  succeed(folder, "generate gift/map -o gift/map");
  CHECK(read_file(precious) == "mine");
  Names strays;
  for (const fs::path& path : fs::recursive_directory_iterator(folder.path())) {
    const std::string name = path.lexically_relative(folder.path()).generic_string();
    if (fs::is_regular_file(path) && !name.starts_with("out/here/") &&
        !name.starts_with("gift/map/"))
      strays.push_back(name);
  }
  std::ranges::sort(strays);
  CHECK(strays == Names{"gift/world.json", "precious.txt"});
}
