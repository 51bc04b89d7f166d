// What each system does in its own way. These pass alike on Linux and, under Wine, on Windows.
#include <doctest/doctest.h>

#include <fstream>
#include <future>
#include <nlohmann/json.hpp>
#include <set>
#include <thread>

#include "core/file_system.h"
#include "core/staged_files.h"
#include "seedmap/seedmap.hpp"
#include "support/program.h"

using namespace seedmap;
using namespace seedmap::test;

TEST_CASE("paths and arguments may have letters of any script") {
  const Scratch folder;
  const std::string name = "wüste 砂漠 пустыня 🏜";
  folder.write(name + "/" + name + ".csv", ",a,b\na,1,1\nb,1,1\n");
  folder.write(name + "/" + name + ".json",
               R"({"format": 1, "size": [4, 4], "stages": [{"kind": "markov", "table": ")" + name +
                   R"(.csv"}]})");
  const Result result = run(
      folder,
      fmt::format("generate '{0}/{0}.json' --phrase '{0}' --format json,tmx -o '{0}/{0}'", name));
  CHECK_HAS(result.err, "to " + name);
  const Json manifest = read_json(folder / name / name / "manifest.json");
  CHECK(manifest["seed"] == api::seed_from_phrase(name));
  CHECK(manifest["params"]["path"] == "../" + name + ".json");
  CHECK(manifest["assets"].contains(name + ".csv"));
  succeed(folder, fmt::format("verify '{0}/{0}'", name));
}

TEST_CASE("an argument keeps its quotes, backslashes and stars") {
  const Scratch folder;
  folder.write("a.json", "");
  for (const std::string phrase : {R"(say "hi")", R"(a\"b\\ c\)", "*.json", "/seed"}) {
    const std::string map =
        succeed(folder, "generate caves --size 2x2 --format json -o - --phrase '" + phrase + "'");
    CHECK_MESSAGE(Json::parse(map)["seed"] == api::seed_from_phrase(phrase), phrase);
  }
}

TEST_CASE("the standard streams carry bytes as they are") {
  const Scratch folder;
  for (const std::string format : {"png", "json"}) {
    const std::string command = "generate caves --seed 1 --size 16x16 --format " + format;
    succeed(folder, command);
    CHECK((succeed(folder, command + " -o -") == folder.read("out/map." + format)));
  }
  // In Windows' text mode, Ctrl-Z ends the input.
  folder.write("seeds.txt", "1\r\n# \x1a\r\n2\r\n");
  succeed(folder, "batch caves --size 4x4 --list - -o batch <seeds.txt");
  CHECK(read_json(folder / "batch/index.json")["maps"].size() == 2);
}

TEST_CASE("a folder has one lock by any of its names, and another thread may free it") {
  const Scratch folder;
  fs::create_directory(folder / "inner");
  std::optional<FolderLock> held(folder.path());
  const FolderLock unrelated(folder / "inner");
  auto rival = std::async(std::launch::async, [&] { const FolderLock lock(folder / "inner/.."); });
  CHECK(rival.wait_for(std::chrono::milliseconds(200)) == std::future_status::timeout);
  std::thread([&] { held.reset(); }).join();
  rival.get();
}

TEST_CASE("a file that a viewer has open for a moment is replaced all the same") {
  const Scratch folder;
  std::ifstream viewer(folder.write("map.json", "old"));
  StagedFiles staged(folder.path());
  staged.write("map.json", "new");
  auto commit = std::async(std::launch::async, [&] { staged.commit(); });
  commit.wait_for(std::chrono::milliseconds(100));
  std::string seen;
  viewer >> seen;
  viewer.close();
  commit.get();
  CHECK(seen == "old");
  CHECK(folder.read("map.json") == "new");
}

TEST_CASE("two writes within one second are told apart, as --watch needs") {
  const Scratch folder;
  std::set<std::int64_t> times;
  for (int round = 0; round < 3; ++round) {
    times.insert(time_of_writing(folder.write("world.json", "same")));
    std::this_thread::sleep_for(std::chrono::milliseconds(30));
  }
  CHECK(times.size() == 3);
}
