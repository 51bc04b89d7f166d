// No command loses what someone made.
#include <doctest/doctest.h>

#include <nlohmann/json.hpp>

#include "records/ledger.h"
#include "support/program.h"

using namespace seedmap;
using namespace seedmap::test;

namespace {

const std::string small_caves =
    R"({"format": 1, "size": [16, 16], "stages": [{"name": "a", "kind": "automaton"}]})";

std::size_t edit_count(const fs::path& save) {
  return read_json(save)["edits"].flatten().size() / 2;
}

Names set_aside_in(const fs::path& folder) {
  Names names;
  for (const fs::path& path : fs::recursive_directory_iterator(folder)) {
    if (path.extension().string().starts_with(".bak")) names.push_back(path.filename().string());
  }
  return names;
}

}  // namespace

TEST_CASE("a depfile replaces neither an input nor someone's file, and nothing is written first") {
  const Scratch folder;
  folder.copy_case("depfile-overwrites");
  fs::create_symlink("world.json", folder / "link.d");
  for (const std::string command : {"generate world.json --seed 1", "batch world.json --seeds 1"}) {
    for (const std::string file : {"world.json", "link.d", "slot.json"}) {
      const std::string before = folder.read(file);
      CHECK(run(folder, command + " --depfile " + file).status == 2);
      CHECK(folder.read(file) == before);
      CHECK_FALSE(fs::exists(folder / "out"));
    }
  }
  for (const std::string output : {"a", "b"})
    succeed(folder, "generate world.json --seed 1 --depfile world.d -o " + output);
  CHECK(folder.read("world.d").starts_with("b/manifest.json:"));
}

TEST_CASE("a tuned table and another save are kept when their names are used again") {
  const Scratch folder;
  folder.copy_case("depfile-overwrites");
  const std::string tuned = folder.read("tuned.json");
  const std::string slot = folder.read("slot.json");
  succeed(folder, "generate world.json --seed 1");
  for (int time = 0; time < 2; ++time) {
    succeed(folder, "learn out/map.json -o tuned.json");
    succeed(folder, "save world.json --seed 2 -o slot.json");
  }
  CHECK(folder.read("tuned.json.bak") == tuned);
  CHECK(folder.read("slot.json.bak") == slot);
  CHECK(set_aside_in(folder.path()).size() == 2);
}

TEST_CASE("a batch keeps a painted map, and the catalog a painted picture") {
  const Scratch folder;
  const std::string batch = "batch caves --seeds 1..2 --size 8x8 --format tmx";
  succeed(folder, batch);
  folder.write("out/caves/2/map.tmx", "painted");
  CHECK_HAS(run(folder, batch).err, "out/caves/2/map.tmx.bak");
  CHECK(folder.read("out/caves/2/map.tmx.bak") == "painted");

  for (const std::uint8_t red : {1, 2}) {
    folder.write("sheet.png", Image({8, 8}, {red, 0, 0, 255}));
    succeed(folder, "catalog sheet.png --tile 8x8 -o pictures");
  }
  CHECK(set_aside_in(folder / "pictures").empty());
  folder.write("pictures/catalog-sheet.png", "annotated");
  succeed(folder, "catalog sheet.png --tile 8x8 -o pictures");
  CHECK(folder.read("pictures/catalog-sheet.png.bak") == "annotated");
}

TEST_CASE("runs that extend one save at once take turns") {
  const Scratch folder;
  folder.write("p.json", small_caves);
  succeed(folder, "save p.json --seed 1 -o slot.json");
  run(folder, "save slot.json --edit a:$i,0=none & done; wait", "for i in $(seq 1 20); do");
  CHECK(edit_count(folder / "slot.json") == 20);
}

TEST_CASE("a save is extended through a link, and keeps its permissions") {
  const Scratch folder;
  folder.write("p.json", small_caves);
  succeed(folder, "save p.json --seed 1 -o saves/real.json");
  const fs::perms owner_only = fs::perms::owner_read | fs::perms::owner_write;
  fs::permissions(folder / "saves/real.json", owner_only);
  fs::create_symlink("saves/real.json", folder / "link.json");
  succeed(folder, "save link.json --edit a:1,1=wall");
  succeed(folder, "save saves/real.json --edit a:2,1=wall");
  CHECK(fs::is_symlink(folder / "link.json"));
  CHECK(edit_count(folder / "saves/real.json") == 2);
  CHECK(fs::status(folder / "saves/real.json").permissions() == owner_only);
}

