// Saves and manifests after their parameter file or its art has changed.
#include <doctest/doctest.h>

#include <nlohmann/json.hpp>

#include "seedmap/seedmap.hpp"
#include "support/program.h"

using namespace seedmap;
using namespace seedmap::test;

namespace {

/// slot.json is of the first layout, and new.json is the same save as it is written today. In both
/// a rock was put at 8,6 and the coin at 3,18 was taken.
struct PatchedGame : Scratch {
  PatchedGame() {
    copy_case("save-after-patch");
    succeed(*this, "save slot.json -o new.json");
  }

  void patch(const std::string& from, const std::string& to = "world.json") const {
    write(to, read(from));
  }
  Result show(const std::string& source) const {
    return run(*this, "generate --format json -o - " + source);
  }

  std::string treasure(const std::string& source) const {
    const Json map = Json::parse(show(source).out);
    Names found;
    for (const Json& item : map["layers"][1]["objects"])
      found.push_back(fmt::format("{} {},{}", item["name"].get<std::string>(), item["x"].dump(),
                                  item["y"].dump()));
    return join(found, "; ");
  }
};

constexpr const char* treasure_after_patch = "coin 8,5; chest 3,18; coin 29,18; coin 6,21";

}  // namespace

TEST_CASE_FIXTURE(
    PatchedGame,
    "a change that leaves the layers as they were stops no save, and verify reports it") {
  const std::string before = show("slot.json").out;
  const std::string world = read("world.json");
  succeed(*this, "verify new.json slot.json");
  patch("one-pixel.png", "sheet.png");
  for (const std::string& rules :
       {world, replaced(world, R"("size")", R"("version": "2", "size")"),
        replaced(world, R"("stages": [)", R"("stages": [{"kind": "noise"}, )")}) {
    write("world.json", rules);
    const Result result = show("new.json");
    CHECK((result.out == before));
    CHECK_HAS(result.err, "the layers are as they were");
  }
  const Result verified = run(*this, "verify new.json");
  CHECK(verified.status == 1);
  CHECK_HAS(verified.err, "world.json, sheet.png have changed since the save was made");
  CHECK_HAS(show("slot.json").err, "does not record its layers");
  patch("weight.json");
  CHECK(show("new.json").status == 2);
  CHECK_HAS(show("new.json").err, R"(the layer "treasure" is not as it was)");
}

TEST_CASE_FIXTURE(PatchedGame, "a change that only a far edit or another floor shows is noticed") {
  const std::string world =
      R"({"format": 2, "size": [8, 8], "stages": [{"name": "land", "kind": "classify",
    "rules": [{"class": "b", "where": "x > 9000 or floor == 7"}, {"class": "a"}]}]})";
  write("w.json", world);
  succeed(*this, "save w.json --seed 1 --edit land:5000,0=b -o far.json");
  succeed(*this, "save w.json --seed 1 --floor 2 --edit land:0,0=a -o run.json");
  succeed(*this, "save run.json --floor 3");
  write("w.json", replaced(replaced(world, "9000", "4000"), "== 7", "== 2"));
  CHECK_HAS(show("far.json").err, R"(land at 5000,0: the edit "b" met a, and now meets b)");
  CHECK_HAS(show("run.json").err, R"(floor 2: the layer "land" is not as it was)");
}

TEST_CASE_FIXTURE(
    PatchedGame,
    "what was taken stays taken under new rules, and each edit that they touch is named") {
  succeed(*this,
          "save world.json --seed 25 --take treasure:3,18:coin --property treasure:6,21:worth=9 -o "
          "taken.json");
  CHECK(treasure("taken.json") == treasure("slot.json"));
  CHECK(treasure("new.json --set treasure.tables.finds.none=4") == treasure_after_patch);
  patch("weight.json");
  CHECK_HAS(show("slot.json --accept-changes").err,
            R"(treasure at 3,18: the edit "none" now meets chest)");
  CHECK_HAS(show("new.json --accept-changes").err, "met coin@room1#1, and now meets chest@room1#1");
  for (const std::string save : {"new.json", "taken.json"}) {
    CHECK_HAS(run(*this, "save --accept-changes " + save).err,
              "has moved to 2,16, and stays taken");
    CHECK(treasure(save) == treasure_after_patch);
  }
  CHECK(Json::parse(show("taken.json").out)["layers"][1]["objects"][3]["worth"] == 9);
  write("world.json", replaced(read("world.json"), R"("coin": 10)", R"("coin": 0)"));
  CHECK_HAS(show("new.json --accept-changes").err, "was taken, and is no longer there");
}

TEST_CASE_FIXTURE(PatchedGame,
                  "a renamed tile is found by its place in the sheet or by a stated name") {
  const auto ground = [&](const std::string& save) {
    return Json::parse(succeed(*this, "save -o - " + save))["edits"].value("ground", Json()).dump();
  };
  const std::string moved = R"({"sheet/boulder":[[8,6]]})";
  patch("renamed.json");
  CHECK(ground("new.json") == moved);
  CHECK(ground("slot.json --accept-changes --rename rock=boulder") == moved);
  CHECK(ground("slot.json --accept-changes") == "null");
  CHECK_HAS(show("slot.json --accept-changes").err,
            R"(ground at 8,6: the edit "sheet/rock" is dropped)");
  write("world.json",
        replaced(read("world.json"), R"("size")",
                 R"("renamed": {"sheet/rock": "stone", "stone": "boulder"}, "size")"));
  CHECK(ground("slot.json --accept-changes") == moved);
}

