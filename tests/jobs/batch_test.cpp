#include <doctest/doctest.h>

#include <nlohmann/json.hpp>

#include "support/program.h"

using namespace seedmap;
using namespace seedmap::test;

namespace {

/// The bytes of every file below the folder, hidden ones too, and "" for each folder.
std::map<fs::path, std::string> tree(const fs::path& root) {
  std::map<fs::path, std::string> files;
  for (const auto& entry : fs::recursive_directory_iterator(root)) {
    files[entry.path().lexically_relative(root)] =
        entry.is_directory() ? "" : read_file(entry.path());
  }
  return files;
}

/// Two parameter files; only `art` has a sheet and only `plain` has a table.
struct Studio : Scratch {
  Studio() {
    write("sheet.png", Image({8, 4}, {10, 20, 30, 255}));
    write("table.csv", ",a,b\na,1,1\nb,1,1\n");
    write("art.json",
          R"({"format": 1, "size": [24, 16], "catalog": [{"file": "sheet.png", "tile": [4, 4]}],
      "stages": [{"kind": "automaton"}, {"kind": "paint", "from": "automaton", "tiles": {"floor": "0", "wall": "1"}}]})");
    write(
        "plain.json",
        R"({"format": 1, "size": [24, 16], "stages": [{"kind": "markov", "step": 4, "table": "table.csv"}]})");
  }

  /// Runs a batch, and returns the folders whose manifests it wrote.
  Names redone(const std::string& arguments) const {
    // MinGW sets the times of files only, and in whole seconds.
    const auto long_ago = std::chrono::floor<std::chrono::seconds>(
        fs::file_time_type::clock::now() - std::chrono::hours(100));
    fs::create_directories(*this / "out");
    for (const auto& entry : fs::recursive_directory_iterator(*this / "out"))
      if (!entry.is_directory()) fs::last_write_time(entry, long_ago);
    succeed(*this, "batch " + arguments);
    Names folders;
    for (const auto& [name, bytes] : tree(*this / "out")) {
      const fs::path path = *this / "out" / name;
      if (!name.has_parent_path() || fs::is_directory(path) ||
          fs::last_write_time(path) == long_ago)
        continue;
      if (!find_name(folders, name.parent_path().generic_string()))
        folders.push_back(name.parent_path().generic_string());
    }
    return folders;
  }
};

}  // namespace

TEST_CASE("a batch redoes only the maps whose inputs, options or files have changed") {
  const Studio project;
  const std::string both = "art.json plain.json --seeds 1..2";
  CHECK(project.redone(both).size() == 4);
  CHECK(project.redone(both).empty());
  project.write("plain.json", "// a comment\r\n" + project.read("plain.json"));
  CHECK(project.redone(both).empty());

  project.write("sheet.png", Image({8, 4}, {11, 20, 30, 255}));
  CHECK(succeed(project, "batch --dry-run " + both) ==
        "art/1\tthe asset sheet.png has changed\nart/2\tthe asset sheet.png has changed\n");
  CHECK(project.redone(both) == Names{"art/1", "art/2"});
  project.write("table.csv", ",a,b\na,2,1\nb,1,1\n");
  CHECK(project.redone(both) == Names{"plain/1", "plain/2"});

  project.write("out/art/2/map.json", "cut sho");
  project.write("out/plain/2/manifest.json", "{}");
  fs::remove(project / "out/plain/1/map.png");
  project.write("out/art/2/mine.txt", "keep");
  CHECK(project.redone(both) == Names{"art/2", "plain/1", "plain/2"});
  CHECK(project.read("out/art/2/mine.txt") == "keep");
  CHECK(project.redone(both + " --force").size() == 4);
  CHECK(project.redone(both + " --scale 2").size() == 4);
}

TEST_CASE("a dry run writes nothing") {
  const Studio project;
  const auto before = tree(project.path());
  CHECK(succeed(project, "batch art.json --seeds 7 --dry-run --depfile d") == "art/7\tit is new\n");
  CHECK((tree(project.path()) == before));
}