TEST_CASE("a pipe that is named as the output is written to, and stays a pipe") {
  const Scratch folder;
  folder.write("p.json", small_caves);
  run(folder, "save p.json --seed 1 -o pipe; wait",
      "mkfifo pipe; timeout 60 cat pipe >copy.json &");
  CHECK(fs::is_fifo(folder / "pipe"));
  CHECK(read_json(folder / "copy.json")["seed"] == 1);
}

TEST_CASE("the files of a run that was killed half way are not taken for edited ones") {
  const Scratch folder;
  const std::string caves = "generate caves --size 16x16 --split 8 --format json ";
  succeed(folder, caves + "--seed 1");
  succeed(folder, caves + "--seed 2 -o second");
  {
    // As a run does, up to the renaming of its first file.
    StagedFiles staged(folder / "out");
    Digests coming;
    for (const char* name : {"map_0_0.json", "map_1_0.json"})
      coming[name] = staged.write(name, folder.read(fs::path("second") / name));
    Ledger(folder / "out").expect(coming, staged);
    folder.write("out/map_0_0.json", folder.read("second/map_0_0.json"));
  }
  folder.write("out/map_1_1.json", "edited");
  succeed(folder, caves + "--seed 3");
  CHECK(set_aside_in(folder / "out") == Names{"map_1_1.json.bak"});
  CHECK_FALSE(fs::exists(folder / "out/.seedmap-left"));
}

TEST_CASE("layers in a group give the same edits as without it") {
  const Scratch folder;
  folder.copy_case("grouped-edits");
  for (const std::string name : {"flat", "grouped"})
    succeed(folder, fmt::format("save world.json --seed 1 --edited {0}.tmx -o {0}.json", name));
  CHECK(edit_count(folder / "grouped.json") == 4);
  CHECK(folder.read("grouped.json") == folder.read("flat.json"));
}

TEST_CASE("a repainted grey of a field is saved, and the other cells are not") {
  const Scratch folder;
  folder.write("p.json", R"({"format": 1, "size": [6, 4], "stages": [{"kind": "noise"}]})");
  succeed(folder, "generate p.json --seed 1 --format tmj,json");
  const int level = read_json(folder / "out/map.json")["layers"][0]["data"][0];
  Json map = read_json(folder / "out/map.tmj");
  map["layers"][0]["data"][0] = map["layers"][0]["data"][0].get<int>() - 50;
  folder.write("out/map.tmj", map.dump());
  succeed(folder, "save out --edited out/map.tmj -o slot.json");
  CHECK(read_json(folder / "slot.json")["edits"] ==
        Json{{"noise", {{std::to_string((level / 256 - 50) * 256 + 128), {{0, 0}}}}}});
}

TEST_CASE("an edited map's properties are saved, and what a save cannot keep is named") {
  const Scratch folder;
  succeed(folder, "generate dungeon --seed 1 --format tmj,json");
  for (const std::string file : {"out/map.json", "out/map.tmj"})
    CHECK(run(folder, "save out -o - --edited " + file).err.find("\nsaved 0 edits") !=
          std::string::npos);
  folder.write("out/map.json",
               replaced(folder.read("out/map.json"), R"("tier": )", R"("tier": 9)"));
  succeed(folder, "save out -o slot.json --edited out/map.json");
  CHECK((succeed(folder, "generate slot.json --format json -o -") == folder.read("out/map.json")));
  Json map = read_json(folder / "out/map.tmj");
  map["layers"].push_back({{"type", "imagelayer"}, {"name", "sky"}});
  folder.write("out/map.tmj", map.dump());
  CHECK_HAS(run(folder, "save out -o - --edited out/map.tmj").err,
            R"(cannot keep the image layer "sky")");
}