TEST_CASE_FIXTURE(PatchedGame, "a save outlives the renaming of objects and locks") {
  const auto write_world = [&](const char* lock, const char* enemy, const char* renamed) {
    write("w.json", fmt::format(R"({{"format": 2, "size": [50, 36], "renamed": {{{2}}},
      "catalog": [{{"tiles": {{"{0} door": "#f0f", "{1}": "#a00"}}}}], "layers": ["features", "foes"], "stages": [
      {{"name": "plan", "kind": "dungeon", "locks": ["{0}"]}}, {{"name": "features", "kind": "objects", "from": "plan"}},
      {{"name": "foes", "kind": "spawn", "from": "plan", "table": {{"{1}": 1}}}}]}})",
                                lock, enemy, renamed));
  };
  const auto keys = [&](const std::string& source) {
    const Result shown = show(source);
    REQUIRE_MESSAGE(shown.status == 0, shown.err);
    Json objects = Json::parse(shown.out)["layers"][0]["objects"];
    std::erase_if(objects.get_ref<Json::array_t&>(),
                  [](const Json& object) { return object["type"] != "key"; });
    return objects;
  };
  write_world("brass", "rat", "");
  const Json key = keys("w.json --seed 1").at(0);
  const std::string take = fmt::format("save w.json --seed 1 --take features:{},{}:key -o ",
                                       key["x"].dump(), key["y"].dump());
  succeed(*this, take + "first.json");
  write_world("iron", "rat", "");
  CHECK(show("first.json").status == 2);
  const std::string move = "save first.json --accept-changes -o second.json --rename ";
  CHECK_HAS(run(*this, move + "bras=iron").err, "--rename bras=iron changes nothing");
  CHECK(run(*this, move + "brass=iron").err.find("warning") == std::string::npos);
  CHECK(keys("second.json").empty());

  write_world("steel", "mouse", R"("brass": "iron", "iron": "steel", "rat": "mouse")");
  CHECK((keys("first.json").empty() && keys("second.json").empty()));
  write_world("steel", "mouse", R"("brass": "steel", "cat": "mouse")");
  CHECK_HAS(show("first.json").err, R"(the layer "foes" is not as it was)");
}

TEST_CASE_FIXTURE(PatchedGame, "the saves and manifests of every kept version open as they were") {
  succeed(*this, "generate slot.json -o first");
  succeed(*this, "save world.json --seed 4 --set plan.count=3 -o set.json");
  const std::string before = show("slot.json").out;
  const std::string with_set = show("set.json").out;
  succeed(*this, "keep world.json");
  CHECK_HAS(run(*this, "keep world.json").err, "had already kept");
  patch("weight.json");
  patch("one-pixel.png", "sheet.png");
  succeed(*this, "generate world.json --seed 25 -o second");
  CHECK_HAS(run(*this, "keep world.json").err, "holds 2 versions");
  CHECK(treasure("slot.json --accept-changes") == treasure_after_patch);
  fs::remove(path() / "sheet.png");
  write("world.json", "{");

  for (const std::string name : {"first", "second"}) {
    succeed(*this, "generate -o again " + name);
    for (const std::string file : {"/map.png", "/map.json", "/manifest.json"})
      CHECK((read("again" + file) == read(name + file)));
  }
  CHECK_HAS(run(*this, "verify first").err, "that was kept in");
  succeed(*this, "verify first second slot.json");
  succeed(*this, "batch second --seeds 1..2 --format json -o many");
  succeed(*this, "verify many");
  CHECK((show("new.json").out == before));
  CHECK((show("set.json").out == with_set));

  api::Options options{.files = {{"saves/slot.json", read("slot.json")}}, .params = "data/w.json"};
  for (const fs::path& copy : fs::directory_iterator(path() / "world.kept"))
    options.files["data/w.kept/" + copy.filename().string()] = read_file(copy);
  CHECK(
      api::World(api::Source("saves/slot.json", options)).window({0, 0, 40, 24}).cells("ground") ==
      Json::parse(before)["layers"][0]["data"].get<std::vector<int>>());

  const std::string index = read("world.kept/index.json");
  const std::string sheet = Json::parse(index)["kept"][0]["files"]["sheet.png"];
  patch("one-pixel.png", "world.kept/" + sheet);
  CHECK_HAS(show("slot.json").err, "is damaged");
  write("world.kept/index.json", replaced(index, sheet, "../one-pixel.png"));
  CHECK_HAS(show("slot.json").err, "not the name of a kept file");
  write("world.kept/index.json", Json{{"format", 1}, {"kept", std::vector(1025, 0)}}.dump());
  CHECK_HAS(show("slot.json").err, "past the limit of 1024");
  CHECK_HAS(run(*this, "keep caves").err, "needs no keeping");
}

TEST_CASE_FIXTURE(PatchedGame, "a save opens after it has moved apart from its parameter file") {
  const std::string before = show("slot.json").out;
  succeed(*this, "save slot.json -o saves/world.json");
  fs::create_directories(path() / "a/b/c");
  fs::rename(path() / "saves", path() / "a/b/c/saves");
  CHECK((show("a/b/c/saves/world.json").out == before));
  for (const char* file : {"world.json", "sheet.png"})
    fs::rename(path() / file, path() / "a" / file);
  CHECK_HAS(show("slot.json").err, "use --params");
  succeed(*this, "save slot.json --params a/world.json");
  CHECK((show("slot.json").out == before));
}