TEST_CASE("verify tells a changed file from a changed input, through an index") {
  const Studio project;
  succeed(project, "batch art.json plain.json --seeds 1..2 --contact-sheet");
  succeed(project, "verify out");
  project.write("out/art/1/map.png", "");
  project.write("out/contact-sheet.png", "");
  project.write("table.csv", ",a,b\na,2,1\nb,1,1\n");
  const Result result = run(project, "verify out/index.json");
  CHECK(result.status == 1);
  CHECK_HAS(result.err, "art/1: the file map.png has changed");
  CHECK_HAS(result.err, "the file contact-sheet.png has changed");
  CHECK_HAS(result.err, "plain/2: the asset table.csv has changed");
  CHECK(result.err.find("art/2") == std::string::npos);
}

TEST_CASE("every form of list gives what generate gives") {
  const Studio project;
  project.write("a.csv",
                "\uFEFFLevels;;\r\n\r\nName;Seed;Size;Floor;automaton.fill;Remarks\r\n"
                "boss;dragon;9x7;3;0,6;hard\r\n;5.0;;;;\r\n");
  project.write(
      "b.json",
      R"([{"name": "boss", "phrase": "dragon", "size": [9, 7], "floor": 3, "set": {"automaton.fill": 0.6}}, 5])");
  project.write("c.txt", "# seeds\r\n5\t0000005\r\n\r\ndragon\r\n");
  succeed(project, "batch art.json --list a.csv -o a");
  succeed(project, "batch art.json --list b.json -o b");
  CHECK((tree(project / "a") == tree(project / "b")));

  const std::string folder = fmt::format("boss/{}/floor-3", name_hash("dragon"));
  succeed(
      project,
      "generate art.json --phrase dragon --size 9x7 --floor 3 --set automaton.fill=0.6 -o one/" +
          folder);
  CHECK((tree(project / "a" / folder) == tree(project / "one" / folder)));
  succeed(project, "batch art.json --list c.txt -o c");
  succeed(project, "batch art.json --seeds 5,dragon -o d");
  CHECK((tree(project / "c") == tree(project / "d")));
}

TEST_CASE("a list may come through a pipe, where a table is not taken for phrases") {
  const Scratch folder;
  const std::string batch = "batch caves --list - --dry-run";
  CHECK(run(folder, batch, R"(printf '1\n2\n' |)").out ==
        "caves/1\tit is new\ncaves/2\tit is new\n");
  CHECK_HAS(run(folder, batch, R"(printf 'name,seed\na,1\n' |)").err, "ends in .csv");
}

TEST_CASE("a bad row names its line before any work starts") {
  const Studio project;
  const auto refusal_of = [&](const std::string& row) {
    project.write("list.csv", "seed,name,size,set\n1,first,,\n" + row);
    const Result result = run(project, "batch art.json --list list.csv");
    CHECK(result.status == 2);
    CHECK_FALSE(fs::exists(project / "out"));
    CHECK_HAS(result.err, "list.csv: line 3");
    return result.err;
  };
  CHECK_HAS(refusal_of("1.5,x"), "not a whole number");
  CHECK_HAS(refusal_of("#REF!,x"), "a spreadsheet's error");
  CHECK_HAS(refusal_of("NaN,x"), "a spreadsheet's error");
  CHECK_HAS(refusal_of("2,what?"), "cannot be a folder's name");
  CHECK_HAS(refusal_of(",x"), "exactly one of seed");
  CHECK_HAS(refusal_of("2,FIRST"), "line 2 both have the name");
  CHECK_HAS(refusal_of("2,x,9"), "not two numbers");
  CHECK_HAS(refusal_of("2,x,900000x900000"), "past the limit");
  CHECK_HAS(refusal_of("2,x,,automaton.fil=1"), "unknown key");
  CHECK_HAS(refusal_of("2,x,,,5"), "no heading");
  for (const std::string name : {"..", "../up", "/etc", "a\\b", "index.json", ".seedmap-part"}) {
    CHECK_HAS(refusal_of("2," + name), "cannot be a folder's name");
  }
}

