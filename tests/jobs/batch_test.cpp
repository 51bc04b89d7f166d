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

  /// Runs a batch, and returns the files that it wrote.
  std::vector<fs::path> written(const std::string& arguments) const {
    // MinGW sets the times of files only, and in whole seconds.
    const auto long_ago = std::chrono::floor<std::chrono::seconds>(
        fs::file_time_type::clock::now() - std::chrono::hours(100));
    fs::create_directories(*this / "out");
    for (const auto& entry : fs::recursive_directory_iterator(*this / "out"))
      if (!entry.is_directory()) fs::last_write_time(entry, long_ago);
    succeed(*this, "batch " + arguments);
    std::vector<fs::path> files;
    for (const auto& [name, bytes] : tree(*this / "out")) {
      const fs::path path = *this / "out" / name;
      if (!fs::is_directory(path) && fs::last_write_time(path) != long_ago) files.push_back(name);
    }
    return files;
  }

  /// Runs a batch, and returns the folders whose maps it made. A map that comes out the same shows
  /// only in the count, so a dry run names them.
  Names redone(const std::string& arguments) const {
    Names folders;
    for (const std::string& line : split(succeed(*this, "batch --dry-run " + arguments), "\n")) {
      if (!line.empty()) folders.push_back(split(line, "\t")[0]);
    }
    CHECK_HAS(run(*this, "batch " + arguments).err,
              "made " + counted(folders.size(), "map") + " in");
    std::ranges::sort(folders);
    return folders;
  }

  /// Runs a batch of one seed on six floors, which must leave what a batch from nothing gives.
  /// Returns the floors that it made anew, such as "25".
  std::string floors_redone(const std::string& source) const {
    const std::string arguments = source + " --seeds 1 --floors 1..6";
    std::string floors;
    for (const std::string& folder : redone(arguments)) floors += folder.back();
    fs::remove_all(*this / "new");
    succeed(*this, "batch -o new " + arguments);
    CHECK((tree(*this / "out") == tree(*this / "new")));
    return floors;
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

TEST_CASE("a setting for some floors remakes only those, and all equals a batch from nothing") {
  const Studio project;
  project.write("foes.csv", "name,weight,floors\nrat,5,\nogre,2,5..\n");
  project.write("run.json", R"({"format": 2, "size": [48, 32], "stages": [
    {"name": "plan", "kind": "dungeon", "floors": {"4": {"loops": 0}}},
    {"name": "foes", "kind": "spawn", "from": "plan", "table": "foes.csv"},
    {"name": "finds", "kind": "loot", "from": "plan", "drops": {"all": {"times": "9"}},
     "tables": {"all": {"tonic": {"tags": "potion"}, "gem": {"floors": "2..3"}}},
     "looks": {"potion": ["red", "blue", "green", "amber"]}}]})");
  const auto after = [&](const std::string& old, const std::string& now) {
    project.write("run.json", replaced(project.read("run.json"), old, now));
    return project.floors_redone("run.json");
  };
  CHECK(project.floors_redone("run.json") == "123456");
  CHECK(after(R"("loops": 0)", R"("loops": 1, "locks": ["brass"])") == "4");
  CHECK(after(R"("4":)", R"("3..4":)") == "3");
  CHECK(after(R"({"floors": "2..3")", R"({"weight": 9, "floors": "2..3")") == "23");
  CHECK(after(R"("format": 2,)", R"("format": 2, "version": "b", "chunk": 32,)").empty());
  project.write("foes.csv", "name,weight,floors\nrat,5,\nogre,7,5..\nbat,3,1\n");
  CHECK(succeed(project, "batch run.json --seeds 1 --floors 4..5 --dry-run") ==
        "run/1/floor-5\tthe asset foes.csv has changed\n");
  CHECK(project.floors_redone("run.json") == "156");
  succeed(project, "verify out");
  CHECK(project.floors_redone(R"(run.json --set 'plan.floors.6={"size": [40, 30]}')") == "6");
  succeed(project, "verify out");

  // Another potion moves the looks of the others.
  CHECK(after(R"("gem":)", R"("acid": {"tags": "potion", "floors": "6"}, "gem":)") == "123456");
}

TEST_CASE("what one floor's setting does to the others remakes those too") {
  const Studio project;
  const auto after = [&](const std::string& old, const std::string& now,
                         const std::string& options = "") {
    project.floors_redone("run.json" + options);
    const auto before = tree(project / "out/run/1/floor-2");
    project.write("run.json", replaced(project.read("run.json"), old, now));
    std::string floors = project.floors_redone("run.json" + options);
    const fs::path map = options.empty() ? "map.json" : "map.txt";
    CHECK((tree(project / "out/run/1/floor-2").at(map) != before.at(map)));
    return floors;
  };
  SUBCASE("a rank is measured on floor 1") {
    project.write("run.json", R"json({"format": 2, "size": [24, 16], "stages": [
      {"kind": "noise", "floors": {"1": {"octaves": 1}}},
      {"kind": "field", "value": "rank(noise)"}]})json");
    CHECK(after(R"("octaves": 1)", R"("octaves": 6)") == "123456");
  }
  SUBCASE("roads are as long as the sites of any floor allow") {
    project.write("run.json", R"({"format": 2, "size": [96, 96], "stages": [
      {"kind": "sites", "spacing": 24, "floors": {"5": {"spacing": 30}}},
      {"kind": "roads", "between": "sites"}]})");
    CHECK(after("30", "14") == "123456");
  }
  SUBCASE("a text map has letters for the objects of all floors") {
    project.write("run.json", R"({"format": 2, "size": [48, 32], "stages": [
      {"name": "plan", "kind": "dungeon"},
      {"kind": "spawn", "from": "plan", "table": {"rat": 1, "ape": {"floors": "6"}}}]})");
    CHECK(after("ape", "ram", " --format txt") == "123456");
    CHECK(project.floors_redone("run.json --format txt --set spawn.floors.3.safe=9") == "3");
  }
}

TEST_CASE("a map whose manifest has no basis is kept if its inputs are the same") {
  const Studio project;
  succeed(project, "batch art.json --seeds 1");
  const auto whole = tree(project / "out");
  Json manifest = read_json(project / "out/art/1/manifest.json");
  REQUIRE(manifest.erase("basis") == 1);
  project.write("out/art/1/manifest.json", manifest.dump());
  CHECK(project.redone("art.json --seeds 1").empty());
  CHECK((tree(project / "out") == whole));
}