TEST_CASE("a map that fails stops no other, and the next run completes the set") {
  const Studio project;
  succeed(project, "batch art.json --seeds 1..3 -o whole");
  project.write("out/art/2", "in the way");
  CHECK(run(project, "batch art.json --seeds 1..3").status == 2);
  const Json index = read_json(project / "out/index.json");
  CHECK(index["failed"] == 1);
  CHECK(index["maps"][1].contains("error"));
  CHECK(index["maps"][2].contains("digest"));
  CHECK(run(project, "verify out").status == 1);

  fs::remove(project / "out/art/2");
  CHECK(run(project, "batch art.json --seeds 1..3 --format png,json", "ulimit -f 1;").status == 3);
  CHECK(fs::is_empty(project / "out/art/2"));
  succeed(project, "batch art.json --seeds 1..3");
  CHECK((tree(project / "out") == tree(project / "whole")));
}

TEST_CASE("shards copied together, and runs side by side, equal a single run") {
  const Studio project;
  const std::string batch =
      "batch art.json plain.json --seeds 1..20 --floors 1..2 --contact-sheet -o ";
  succeed(project, batch + "single");
  for (int shard = 1; shard <= 3; ++shard) {
    succeed(project, fmt::format("{}part{} --shard {}/3", batch, shard, shard));
    CHECK_FALSE(fs::exists(project / fmt::format("part{}/index.json", shard)));
    copy_into(project / fmt::format("part{}", shard), project / "merged");
  }
  CHECK_HAS(run(project, batch + "merged").err, "made 0 maps");
  CHECK((tree(project / "merged") == tree(project / "single")));

  const std::string rival = fmt::format("'{}' {}race --force", program_path().string(), batch);
  CHECK(run(project, batch + "race --force && wait", fmt::format("{0} & {0} --shard 1/2 &", rival))
            .status == 0);
  CHECK((tree(project / "race") == tree(project / "single")));
}

TEST_CASE(
    "a batch of 1,000 maps killed at 20 random moments and resumed equals an undisturbed one") {
  const Studio project;
  const std::string batch = "batch art.json --seeds 1..1000 -o ";
  succeed(project, batch + "calm");
  const auto calm = tree(project / "calm");
  Stream stream(1);
  int killed = 0;
  for (int round = 0; round < 20; ++round) {
    // The kill follows the arrival of a random map, so it strikes mid-run on a machine of any
    // speed.
    const std::string script = fmt::format(
        "{0}rough & until [ -d rough/art/{1} ] || ! kill -0 $!; do :; done; kill -{2} $!; wait $!",
        batch, 45 * round + 1 + stream.below(45), round % 4 == 0 ? "TERM" : "KILL");
    killed += run(project, script).status > 128;
    for (const auto& [name, bytes] : round % 5 == 0 ? tree(project / "rough") : decltype(calm)()) {
      if (name.string().find(".seedmap-") == std::string::npos) REQUIRE((calm.at(name) == bytes));
    }
  }
  CHECK(killed >= 10);
  succeed(project, batch + "rough");
  CHECK((tree(project / "rough") == calm));
}

TEST_CASE("a batch that was killed just after it wrote a manifest is tidied by the next") {
  const Studio project;
  succeed(project, "batch art.json --seeds 1");
  const auto whole = tree(project / "out");
  project.write("out/art/1/.seedmap-left", R"({"manifest.json": ["0"]})");
  succeed(project, "batch art.json --seeds 1");
  CHECK((tree(project / "out") == whole));
}

TEST_CASE("a depfile names the list, the parameter files and their assets") {
  const Studio project;
  project.write("my $eeds #1.txt", "1\n");
  succeed(project,
          "batch art.json caves --list 'my $eeds #1.txt' --size 4x4 -o 'my maps' --depfile 'my "
          "maps/index.d'");
  CHECK(project.read("my maps/index.d") ==
        "my\\ maps/index.json: \\\n  art.json \\\n  my\\ $$eeds\\ \\#1.txt \\\n  sheet.png\n"
        "art.json:\nmy\\ $$eeds\\ \\#1.txt:\nsheet.png:\n");
}