TEST_CASE("a contact sheet is drawn only if it is damaged or its maps have changed") {
  const Studio project;
  const auto drawn = [&](const std::string& arguments) {
    Names sheets;
    for (const fs::path& file : project.written(arguments + " --contact-sheet")) {
      if (file.string().starts_with("contact-sheet")) sheets.push_back(file.string());
    }
    return sheets;
  };
  const Names first = {"contact-sheet.png"};
  const Names second = {"contact-sheet-2.png"};
  const std::string both = "art.json plain.json --format json --seeds 1..100";
  CHECK(drawn(both) == second + first);
  CHECK(drawn(both).empty());
  project.write("table.csv", ",a,b\na,2,1\nb,1,1\n");
  succeed(project, "batch --shard 1/1 " + both);
  CHECK(drawn(both) == second);
  fs::remove(project / "out/contact-sheet.png");
  CHECK(drawn(both) == first);
  succeed(project, "batch --contact-sheet -o new " + both);
  CHECK((tree(project / "out") == tree(project / "new")));
  CHECK(drawn(both + " --force") == second + first);
  CHECK(drawn(both + " --origin 5,5") == second + first);
  CHECK(drawn("art.json --format json --seeds 2..101 --origin 5,5") == first);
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

TEST_CASE("verify gives one line to a fault that many maps share") {
  const Studio project;
  succeed(project, "batch art.json --seeds 1..9 --format tmx --share-atlas");
  project.write("out/art/atlas/sheet.png", "");
  project.write("out/art/4/map.tmx", "");
  project.write("art.json", replaced(project.read("art.json"), "1,", R"(1, "version": "b",)"));
  CHECK(split(trimmed(run(project, "verify out").err), "\n") ==
        Names{"seedmap: out/index.json: art/1 and 8 other maps: the parameter file art.json has "
              "changed, but every layer is as it was",
              "seedmap: out/index.json: art/1 and 8 other maps: the file out/art/atlas/sheet.png "
              "has changed",
              "seedmap: out/index.json: art/4: the file map.tmx has changed",
              "seedmap: out/index.json: 9 of 9 maps did not match"});
}

TEST_CASE("a file that comes out the same keeps its date, but the index never does") {
  const Studio project;
  const std::string batch = "art.json --seeds 1 --format json,png";
  project.written(batch);
  CHECK(project.written(batch) == std::vector<fs::path>{"index.json"});
  project.write("sheet.png", Image({8, 4}, {11, 20, 30, 255}));
  CHECK(project.written(batch) ==
        std::vector<fs::path>{"art/1/manifest.json", "art/1/map.png", "index.json"});
  CHECK(project.written(batch + " --force").size() == 4);
}

TEST_CASE("maps that are no longer listed are noted, and pruning leaves what a new batch would") {
  const Studio project;
  const std::string options = " --format tmx --share-atlas";
  succeed(project, "batch art.json plain.json --seeds 1..3" + options);
  succeed(project, "batch art.json --seeds 1..3 --floors 1..2" + options);
  const std::string fewer = "batch art.json --seeds 2 --floors 2..2" + options;
  const std::string note = "out also holds 11 maps that the batch does not list, such as art/1";
  CHECK_HAS(run(project, fewer).err, note);
  CHECK_HAS(run(project, "verify out").err, note);
  const auto before = tree(project / "out");
  CHECK(split(trimmed(succeed(project, fewer + " --prune --dry-run")), "\n").size() == 11);
  CHECK(run(project, fewer + " --prune --shard 1/2").status == 2);
  CHECK((tree(project / "out") == before));
  CHECK_HAS(run(project, fewer + " --prune").err, "removed 11 maps");
  succeed(project, fewer + " -o new");
  CHECK((tree(project / "out") == tree(project / "new")));
}

TEST_CASE("pruning spares edited maps, other people's files and its own inputs") {
  const Studio project;
  succeed(project, "batch art.json --seeds 1..4 --format json --contact-sheet");
  project.write("out/art/1/map.json", "painted");
  project.write("out/art/2/mine.txt", "keep");
  succeed(project, "generate art.json --seed 1 --format json -o out/art/own");
  CHECK_HAS(run(project, "batch out/art/3 --seeds 4 --prune").err, "or is an input: art/1, art/3");
  for (const char* kept :
       {"1/map.json", "1/manifest.json", "2/mine.txt", "3/map.json", "4/map.json", "own/map.json"})
    CHECK(fs::exists(project / "out/art" / kept));
  for (const char* gone : {"art/2/map.json", "art/2/manifest.json", "contact-sheet.png"})
    CHECK(!fs::exists(project / "out" / gone));
}

TEST_CASE("a row of a list is made on each floor and at each tick, unless it has its own") {
  const Studio project;
  project.write("list.csv", "seed,name,floor,tick\n1,,,\n2,boss,7,\n3,,,9\n");
  CHECK(project.redone("art.json --list list.csv --floors 1..2 --ticks 4..5") ==
        Names{"art/1/floor-1/tick-4", "art/1/floor-1/tick-5", "art/1/floor-2/tick-4",
              "art/1/floor-2/tick-5", "art/3/floor-1/tick-9", "art/3/floor-2/tick-9",
              "boss/2/floor-7/tick-4", "boss/2/floor-7/tick-5"});
  CHECK_HAS(run(project, "batch art.json --list list.csv --ticks 0..999999").err,
            "limit of 200000 maps");
}

TEST_CASE("an override is warned of on just the floors where the stage's own setting beats it") {
  const Studio project;
  project.write("run.json", R"({"format": 2, "size": [24, 16], "stages": [
    {"name": "cave", "kind": "automaton", "floors": {"3..4": {"fill": 0.3}}}]})");
  const std::string warning = "cave.fill=0.6 does nothing on floor 3..4";
  const auto warns = [&](const std::string& command) {
    const Result result = run(project, command + " run.json --seed 1");
    CHECK(result.status == 0);
    return result.err.find("does nothing") != std::string::npos;
  };
  for (const std::string command :
       {"generate", "chunk --at 0,0", "check", "batch -o maps", "stats"}) {
    CHECK(warns(command + " --set cave.fill=0.6 --floor 3"));
    CHECK(!warns(command + " --set cave.fill=0.6 --floor 2"));
  }
  CHECK(!warns("generate --floor 3 --set cave.steps=2"));
  CHECK(!warns("generate --floor 3 --set cave.fill=0.6 --set cave.floors=null"));
  project.write("list.csv", "seed,floor,cave.fill\n1,2,0.6\n1,3,0.6\n");
  CHECK_HAS(run(project, "batch run.json --list list.csv -o maps").err,
            "list.csv: line 3: " + warning);
}

TEST_CASE("a batch gives the warnings of its first maps, and counts the others") {
  const Scratch folder;
  folder.write("solid.json", R"({"format": 2, "size": [16, 16], "stages": [
    {"kind": "automaton", "fill": 1}, {"kind": "level", "from": "automaton"}]})");
  const Result result = run(folder, "batch solid.json --seeds 1..8 --format json");
  CHECK(result.status == 0);
  CHECK_HAS(result.err, "warning: solid/1: level: no 12 open cells hang together");
  CHECK_HAS(result.err, "warning: solid/5: level:");
  CHECK(result.err.find("solid/6") == std::string::npos);
  CHECK_HAS(result.err, "there are warnings for 3 further maps");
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
